package longcmd

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/karioki/karioki/cmd/internal/api"
	"github.com/karioki/karioki/cmd/internal/cli/command"
	"github.com/karioki/karioki/cmd/internal/cli/queensio"
	"github.com/karioki/karioki/cmd/internal/longcount"
	"github.com/karioki/karioki/cmd/internal/longcount/journal"
)

// ErrNoState refuses a command that lacks --state.
var ErrNoState = errors.New("--state is missing: expected the directory that keeps the count")

// AddStateFlag adds --state.
func AddStateFlag(cmd *cobra.Command, usage string) *string {
	dir := cmd.Flags().String("state", "", usage)
	cobra.CheckErr(cmd.MarkFlagDirname("state"))
	return dir
}

// Stored completes the count in a directory and prints its total.
type Stored struct {
	*command.Report
	Dir         string
	Fundamental bool
}

// CountHere does so on this machine.
func (s Stored) CountHere(ctx context.Context, n int, at command.Place) error {
	return s.complete(ctx, n, at, func(ctx context.Context, j *journal.Journal, bar *command.Progress) error {
		return longcount.Count(ctx, j, longcount.Options{Threads: s.Threads, Progress: bar.Set})
	})
}

// A journalFiller adds units to a journal, and returns nil once it is complete.
type journalFiller func(context.Context, *journal.Journal, *command.Progress) error

func (s Stored) complete(ctx context.Context, n int, at command.Place, fill journalFiller) error {
	j, err := journal.Open(s.Dir, n)
	if err != nil {
		return err
	}
	noteDamage(s.App, j.State)
	before := j.Progress()
	if before.Done > 0 && !before.Complete() {
		s.Tell(fmt.Sprintf("going on from %d of %d units", before.Done, before.Units))
	}
	bounded, cancel := s.SearchContext(ctx)
	defer cancel()
	bar := s.StartProgress(fmt.Sprintf("N=%d", n))
	bar.ResumeAt(before.Share())
	err = fill(bounded, j, bar)
	bar.Stop()
	if err := j.Close(); err != nil {
		return err
	}
	if err := j.PartsError(); err != nil {
		s.Tell(fmt.Sprintf("unfinished units may start over: %v", err))
	}

	var totals longcount.Totals
	if err == nil {
		// The check has a time limit of its own, so that a count which ends just in time is printed.
		bounded, cancel = s.SearchContext(ctx)
		defer cancel()
		totals, err = checkedTotals(bounded, s.App, j.State)
	}
	if err != nil && bounded.Err() != nil {
		return s.printStopped(ctx, j.State, at)
	} else if err != nil {
		return err
	}
	answer := api.QueensCountAnswer{N: n, Status: "exact", Count: totals.Solutions.String()}
	if s.Fundamental {
		answer.Count = totals.Fundamental.String()
	}
	return queensio.PrintCount(s.Report, answer, answer.Count)
}

// printStopped says what is kept after Ctrl-C or --timeout.
func (s Stored) printStopped(ctx context.Context, state *journal.State, at command.Place) error {
	p := state.Progress()
	kept := fmt.Sprintf("%s keeps %d of %d units, and the same command goes on from them", s.Dir, p.Done, p.Units)
	if ctx.Err() != nil {
		s.Tell("stopped; " + kept)
		return ctx.Err()
	}
	refusal := queensio.Refusal{N: state.Plan.N(), Status: "timeout", Cause: fmt.Sprintf("%v; %s", s.Overdue(), kept)}
	s.Fail(at, refusal.Cause)
	return queensio.PrintCount(s.Report, refusal, refusal.Status)
}

func checkedTotals(ctx context.Context, a *command.App, s *journal.State) (longcount.Totals, error) {
	defer a.StartProgress("checking the total:").Stop()
	totals, err := longcount.Total(ctx, s)
	if errors.Is(err, longcount.ErrWrongTotal) {
		err = fmt.Errorf("%w; queens verify can look for the unit", err)
	}
	return totals, err
}

// readState reads the state that --state names, and reports any damage.
func readState(a *command.App, dir string) (*journal.State, error) {
	if dir == "" {
		return nil, ErrNoState
	}
	s, err := journal.Read(dir)
	if err == nil {
		noteDamage(a, s)
	}
	return s, err
}

func noteDamage(a *command.App, s *journal.State) {
	for _, note := range s.Damage() {
		fmt.Fprintln(a.Stderr, note)
	}
}
