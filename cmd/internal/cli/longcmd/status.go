package longcmd

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/karioki/karioki/cmd/internal/api"
	"github.com/karioki/karioki/cmd/internal/cli/command"
	"github.com/karioki/karioki/cmd/internal/longcount/journal"
)

func newStatus(a *command.App) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "status --state DIR",
		Short: "Show how far a long count has come",
		Long: `Show how far a long count has come and the time that it has left, or its total.

It changes nothing, and works while the count runs.`,
		Example: "  karioki queens status --state q24\n  karioki queens status --state q24 --format json",
		Args:    stateOnly,
	}
	dir := AddStateFlag(cmd, "the `DIR` that keeps the count")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		r := a.NewReport()
		return r.Finish(printStatus(cmd.Context(), *dir, r))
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

// A status leaves out what is not known yet.
type status struct {
	N               int         `json:"n"`
	Status          string      `json:"status"` // running, stopped or complete
	Done            int         `json:"done"`
	Units           int         `json:"units"`
	CoreSeconds     json.Number `json:"core_seconds"`
	CoreSecondsLeft json.Number `json:"core_seconds_left,omitempty"`
	SecondsLeft     json.Number `json:"seconds_left,omitempty"`
	LastUnit        string      `json:"last_unit,omitempty"`
	Count           api.Count   `json:"count,omitempty"`
}

func printStatus(ctx context.Context, dir string, r *command.Report) error {
	state, err := readState(r.App, dir)
	if err != nil {
		return err
	}
	p := state.Progress()
	s := status{N: state.Plan.N(), Status: "stopped", Done: p.Done, Units: p.Units, CoreSeconds: decimal(p.CoreSeconds)}
	if p.Complete() {
		s.Status = "complete"
	} else if journal.InUse(dir) {
		s.Status = "running"
	}
	lines := []string{
		fmt.Sprintf("N=%d: %s, %d of %d units (%.1f%%)", s.N, s.Status, p.Done, p.Units, math.Floor(1000*p.Share())/10),
		"spent: " + coreTime(p.CoreSeconds),
	}
	if p.Done > 0 {
		s.LastUnit = p.Last.UTC().Format(time.RFC3339)
		lines = append(lines, "last unit: "+s.LastUnit)
	}
	switch missing := float64(p.Units - p.Done); {
	case p.Complete():
		ctx, cancel := r.SearchContext(ctx)
		defer cancel()
		totals, err := checkedTotals(ctx, r.App, state)
		if command.TimedOut(err) {
			r.Fail(command.Place{File: dir}, fmt.Sprintf("the total could not be checked within %v", r.Timeout))
			break
		} else if err != nil {
			return err
		}
		s.Count, s.CoreSecondsLeft, s.SecondsLeft = totals.Solutions.String(), decimal(0), decimal(0)
		lines = append(lines, "total: "+s.Count)
	case p.Done > 0:
		work := missing * p.CoreSeconds / float64(p.Done)
		left := coreTime(work)
		s.CoreSecondsLeft = decimal(work)
		if p.Pace > 0 {
			s.SecondsLeft = decimal(missing / p.Pace)
			left = fmt.Sprintf("%s at the latest pace (%s)", command.RoughDuration(missing/p.Pace), left)
		}
		lines = append(lines, "left: about "+left)
	default:
		lines = append(lines, "left: not known until a unit is finished")
	}
	r.StartTable("n", "status", "done", "units", "core_seconds", "core_seconds_left", "seconds_left", "last_unit", "count")
	r.EmitLine(s, strings.Join(lines, "\n"))
	return nil
}
