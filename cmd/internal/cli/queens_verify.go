package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/karioki/karioki/cmd/internal/longcount"
	"github.com/karioki/karioki/cmd/internal/longcount/journal"
)

func init() { register("queens", newQueensVerifyCommand) }

func newQueensVerifyCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "verify --state DIR",
		Short: "Count random units of a long count again, another way",
		Long: `Count random finished units again by plain recursion, which shares no search
code with the kernels and is about 30 times slower. If the count is complete,
also check its total modulo 8.

Prints ok, or wrong with exit 1. It changes nothing, and works while the count runs.`,
		Example: "  karioki queens verify --state q24\n  karioki queens verify --state q24 --sample 100 --seed 7",
		Args:    stateOnly,
	}
	dir := addStateFlag(cmd, "the `DIR` that keeps the count")
	sample := cmd.Flags().Int("sample", 8, "count `K` units again")
	seed := cmd.Flags().Uint64("seed", 0, "draw the same units from the same state (default random)")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if *sample < 1 {
			return fmt.Errorf("--sample %d: expected a number from 1", *sample)
		}
		if !cmd.Flags().Changed("seed") {
			*seed = uint64(rand.Uint32())
		}
		s, err := a.readState(*dir)
		if err != nil {
			return err
		}
		if s.Progress().Done == 0 {
			return fmt.Errorf("%s has no finished unit to verify yet", *dir)
		}
		return a.verifyCount(cmd.Context(), *dir, s, *sample, *seed)
	}
	return cmd
}

func (a *app) verifyCount(ctx context.Context, dir string, s *journal.State, sample int, seed uint64) error {
	ctx, cancel := a.searchContext(ctx)
	defer cancel()
	p, units := s.Progress(), longcount.Draw(s, sample, seed)
	bar := a.startProgress(fmt.Sprintf("verifying N=%d", s.Plan.N()))
	mismatches, err := longcount.Verify(ctx, s, units, longcount.Options{Threads: a.threads, Progress: bar.set})
	bar.stop()
	var r report
	for _, m := range mismatches {
		r.fail(place{file: s.Place(m.Unit)}, fmt.Sprintf("unit %d is stored as %v but counts to %v", m.Unit, m.Stored, m.Recounted))
	}
	words := fmt.Sprintf("%d of %d sampled units agree (seed %d)", len(units)-len(mismatches), len(units), seed)
	if err == nil && p.Complete() {
		if _, err = longcount.Total(ctx, s); err == nil {
			words += "; the total passes its check modulo 8"
		} else if errors.Is(err, longcount.ErrWrongTotal) {
			r.fail(place{file: dir}, err)
			words, err = words+"; the total fails its check modulo 8", nil
		}
	}
	status := "ok"
	if r.unanswered {
		status = "wrong"
	}
	switch {
	case timedOut(err):
		words = fmt.Sprintf("not finished within %v", a.timeout)
		if !r.unanswered {
			status = "timeout"
		}
		r.unanswered = true
	case err != nil:
		return cmp.Or(r.flush(a), err)
	}
	return cmp.Or(a.printSummary(&r, summary{status + ": " + words, []field{
		{"n", s.Plan.N()}, {"status", status}, {"sampled", len(units)}, {"wrong", len(mismatches)}, {"seed", strconv.FormatUint(seed, 10)},
	}}, true), r.verdict())
}
