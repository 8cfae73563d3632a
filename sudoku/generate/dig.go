package generate

// Digging takes givens away, an orbit of the symmetry at a time, and puts back
// those without which there would be a second solution. A given that is needed
// stays needed as others go, so one pass leaves a minimal puzzle.
//
// The puzzle is unique before each step. So a given can go exactly if no
// solution has another digit in its cell, which is less to ask than a count.

import (
	"context"
	"errors"

	"github.com/karioki/karioki/internal/sudoku/general"
	"github.com/karioki/karioki/sudoku"
)

// A site is a unique puzzle to dig in.
type site struct {
	puzzle, solution sudoku.Grid
	order            []int // the orbits to try, all of them given
	floor            int   // the fewest givens to leave
}

// Above largestProved, showing that the last givens are needed can take hours,
// so a given also stays if its search meets more than effortPerGiven dead ends.
const (
	largestProved  = 16
	effortPerGiven = 500
)

func (p *plan) dig(ctx context.Context, r *random, sites []site) (candidates []candidate, err error) {
	for i := range sites {
		sites[i].floor = p.fewestToLeave(r)
	}
	if p.isClassic() && !p.staysEasy {
		return digClassic(ctx, p.orbits, sites)
	}
	candidates = make([]candidate, len(sites))
	for i := range sites {
		candidates[i].solutions = 1
		if candidates[i].Puzzle, err = p.digAnyShape(ctx, &sites[i]); err != nil {
			return nil, err
		}
	}
	return candidates, nil
}

func (p *plan) digAnyShape(ctx context.Context, s *site) (Puzzle, error) {
	shape := s.solution.Shape()
	problem := problemOf(s.puzzle)
	dug, givens := Puzzle{s.puzzle, s.solution, true}, s.puzzle.Filled()
	for _, index := range s.order {
		orbit := p.orbits[index]
		if givens-len(orbit) < s.floor {
			dug.Minimal = false
			continue
		}
		spare, err := p.isSpare(ctx, problem, orbit, uint32(shape.Digits()))
		if errors.Is(err, general.ErrEffort) {
			dug.Minimal, err = false, nil
		}
		without := dug.Grid
		for _, cell := range orbit {
			without = without.With(cell, 0)
		}
		if spare && p.staysEasy {
			spare, err = p.easyEnough(ctx, without)
			dug.Minimal = dug.Minimal && spare
		}
		if err != nil {
			return Puzzle{}, err
		}
		if spare {
			dug.Grid, givens = without, givens-len(orbit)
		}
		for _, cell := range orbit {
			problem.Allowed[cell] = uint32(dug.Grid.Marks(cell))
		}
	}
	return dug, nil
}

// isMinimal settles what digging has left open: a given that it did not try, or
// kept while it was spare, may be necessary in the end.
func (p *plan) isMinimal(ctx context.Context, puzzle Puzzle) (bool, error) {
	if puzzle.Minimal {
		return true, nil
	}
	for _, orbit := range p.orbits {
		if puzzle.Grid.At(orbit[0]) == 0 {
			continue
		}
		spare, err := p.canLose(ctx, puzzle.Grid, orbit)
		if errors.Is(err, general.ErrEffort) {
			return false, nil
		}
		if spare || err != nil {
			return false, err
		}
	}
	return true, nil
}

// canLose is isSpare for one question alone, on the kernel if the shape has one.
func (p *plan) canLose(ctx context.Context, puzzle sudoku.Grid, orbit []int) (bool, error) {
	if !p.isClassic() {
		return p.isSpare(ctx, problemOf(puzzle), orbit, uint32(puzzle.Shape().Digits()))
	}
	solutions, err := sudoku.Count(ctx, reveal(puzzle, sudoku.Grid{}, orbit), 2)
	return solutions == 1, err
}

// isSpare reports whether the puzzle stays unique without the orbit. It leaves
// the orbit's cells in any state.
func (p *plan) isSpare(ctx context.Context, problem general.Puzzle, orbit []int, anyDigit uint32) (bool, error) {
	if effort := effortPerGiven; p.size > largestProved {
		problem.Effort = &effort
	}
	for _, cell := range orbit {
		problem.Allowed[cell] ^= anyDigit
		if others, _, err := problem.Count(ctx, 1); others > 0 || err != nil {
			return false, err
		}
		problem.Allowed[cell] = anyDigit
	}
	return true, nil
}

// problemOf returns a grid in the general solver's terms.
func problemOf(grid sudoku.Grid) (problem general.Puzzle) {
	for _, house := range grid.Shape().Houses() {
		problem.Houses = append(problem.Houses, house.Cells)
	}
	for cell := range grid.Shape().Cells() {
		problem.Allowed = append(problem.Allowed, uint32(grid.Marks(cell)))
	}
	return problem
}

func gridOf(shape *sudoku.Shape, digits []uint8) sudoku.Grid {
	grid, _ := sudoku.NewGrid(shape, digits) // made for this shape, so they fit
	return grid
}
