// Package general solves Sudoku of any shape, with or without pencil marks.
//
// Singles on bit masks come first (singles.go) and finish easy puzzles. What is
// left becomes groups of literals of which exactly one is true (encode.go), and
// is searched with clause learning and restarts (search.go, learn.go). Plain
// backtracking is faster for each node, but above 9×9 one early wrong guess can
// cost it hours; it only helps to count where solutions abound (endgame.go).
//
// Only integers steer the search, so every machine finds the same solutions in
// the same order with the same effort.
package general

import (
	"context"
	"errors"
	"math"
	"math/bits"
	"sync"
)

const maxSize = 25

// A Puzzle is a shape and the digits that each cell may hold.
type Puzzle struct {
	// Houses lists the cells of each row, then of each column, then of each box
	// or region, then of at most two more houses.
	Houses [][]int
	// Allowed has bit d-1 set for a cell that may hold digit d.
	Allowed []uint32
	// Effort, unless nil, holds the dead ends that searches may still meet. Each
	// takes from it what it uses, and returns ErrEffort if that is not enough.
	Effort *int
}

// ErrEffort reports that a search used up [Puzzle.Effort].
var ErrEffort = errors.New("the search is too hard")

// An Order is the sequence in which [Puzzle.Search] finds solutions.
type Order uint8

const (
	// Fastest is whatever order suits the search.
	Fastest Order = iota
	// Ascending is dictionary order. It fixes the order of guesses, which can
	// cost far more above 9×9.
	Ascending
)

// A workspace holds the buffers of one call. Reusing it is what makes a call on
// an easy puzzle cheap.
type workspace struct {
	encoder
	endgame   endgame
	positions int // that the search has shown
	digits    []uint8
}

var workspaces = sync.Pool{New: func() any { return new(workspace) }}

// Count returns the number of solutions, up to a limit of at least 1. If there
// are any, first holds the digits of one.
func (p Puzzle) Count(ctx context.Context, limit uint64) (count uint64, first []uint8, err error) {
	w := workspaces.Get().(*workspace)
	defer workspaces.Put(w)
	if w.positions = 0; !w.encode(p) {
		return 0, nil, ctx.Err()
	}
	weight := w.orderTwins()
	add := func(solutions uint64) (goOn bool) {
		count += min(saturatingProduct(solutions, weight), limit-count)
		return count < limit
	}
	const plentiful = 8 // solutions
	mostCells := endgameCells
	err = w.solver.search(ctx, Fastest, p.Effort, func(openCells int) verdict {
		switch {
		case w.isHopeless():
			return stop
		case openCells == 0:
			if count == 0 {
				first = w.appendSolution(nil)
			}
			return settledIf(add(1))
		case openCells > mostCells || count/weight < plentiful:
			return unsettled
		}
		if solutions, ok := w.countEndgame(ctx, (limit-count-1)/weight+1); ok {
			mostCells = min(mostCells+1, endgameCells)
			return settledIf(add(solutions))
		}
		mostCells = openCells - 1
		return unsettled
	})
	if errors.Is(err, ErrEffort) && isOvercrowded(w.houses, w.candidates) {
		err = nil
	}
	return count, first, err
}

// Search calls visit with the digits of each solution until it returns false.
// The slice is reused.
func (p Puzzle) Search(ctx context.Context, order Order, visit func(digits []uint8) bool) error {
	w := workspaces.Get().(*workspace)
	defer workspaces.Put(w)
	if w.positions = 0; !w.encode(p) {
		return ctx.Err()
	}
	return w.solver.search(ctx, order, p.Effort, func(openCells int) verdict {
		if w.isHopeless() {
			return stop
		}
		if openCells > 0 {
			return unsettled
		}
		w.digits = w.appendSolution(w.digits[:0])
		return settledIf(visit(w.digits))
	})
}

func saturatingProduct(a, b uint64) uint64 {
	if high, low := bits.Mul64(a, b); high == 0 {
		return low
	}
	return math.MaxUint64
}

// zeroed returns n zero values, in the memory of s if it is large enough.
func zeroed[T any](s []T, n int) []T { return append(s[:0], make([]T, n)...) }

// atMostOne reports whether a set has no second member.
func atMostOne(set uint32) bool { return set&(set-1) == 0 }
