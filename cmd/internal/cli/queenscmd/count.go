package queenscmd

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/karioki/karioki/cmd/internal/api"
	"github.com/karioki/karioki/cmd/internal/cli/command"
	"github.com/karioki/karioki/cmd/internal/cli/longcmd"
	"github.com/karioki/karioki/cmd/internal/cli/queensio"
	"github.com/karioki/karioki/queens"
)

func newCount(a *command.App) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "count [N | FILE...]",
		Short: "Count the ways to place N queens",
		Long: `Count the ways to place N queens on an N×N board so that none attacks another.

N is from 1 to 32. Without it, reads standard input, where a pipe may give an N
on each line. N=18 takes a core about a second, and N=23 about an hour.

` + queensio.BoardHelp + ` At most 32 rows may lack a queen.`,
		Example: `  karioki queens count 16
  echo 8 | karioki queens count
  karioki queens count 12 --method backtrack
  karioki queens count 12 --fundamental
  karioki queens count 14 --place r1c2,r4c7
  karioki queens count --board boards.txt
  karioki queens count 24 --estimate
  karioki queens count 24 --state q24`,
	}
	c, flags := &counter{Report: a.NewReport(), boards: queensio.NewBoards(a, cmd)}, cmd.Flags()
	flags.StringVar(&c.method, "method", queens.ColourSplit.String(), "colour-split, or backtrack for the textbook search")
	command.CompleteFrom(cmd, "method", queens.ColourSplit.String(), queens.Backtrack.String())
	flags.BoolVar(&c.request.Fundamental, "fundamental", false, "count one of each class under the board's rotations and reflections")
	dir := longcmd.AddStateFlag(cmd, "keep finished work in `DIR`, and go on from what is there")
	estimate := flags.Bool("estimate", false, "say how long the count would take, after sampling for 3 s or for --timeout")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if stored := flags.Changed("state"); stored || *estimate {
			return c.Finish(c.runLong(cmd.Context(), args, *dir, stored, *estimate))
		}
		return c.Finish(c.run(cmd.Context(), args))
	}
	return cmd
}

// A counter takes its inputs in turn, each on all threads.
type counter struct {
	*command.Report
	boards  *queensio.Boards
	method  string // as typed
	request api.QueensCountRequest
}

func (c *counter) takesOnlyN(args []string) bool {
	return c.boards.OnlyN() && !queensio.HoldsBoards(c.App, args)
}

func (c *counter) run(ctx context.Context, args []string) error {
	switch c.method {
	case queens.ColourSplit.String():
	case queens.Backtrack.String():
		c.request.Options.Method = queens.Backtrack
	default:
		return fmt.Errorf("--method %q: expected %v or %v", c.method, queens.ColourSplit, queens.Backtrack)
	}
	if c.takesOnlyN(args) {
		return queensio.EachN(c.App, args, func(n int, at command.Place) error {
			board, err := queens.NewBoard(n)
			return c.answer(ctx, &queensio.Record{Board: board, At: at, Err: err})
		})
	}
	if c.request.Options.Method == queens.Backtrack {
		return fmt.Errorf("--method %v counts only the empty board: give just N", queens.Backtrack)
	}
	if err := c.boards.Parse(args); err != nil {
		return err
	}
	return c.boards.Each(ctx, func(b *queensio.Record) error { return c.answer(ctx, b) })
}

// runLong is count with --state, with --estimate, or wrongly with both.
func (c *counter) runLong(ctx context.Context, args []string, dir string, stored, estimate bool) error {
	switch {
	case stored && estimate:
		return errors.New("--estimate does not take --state: for the time that a stored count has left, use queens status")
	case stored && dir == "":
		return longcmd.ErrNoState
	case !c.takesOnlyN(args):
		return errors.New("--state and --estimate are only for the empty board: give just N")
	case c.method != queens.ColourSplit.String():
		return fmt.Errorf("--state and --estimate are only for --method %v", queens.ColourSplit)
	}
	return queensio.EachN(c.App, args, func(n int, at command.Place) error {
		if estimate {
			return longcmd.Estimate(ctx, n, at, c.Report)
		}
		return longcmd.Stored{Report: c.Report, Dir: dir, Fundamental: c.request.Fundamental}.CountHere(ctx, n, at)
	})
}

func (c *counter) answer(ctx context.Context, b *queensio.Record) error {
	answer, why := c.count(ctx, b)
	if why == nil {
		return queensio.PrintCount(c.Report, answer, answer.Count)
	}
	refusal, err := queensio.Refuse(c.Report, b.At, b.Board.N(), why)
	if err != nil {
		return err
	}
	return queensio.PrintCount(c.Report, refusal, refusal.Status)
}

func (c *counter) count(ctx context.Context, b *queensio.Record) (api.QueensCountAnswer, error) {
	if b.Err != nil {
		return api.QueensCountAnswer{}, b.Err
	}
	ctx, cancel := c.SearchContext(ctx)
	defer cancel()
	bar := c.StartProgress(fmt.Sprintf("N=%d", b.Board.N()))
	defer bar.Stop()
	request := c.request
	request.BoardFields, request.Options.Threads = fieldsOf(c.App, b.Board), c.Threads
	request.Options.Progress = func(p queens.Progress) { bar.Set(float64(p.Done) / float64(max(p.Total, 1))) }
	return request.Run(ctx)
}
