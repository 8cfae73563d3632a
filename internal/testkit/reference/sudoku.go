// Package reference holds the plain Sudoku solver that the fast ones are
// tested against. It is written to be plainly right, and imports none of them.
package reference

import (
	"context"
	"math/bits"

	"github.com/karioki/karioki/internal/sudoku/geometry"
)

// Sudoku is a puzzle of any shape.
type Sudoku struct {
	Houses  []geometry.House
	Allowed []uint32 // by cell: digit d may stand there if bit d-1 is set
}

// Search calls visit with the digits of each solution until it returns false.
// It backtracks over the smallest choice there is: the digits of one cell, or
// the cells for one digit in one house. Cells alone would take hours to refute
// some sparse grids.
func (p Sudoku) Search(ctx context.Context, visit func(digits []uint8) bool) error {
	s := search{
		Sudoku:   p,
		digits:   make([]uint8, len(p.Allowed)),
		used:     make([]uint32, len(p.Houses)),
		housesOf: make([][]int, len(p.Allowed)),
	}
	for house, h := range p.Houses {
		for _, cell := range h.Cells {
			s.housesOf[cell] = append(s.housesOf[cell], house)
		}
	}
	s.extend(ctx, visit)
	return ctx.Err()
}

type search struct {
	Sudoku
	digits   []uint8  // by cell; 0 while empty
	used     []uint32 // by house
	housesOf [][]int  // by cell
}

type move struct{ cell, digit int }

func (s *search) extend(ctx context.Context, visit func([]uint8) bool) (goOn bool) {
	moves, full := s.smallestChoice()
	if full {
		return visit(s.digits)
	}
	for _, m := range moves {
		s.toggle(m)
		goOn = ctx.Err() == nil && s.extend(ctx, visit)
		s.toggle(m)
		if !goOn {
			return false
		}
	}
	return true
}

// toggle makes the move, or takes it back.
func (s *search) toggle(m move) {
	s.digits[m.cell] ^= uint8(m.digit)
	for _, house := range s.housesOf[m.cell] {
		s.used[house] ^= 1 << (m.digit - 1)
	}
}

func (s *search) candidates(cell int) uint32 {
	if s.digits[cell] != 0 {
		return 0
	}
	free := s.Allowed[cell]
	for _, house := range s.housesOf[cell] {
		free &^= s.used[house]
	}
	return free
}

// smallestChoice returns moves of which every solution makes exactly one.
func (s *search) smallestChoice() (moves []move, full bool) {
	best, fewest := -1, 0
	for cell, digit := range s.digits {
		if n := bits.OnesCount32(s.candidates(cell)); digit == 0 && (best < 0 || n < fewest) {
			best, fewest = cell, n
		}
	}
	if best < 0 {
		return nil, true
	}
	for rest := s.candidates(best); rest != 0; rest &= rest - 1 {
		moves = append(moves, move{best, bits.TrailingZeros32(rest) + 1})
	}
	for house, h := range s.Houses {
		for digit := 1; digit <= len(h.Cells) && len(moves) > 1; digit++ {
			if s.used[house]>>(digit-1)&1 != 0 {
				continue
			}
			var places []move
			for _, cell := range h.Cells {
				if s.candidates(cell)>>(digit-1)&1 != 0 {
					places = append(places, move{cell, digit})
				}
			}
			if len(places) < len(moves) {
				moves = places
			}
		}
	}
	return moves, false
}
