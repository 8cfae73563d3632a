package queenscmd

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/karioki/karioki/cmd/internal/api"
	"github.com/karioki/karioki/cmd/internal/cli/command"
	"github.com/karioki/karioki/cmd/internal/cli/queensio"
	"github.com/karioki/karioki/queens"
)

func newExplain(a *command.App) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "explain [N | FILE]",
		Short: "Show the textbook backtracking search, step by step",
		Long: `Show the textbook backtracking search, step by step.

Each try names its square and, if it fails, which of the three arrays rejects
it: column, row+col or row−col+N−1. Queens are placed and taken back until every
solution is found. Totals for each row come last. --format json gives an event a line.`,
		Example: `  karioki queens explain 4
  karioki queens explain 8 --limit 982 --lang ja
  karioki queens explain 6 --place r1c2 --format json`,
	}
	boards, request := queensio.NewBoards(a, cmd), api.DefaultQueensExplain
	cmd.Flags().IntVar(&request.Limit, "limit", request.Limit, "stop after this many steps; the default covers N=8")
	a.AddLanguageFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := command.RequirePositive("limit", request.Limit); err != nil {
			return err
		}
		if err := boards.ParseFewRows(args); err != nil {
			return err
		}
		b, err := boards.One(cmd.Context(), "explain")
		if err != nil {
			return err
		}
		request.BoardFields = fieldsOf(a, b.Board)
		r, why := a.NewReport(), b.Err
		if why == nil {
			why, err = printEvents(cmd.Context(), &request, r)
		}
		if err == nil && why != nil {
			err = showEnd(r, b.At, why)
		}
		return r.Finish(err)
	}
	return cmd
}

// printEvents returns why the events were cut short, or an error that ends the run.
func printEvents(ctx context.Context, request *api.QueensExplainRequest, r *command.Report) (why, err error) {
	ctx, cancel := r.SearchContext(ctx)
	defer cancel()
	events, why := request.Events()
	if why != nil {
		return why, nil
	}
	r.StartTable("kind", "text")
	depth := 0
	for e := range events {
		if r.Format == command.Grid {
			depth = drawEvent(r, request.Board, e, depth)
		} else {
			r.EmitLine(e, e.Text)
		}
		why, err = ctx.Err(), r.FlushIfFull()
		if why != nil || err != nil {
			break
		}
	}
	return why, err
}

// drawEvent indents a step by the queens placed above it, whose number it
// returns, and draws each solution.
func drawEvent(r *command.Report, board queens.Board, e queens.Event, depth int) int {
	step := func(s command.Style) { r.Line(strings.Repeat("  ", depth) + r.Paint(s, e.Text)) }
	switch e.Kind {
	case queens.EventReject:
		step(command.Plain)
	case queens.EventPlace:
		step(command.Green)
		depth++
	case queens.EventBack:
		depth--
		step(command.Yellow)
	case queens.EventSolution:
		r.Line(r.Paint(command.Bold, e.Text))
		r.Print(drawBoard(r.App, board, e.Solution))
	default:
		r.Line(e.Text)
	}
	return depth
}

// showEnd prints why there are no more events, as one more of them.
func showEnd(r *command.Report, at command.Place, why error) error {
	refusal, err := queensio.Refuse(r, at, 0, why)
	if err == nil {
		r.StartTable("kind", "text")
		r.EmitLine(queens.Event{Kind: queens.EventKind(refusal.Status), Text: refusal.Cause}, refusal.Status)
	}
	return err
}
