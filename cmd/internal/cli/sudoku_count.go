package cli

import (
	"context"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/karioki/karioki/sudoku"
	"github.com/karioki/karioki/sudoku/symmetry"
)

func init() { register("sudoku", newSudokuCountCommand) }

const defaultLimit = 1_000_000

func newSudokuCountCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "count [FILE | PUZZLE | -]...",
		Short: "Count the solutions of puzzles",
		Long: `Count the solutions of puzzles.

Prints for each puzzle the number, with a + if it reached the limit, or invalid
or timeout. Clashing givens have 0 solutions.

` + inputHelp,
		Example: `  karioki sudoku count puzzles.txt
  karioki sudoku count --limit 0 ................`,
	}
	input := newPuzzleInput(a, cmd)
	limit := cmd.Flags().Uint64("limit", defaultLimit, "stop counting a puzzle here; 0 for no limit")
	distinct := cmd.Flags().Bool("distinct", false, "count as one the solutions that the puzzle's own symmetries exchange (classic 9x9)")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := a.printHeader("puzzle", "status", "count", "cause"); err != nil {
			return err
		}
		if *distinct {
			return input.answerEach(cmd, args, func(ctx context.Context, p *puzzle, r *report) error {
				return a.countDistinct(ctx, p, *limit, r)
			})
		}
		countBatch := func(ctx context.Context, grids []sudoku.Grid, counts []uint64) error {
			return sudoku.CountBatch(ctx, grids, *limit, counts)
		}
		return input.answerBatches(cmd, args, 256, func() worker[puzzle] {
			search := batchSearch[uint64]{app: a, search: countBatch}
			return func(ctx context.Context, puzzles []puzzle, r *report) error {
				return search.run(ctx, puzzles, func(p *puzzle, count *uint64) error {
					return a.reportCount(p, count, *limit, r)
				})
			}
		})
	}
	return cmd
}

func (a *app) countDistinct(ctx context.Context, p *puzzle, limit uint64, r *report) error {
	if p.err != nil {
		return a.reportCount(p, nil, limit, r)
	}
	bounded, cancel := a.searchContext(ctx)
	defer cancel()
	count, err := symmetry.CountDistinct(bounded, p.grid, limit)
	switch {
	case err == nil:
		return a.reportCount(p, &count, limit, r)
	case ctx.Err() != nil:
		return ctx.Err()
	case !timedOut(err):
		p.err = err
	}
	return a.reportCount(p, nil, limit, r)
}

type countRecord struct {
	Puzzle string `json:"puzzle,omitempty"`
	Status string `json:"status"`          // exact, limit, invalid or timeout
	Count  string `json:"count,omitempty"` // a string, since it can pass 2^53
	Cause  string `json:"cause,omitempty"`
}

func (a *app) reportCount(p *puzzle, count *uint64, limit uint64, r *report) error {
	var record countRecord
	var plain string
	switch {
	case count == nil:
		record.Status, record.Cause = a.failUnanswered(p, r)
		plain = record.Status
	case *count == limit && limit != 0:
		record.Status, record.Count = "limit", strconv.FormatUint(*count, 10)
		plain = record.Count + "+"
	default:
		record.Status, record.Count = "exact", strconv.FormatUint(*count, 10)
		plain = record.Count
	}
	switch a.format {
	case formatJSON:
		record.Puzzle = p.text()
		return r.json(record)
	case formatCSV:
		return r.csv(p.text(), record.Status, record.Count, record.Cause)
	}
	r.line(plain)
	return nil
}
