package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/karioki/karioki/cmd/internal/longcount"
	"github.com/karioki/karioki/cmd/internal/longcount/journal"
	"github.com/karioki/karioki/queens"
)

var errNoState = errors.New("--state is missing: expected the directory that keeps the count")

// runLong is queens count with --state, with --estimate, or wrongly with both.
func (c *queensCount) runLong(ctx context.Context, args []string, dir string, stored, estimate bool) error {
	switch {
	case stored && estimate:
		return errors.New("--estimate does not take --state: for the time that a stored count has left, use queens status")
	case stored && dir == "":
		return errNoState
	case !c.input.onlyN() || c.holdsBoards(args):
		return errors.New("--state and --estimate are only for the empty board: give just N")
	case c.method != queens.ColourSplit.String():
		return fmt.Errorf("--state and --estimate are only for --method %v", queens.ColourSplit)
	}
	return c.eachCountN(args, func(n int, at place) error {
		if estimate {
			return c.estimate(ctx, n, at)
		}
		return c.answerFromState(ctx, dir, n, at, func(ctx context.Context, j *journal.Journal, bar *progress) error {
			return longcount.Count(ctx, j, longcount.Options{Threads: c.threads, Progress: bar.set})
		})
	})
}

func addStateFlag(cmd *cobra.Command, usage string) *string {
	dir := cmd.Flags().String("state", "", usage)
	cobra.CheckErr(cmd.MarkFlagDirname("state"))
	return dir
}

// A journalFiller adds units to a journal, and returns nil once it is complete.
type journalFiller func(context.Context, *journal.Journal, *progress) error

// answerFromState completes the count in a directory and prints its total.
func (c *queensCount) answerFromState(ctx context.Context, dir string, n int, at place, fill journalFiller) error {
	j, err := journal.Open(dir, n)
	if err != nil {
		return err
	}
	c.noteDamage(j.State)
	before := j.Progress()
	if before.Done > 0 && !before.Complete() {
		c.tell(fmt.Sprintf("going on from %d of %d units", before.Done, before.Units))
	}
	bounded, cancel := c.searchContext(ctx)
	defer cancel()
	bar := c.startProgress(fmt.Sprintf("N=%d", n))
	bar.resumeAt(before.Share())
	err = fill(bounded, j, bar)
	bar.stop()
	if err := j.Close(); err != nil {
		return err
	}
	if err := j.PartsError(); err != nil {
		c.tell(fmt.Sprintf("unfinished units may start over: %v", err))
	}

	var totals longcount.Totals
	if err == nil {
		// The check has a time limit of its own, so that a count which ends just in time is printed.
		bounded, cancel = c.searchContext(ctx)
		defer cancel()
		totals, err = c.checkedTotals(bounded, j.State)
	}
	if err != nil && bounded.Err() != nil {
		after := j.Progress()
		kept := fmt.Sprintf("%s keeps %d of %d units, and the same command goes on from them", dir, after.Done, after.Units)
		if ctx.Err() != nil {
			c.tell("stopped; " + kept)
			return ctx.Err()
		}
		cause := fmt.Sprintf("no answer within %v; %s", c.timeout, kept)
		c.results.fail(at, cause)
		return c.print(queensCountRecord{N: n, Status: "timeout", Cause: cause})
	} else if err != nil {
		return err
	}
	count := totals.Solutions
	if c.fundamental {
		count = totals.Fundamental
	}
	return c.print(queensCountRecord{N: n, Status: "exact", Count: count.String()})
}

func (a *app) checkedTotals(ctx context.Context, s *journal.State) (longcount.Totals, error) {
	defer a.startProgress("checking the total:").stop()
	totals, err := longcount.Total(ctx, s)
	if errors.Is(err, longcount.ErrWrongTotal) {
		err = fmt.Errorf("%w; queens verify can look for the unit", err)
	}
	return totals, err
}

// readState reads the state that --state names, and reports any damage.
func (a *app) readState(dir string) (*journal.State, error) {
	if dir == "" {
		return nil, errNoState
	}
	s, err := journal.Read(dir)
	if err == nil {
		a.noteDamage(s)
	}
	return s, err
}

func (a *app) noteDamage(s *journal.State) {
	for _, note := range s.Damage() {
		fmt.Fprintln(a.stderr, note)
	}
}

// tell writes news of a long count to standard error.
func (a *app) tell(news string) { fmt.Fprintf(a.stderr, "karioki: %s\n", news) }
