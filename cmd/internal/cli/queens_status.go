package cli

import (
	"context"
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/karioki/karioki/cmd/internal/longcount/journal"
)

func init() { register("queens", newQueensStatusCommand) }

func newQueensStatusCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "status --state DIR",
		Short: "Show how far a long count has come",
		Long: `Show how far a long count has come and the time that it has left, or its total.

It changes nothing, and works while the count runs.`,
		Example: "  karioki queens status --state q24\n  karioki queens status --state q24 --format json",
		Args:    stateOnly,
	}
	dir := addStateFlag(cmd, "the `DIR` that keeps the count")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		status, err := a.countStatus(cmd.Context(), *dir)
		if err != nil {
			return err
		}
		return a.printSummary(new(report), status, true)
	}
	return cmd
}

// stateOnly refuses arguments.
func stateOnly(_ *cobra.Command, args []string) error {
	if len(args) > 0 {
		return fmt.Errorf("unexpected argument %.40q: expected only --state DIR, which knows its N", args[0])
	}
	return nil
}

func (a *app) countStatus(ctx context.Context, dir string) (summary, error) {
	s, err := a.readState(dir)
	if err != nil {
		return summary{}, err
	}
	p, status := s.Progress(), "stopped"
	if p.Complete() {
		status = "complete"
	} else if journal.InUse(dir) {
		status = "running"
	}
	lines := []string{
		fmt.Sprintf("N=%d: %s, %d of %d units (%.1f%%)", s.Plan.N(), status, p.Done, p.Units, math.Floor(1000*p.Share())/10),
		"spent: " + coreTime(p.CoreSeconds),
	}
	var count, last, coreSecondsLeft, secondsLeft any
	if p.Done > 0 {
		last = p.Last.UTC().Format(time.RFC3339)
		lines = append(lines, fmt.Sprintf("last unit: %s", last))
	}
	switch missing := float64(p.Units - p.Done); {
	case p.Complete():
		totals, err := a.checkedTotals(ctx, s)
		if err != nil {
			return summary{}, err
		}
		count, coreSecondsLeft, secondsLeft = totals.Solutions.String(), decimal(0), decimal(0)
		lines = append(lines, fmt.Sprintf("total: %s", count))
	case p.Done > 0:
		work := missing * p.CoreSeconds / float64(p.Done)
		left := coreTime(work)
		if coreSecondsLeft = decimal(work); p.Pace > 0 {
			secondsLeft = decimal(missing / p.Pace)
			left = fmt.Sprintf("%s at the latest pace (%s)", roughDuration(missing/p.Pace), left)
		}
		lines = append(lines, "left: about "+left)
	default:
		lines = append(lines, "left: not known until a unit is finished")
	}
	return summary{strings.Join(lines, "\n"), []field{
		{"n", s.Plan.N()}, {"status", status}, {"done", p.Done}, {"units", p.Units}, {"core_seconds", decimal(p.CoreSeconds)},
		{"core_seconds_left", coreSecondsLeft}, {"seconds_left", secondsLeft}, {"last_unit", last}, {"count", count},
	}}, nil
}
