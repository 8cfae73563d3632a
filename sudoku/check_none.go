package sudoku

// The diagnosis of a puzzle with no solution. Clearing a cell only adds solutions,
// so one pass over the givens leaves a conflict from which none can go. It costs a
// search for each given, and a few more for each cell of the conflict.

import (
	"slices"

	"github.com/karioki/karioki/internal/sudoku/geometry"
)

func findDeadEnd(puzzle Grid) *DeadEnd {
	shape, candidates := puzzle.Shape(), puzzle.Candidates()
	if cell := slices.Index(candidates, 0); cell >= 0 {
		return &DeadEnd{Cell: cell}
	}
	for _, house := range shape.geometry().Houses() {
		missing := shape.Digits()
		for _, cell := range house.Cells {
			missing &^= candidates[cell]
		}
		for digit := range missing.All() {
			return &DeadEnd{Digit: digit, House: publicHouse(house)}
		}
	}
	return nil
}

// involves reports whether a cell's contents can be part of the dead end.
func (d *DeadEnd) involves(puzzle Grid, cell int) bool {
	if d.Digit != 0 {
		return puzzle.At(cell) == d.Digit || slices.Contains(d.House.Cells, cell)
	}
	return slices.ContainsFunc(puzzle.Shape().geometry().Houses(), func(house geometry.House) bool {
		return slices.Contains(house.Cells, cell) && slices.Contains(house.Cells, d.Cell)
	})
}

// findConflict clears each cell in turn, and leaves it clear if there is still
// no solution.
func (e *examination) findConflict() {
	puzzle, shape := e.Puzzle, e.Puzzle.Shape()
	for cell := range shape.Cells() {
		if puzzle.Marks(cell) == shape.Digits() {
			continue
		}
		if e.DeadEnd == nil || e.DeadEnd.involves(e.Puzzle, cell) {
			e.Conflict = append(e.Conflict, cell)
		} else {
			puzzle = cleared(puzzle, cell)
		}
	}
	clearWhile := func(refuted func(Grid) bool) {
		e.Conflict = slices.DeleteFunc(e.Conflict, func(cell int) bool {
			without := cleared(puzzle, cell)
			if !refuted(without) {
				return false
			}
			puzzle = without
			return true
		})
	}
	// A first pass by singles alone spares a large grid most of the hard
	// searches, and leaves a conflict that a person can follow.
	clearWhile(func(g Grid) bool { return g.repeatable().RefutedBySingles() })
	forTypos := e.effort * 2 / 3 // they help more than a shorter conflict does
	clearWhile(func(g Grid) bool {
		count, _ := e.countUpTo(1, g, min(searchEffort, max(e.effort-forTypos, 0)))
		return count == 0
	})
}

// findTypos looks only at the conflict: it outlasts a change anywhere else.
func (e *examination) findTypos() {
	for _, cell := range e.Conflict {
		without := cleared(e.Puzzle, cell)
		switch count, solution := e.countUpTo(2, without, searchEffort); count {
		case 1:
			e.Repairs = append(e.Repairs, Repair{cell, solution.At(cell), true})
		case 2:
			for digit := range without.Candidates()[cell].All() {
				if count, _ := e.countUpTo(2, without.With(cell, digit), searchEffort); count == 1 {
					e.Repairs = append(e.Repairs, Repair{cell, digit, false})
				}
			}
		}
	}
}
