package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"iter"
	"strings"

	"github.com/spf13/cobra"

	"github.com/karioki/karioki/queens"
	"github.com/karioki/karioki/sudoku/logic"
)

func init() { register("queens", newQueensExplainCommand) }

func newQueensExplainCommand(a *app) *cobra.Command {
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
	input := newBoardInput(a, cmd)
	limit := cmd.Flags().Int("limit", 20000, "stop after this many steps; the default covers N=8")
	var language logic.Language
	addLanguageFlag(cmd, &language)
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		options := queens.ExplainOptions{Language: queens.Language(language), Limit: *limit}
		if *limit < 1 {
			return fmt.Errorf("--limit %d: expected a number from 1", *limit)
		}
		if err := cmp.Or(input.parse(args), input.requireFewRows()); err != nil {
			return err
		}
		b, err := input.one(cmd.Context(), "explain")
		if err != nil {
			return err
		}
		why := b.err
		if why == nil {
			var events iter.Seq[queens.Event]
			if events, why = queens.Explain(b.board, options); why == nil {
				why, err = a.printQueensEvents(cmd.Context(), b.board, events)
			}
		}
		if err != nil || why == nil {
			return err
		}
		return a.failExplanation(b.at, why)
	}
	return cmd
}

// printQueensEvents returns why the events were cut short, or an error that ends the run.
func (a *app) printQueensEvents(ctx context.Context, board queens.Board, events iter.Seq[queens.Event]) (why, err error) {
	ctx, cancel := a.searchContext(ctx)
	defer cancel()
	if err := a.printHeader("kind", "text"); err != nil {
		return nil, err
	}
	var r report
	depth := 0
	for e := range events {
		switch a.format {
		case formatJSON:
			err = r.json(e)
		case formatCSV:
			err = r.csv(string(e.Kind), e.Text)
		case formatGrid:
			depth = a.drawQueensEvent(&r, board, e, depth)
		default:
			r.line(e.Text)
		}
		if len(r.out) >= outputChunk {
			err = cmp.Or(err, r.flush(a))
		}
		if why = ctx.Err(); why != nil || err != nil {
			break
		}
	}
	return why, cmp.Or(err, r.flush(a))
}

// drawQueensEvent indents a step by the queens placed above it, whose number it
// returns, and draws each solution.
func (a *app) drawQueensEvent(r *report, board queens.Board, e queens.Event, depth int) int {
	step := func(s style) { r.line(strings.Repeat("  ", depth) + a.paint(s, e.Text)) }
	switch e.Kind {
	case queens.EventReject:
		step(plainStyle)
	case queens.EventPlace:
		step(green)
		depth++
	case queens.EventBack:
		depth--
		step(yellow)
	case queens.EventSolution:
		r.line(a.paint(bold, e.Text))
		io.WriteString(r, a.drawQueens(board, e.Solution))
	default:
		r.line(e.Text)
	}
	return depth
}

func (a *app) failExplanation(at place, why error) error {
	var r report
	status, cause, err := a.failQueens(&r, at, why)
	switch {
	case err != nil:
	case a.format == formatJSON:
		err = r.json(map[string]string{"kind": status, "text": cause})
	case a.format == formatCSV:
		err = r.csv(status, cause)
	default:
		r.line(status)
	}
	return cmp.Or(err, r.flush(a), r.verdict())
}
