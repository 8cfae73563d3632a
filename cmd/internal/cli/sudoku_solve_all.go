package cli

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/karioki/karioki/sudoku"
	"github.com/karioki/karioki/sudoku/format"
)

// listSolutions is solve --all. It prints as it goes, on one thread, since one
// puzzle's solutions may not fit in memory.
func (c *solveCommand) listSolutions(ctx context.Context, input *puzzleInput, args []string, limit uint64) error {
	var r report
	err := input.each(ctx, args, func(p *puzzle) error {
		if p.index > 0 && (c.to == format.Line || c.to == format.Detect && c.format == formatLine) {
			r.line("")
		}
		return cmp.Or(c.listSolutionsOf(ctx, p, limit, &r), r.flush(c.app))
	})
	return cmp.Or(err, r.verdict())
}

func (c *solveCommand) listSolutionsOf(ctx context.Context, p *puzzle, limit uint64, r *report) error {
	const mostHeld, longestHeld = 32 << 10, 50 * time.Millisecond
	if p.err != nil {
		return c.reportSolution(ctx, p, nil, r)
	}
	bounded, cancel := c.searchContext(ctx)
	defer cancel()
	listed, flushed := uint64(0), time.Now()
	for solution, err := range sudoku.Solutions(bounded, p.grid) {
		switch {
		case timedOut(err):
			return c.reportSolution(ctx, p, nil, r)
		case err != nil:
			return err
		case listed == limit && limit != 0:
			r.note(p.at, fmt.Sprintf("more solutions than --limit %d", limit))
			return nil
		}
		listed++
		if err := c.reportSolved(p, "solution", &solution, r); err != nil {
			return err
		}
		if len(r.out) > mostHeld || time.Since(flushed) > longestHeld {
			if err := r.flush(c.app); err != nil {
				return err
			}
			flushed = time.Now()
		}
	}
	if listed > 0 {
		return nil
	}
	result := sudoku.Result{Status: sudoku.None}
	if len(p.grid.Clashes()) > 0 {
		result.Status = sudoku.Invalid
	}
	return c.reportSolution(ctx, p, &result, r)
}
