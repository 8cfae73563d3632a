package longcmd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"github.com/karioki/karioki/cmd/internal/api"
	"github.com/karioki/karioki/cmd/internal/cli/command"
	"github.com/karioki/karioki/cmd/internal/longcount"
)

func newVerify(a *command.App) *cobra.Command {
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
	dir := AddStateFlag(cmd, "the `DIR` that keeps the count")
	sample := cmd.Flags().Int("sample", 8, "count `K` units again")
	seed := command.AddSeedFlag(cmd, "draw the same units from the same state (default random)")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if err := command.RequirePositive("sample", *sample); err != nil {
			return err
		}
		r, drawn := a.NewReport(), api.Seed(rand.Uint32())
		return r.Finish(verify(cmd.Context(), *dir, *sample, *cmp.Or(seed(), &drawn), r))
	}
	return cmd
}

type verification struct {
	N       int      `json:"n"`
	Status  string   `json:"status"` // ok, wrong or timeout
	Sampled int      `json:"sampled"`
	Wrong   int      `json:"wrong"`
	Seed    api.Seed `json:"seed,string"`
}

func verify(ctx context.Context, dir string, sample int, seed api.Seed, r *command.Report) error {
	s, err := readState(r.App, dir)
	if err != nil {
		return err
	} else if s.Progress().Done == 0 {
		return fmt.Errorf("%s has no finished unit to verify yet", dir)
	}
	ctx, cancel := r.SearchContext(ctx)
	defer cancel()
	units := longcount.Draw(s, sample, uint64(seed))
	bar := r.StartProgress(fmt.Sprintf("verifying N=%d", s.Plan.N()))
	mismatches, err := longcount.Verify(ctx, s, units, longcount.Options{Threads: r.Threads, Progress: bar.Set})
	bar.Stop()
	for _, m := range mismatches {
		r.Fail(command.Place{File: s.Place(m.Unit)}, fmt.Sprintf("unit %d is stored as %v but counts to %v", m.Unit, m.Stored, m.Recounted))
	}
	words := fmt.Sprintf("%d of %d sampled units agree (seed %d)", len(units)-len(mismatches), len(units), seed)
	if err == nil && s.Progress().Complete() {
		_, err = longcount.Total(ctx, s)
		if err == nil {
			words += "; the total passes its check modulo 8"
		}
	}
	status := "ok"
	switch {
	case errors.Is(err, longcount.ErrWrongTotal):
		r.Fail(command.Place{File: dir}, err.Error())
		status, words = "wrong", words+"; the total fails its check modulo 8"
	case command.TimedOut(err):
		r.Judge(command.ErrUnanswered)
		status, words = "timeout", fmt.Sprintf("not finished within %v", r.Timeout)
	case err != nil:
		return err
	}
	if len(mismatches) > 0 {
		status = "wrong"
	}
	r.StartTable("n", "status", "sampled", "wrong", "seed")
	r.EmitLine(verification{s.Plan.N(), status, len(units), len(mismatches), seed}, status+": "+words)
	return nil
}
