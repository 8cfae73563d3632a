package sudoku

import (
	"context"

	"github.com/karioki/karioki/internal/sudoku/dispatch"
)

// Status says how many solutions a puzzle has.
type Status uint8

// The statuses. The zero Status is none of them: the search did not finish.
const (
	Unique   Status = iota + 1 // exactly one solution
	Multiple                   // more than one
	None                       // no solution, though no givens clash
	Invalid                    // givens clash; see [Grid.Clashes]
)

// String returns "unique", "multiple", "none", "invalid" or "unknown".
func (s Status) String() string {
	if s > Invalid {
		s = 0
	}
	return [...]string{"unknown", "unique", "multiple", "none", "invalid"}[s]
}

// A Result is the answer to one puzzle.
type Result struct {
	Status   Status
	Solution Grid // the zero Grid unless Status is Unique, or from [First] Multiple
}

// Solve finds the puzzle's solution and proves that there is no other. The
// only error is that of ctx. A classic puzzle is solved without allocating,
// unless it is one of the rare sparse grids that need clause learning.
func Solve(ctx context.Context, puzzle Grid) (Result, error) {
	count, solution, err := search(ctx, &puzzle, 2, nil)
	if err != nil {
		return Result{}, err
	}
	if count == 1 {
		return Result{Unique, solution}, nil
	}
	return Result{Status: statusOf(&puzzle, count)}, nil
}

// Count returns the number of solutions, or limit if there are at least that
// many. A limit of 0 means no limit. Clashing givens have 0 solutions. The only
// error is that of ctx.
func Count(ctx context.Context, puzzle Grid, limit uint64) (uint64, error) {
	count, _, err := search(ctx, &puzzle, effectiveLimit(limit), nil)
	if err != nil {
		return 0, err
	}
	return count, nil
}

// search is [dispatch.Solve] for a grid. The solution is one if the count is not 0.
func search(ctx context.Context, puzzle *Grid, limit uint64, effort *int) (count uint64, solution Grid, err error) {
	shape := puzzle.Shape()
	digits := puzzle.AppendDigits(make([]uint8, 0, classicCells))
	marks := puzzle.appendMarks(make([]uint32, 0, classicCells))
	count, err = dispatch.Solve(ctx, shape.geometry(), digits, marks, limit, effort)
	return count, gridOf(shape, digits), err
}

// repeatable returns the grid for a search that goes the same way on every machine.
func (g *Grid) repeatable() dispatch.Problem {
	return dispatch.Repeatable(g.Shape().geometry(), g.AppendDigits(nil), g.appendMarks(nil))
}

func effectiveLimit(limit uint64) uint64 {
	if limit == 0 {
		return 1<<64 - 1
	}
	return limit
}

func statusOf(puzzle *Grid, count uint64) Status {
	switch {
	case count == 1:
		return Unique
	case count > 1:
		return Multiple
	case puzzle.hasClash():
		return Invalid
	}
	return None
}
