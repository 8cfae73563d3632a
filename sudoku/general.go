package sudoku

import (
	"context"

	"github.com/karioki/karioki/internal/sudoku/general"
)

// searchGeneral counts the solutions of a puzzle of any shape, with or without
// pencil marks, up to a limit of at least 1. If there is exactly one, it is
// returned.
func searchGeneral(ctx context.Context, puzzle Grid, limit uint64) (count uint64, solution Grid, err error) {
	count, digits, err := generalPuzzle(puzzle).Count(ctx, limit)
	if count == 1 {
		solution = gridOf(puzzle.Shape(), digits)
	}
	return count, solution, err
}

// generalPuzzle returns the grid as the general solver takes it.
func generalPuzzle(g Grid) general.Puzzle {
	shape := g.Shape()
	puzzle := general.Puzzle{Houses: make([][]int, len(shape.geometry().Houses())), Allowed: make([]uint32, shape.Cells())}
	for h := range shape.geometry().Houses() {
		puzzle.Houses[h] = shape.geometry().Houses()[h].Cells
	}
	for cell := range puzzle.Allowed {
		puzzle.Allowed[cell] = uint32(g.Marks(cell))
	}
	return puzzle
}
