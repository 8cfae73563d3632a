package encoder

// Where solutions are plentiful, learning has nothing to learn and only costs.
// So once at most 64 cells are open, their completions are counted by plain
// backtracking with naked singles, on one word for each digit:
//
//	bit i of places[d]: open cell i may still take digit d
//
// If that meets too many dead ends it gives up, and the search goes on as before.

import (
	"context"
	"math/bits"

	"github.com/karioki/karioki/internal/poll"
)

const (
	endgameCells = 64

	// The dead ends that an endgame may meet: at first, for each solution that it
	// finds, and at most in a row.
	firstAllowance, allowanceStep, mostAllowance = 200, 8, 200_000

	solutionsPerPoll = 1 << 12
)

type endgame struct {
	ctx       context.Context
	peers     [endgameCells]uint64
	stack     [(endgameCells + 1) * maxSize]uint64
	digits    int
	found     uint64
	wanted    uint64
	allowance int
	bitOf     []uint64 // by cell; 0 unless it is open
}

// countEndgame counts, up to wanted, the solutions below the solver's current
// position, which has at most endgameCells open cells.
func (w *workspace) countEndgame(ctx context.Context, wanted uint64) (count uint64, ok bool) {
	g, s := &w.endgame, &w.solver
	g.bitOf = zeroed(g.bitOf, len(w.candidates))
	var places [maxSize]uint64
	for i, choice := range s.OpenChoices() {
		cell := w.cellOf[choice]
		if w.ordered[cell] {
			return 0, false // the endgame does not know the order of twins
		}
		g.bitOf[cell], g.peers[i] = 1<<i, 0
		for rest, alive := w.candidates[cell], s.Alive(choice); rest != 0; rest, alive = rest&(rest-1), alive>>1 {
			places[bits.TrailingZeros32(rest)] |= uint64(alive&1) << i
		}
	}
	for _, house := range w.houses {
		var cells uint64
		for _, cell := range house.Cells {
			cells |= g.bitOf[cell]
		}
		for rest := cells; rest != 0; rest &= rest - 1 {
			g.peers[bits.TrailingZeros64(rest)] |= cells &^ (rest & -rest)
		}
	}
	g.digits = 0
	for _, cells := range places {
		if cells != 0 {
			g.stack[g.digits] = cells
			g.digits++
		}
	}
	g.ctx, g.found, g.wanted, g.allowance = ctx, 0, wanted, firstAllowance
	exhausted := g.extend(g.stack[:], 1<<len(s.OpenChoices())-1)
	return g.found, exhausted || g.found == wanted
}

// extend counts the completions of the position on top of stack. It reports
// false if it stopped early.
func (g *endgame) extend(stack []uint64, open uint64) bool {
	places := stack[:g.digits]
	for open != 0 {
		var once, twice, thrice uint64
		for _, cells := range places {
			thrice |= twice & cells
			twice |= once & cells
			once |= cells
		}
		singles := open &^ twice
		if open&^once != 0 {
			g.allowance--
			return g.allowance > 0
		}
		if singles == 0 {
			return g.branch(stack, open, open&^thrice)
		}
		open &^= singles
		for digit, cells := range places {
			var seen uint64
			for rest := cells & singles; rest != 0; rest &= rest - 1 {
				seen |= g.peers[bits.TrailingZeros64(rest)%endgameCells]
			}
			if seen&cells&singles != 0 {
				g.allowance--
				return g.allowance > 0
			}
			places[digit] = cells &^ seen
		}
	}
	g.found++
	g.allowance = min(g.allowance+allowanceStep, mostAllowance)
	return g.found < g.wanted && (g.found%solutionsPerPoll != 0 || poll.Err(g.ctx) == nil)
}

// branch tries each digit of one cell, a cell with two if there is one.
func (g *endgame) branch(stack []uint64, open, pairs uint64) bool {
	if pairs == 0 {
		pairs = open
	}
	cell, next := bits.TrailingZeros64(pairs)%endgameCells, stack[g.digits:]
	for digit, cells := range stack[:g.digits] {
		if cells>>cell&1 == 0 {
			continue
		}
		copy(next, stack[:g.digits])
		next[digit] &^= g.peers[cell]
		if !g.extend(next, open&^(1<<cell)) {
			return false
		}
	}
	return true
}
