package completion

// The walk is a local search over partial placements in which no queen attacks
// another. A step picks a row or column that lacks a queen, and a square in it.
// A queen goes there if at most one other attacks her, and now and then even if
// more do; those others leave the board. Trading one queen for another moves the
// lack to other lines, until an empty row and an empty column cross on a safe
// square. A step takes constant time.
//
// Weighting the lines that stay empty, as is usual for such searches, lost: on
// random 1000×1000 boards it needed 20 squares a row, where this needs 12.

import (
	"math/rand/v2"
	"slices"
)

type walk struct {
	*problem
	random   *rand.Rand
	occupant []int32 // by line: the square of its queen, or none
	empty    []line  // the rows and columns that lack a queen
	position []int   // by row and column: its place in empty
	caution  int     // one setback in so many is accepted
}

func newWalk(p *problem, random *rand.Rand) *walk {
	w := &walk{
		problem:  p,
		random:   random,
		occupant: slices.Repeat([]int32{none}, 6*p.size),
		empty:    slices.Clone(p.open),
		position: make([]int, 2*p.size),
		// The more rows, the longer two gaps take to meet.
		caution: 16 * len(p.openRows()),
	}
	for i, l := range w.empty {
		w.position[l] = i
	}
	return w
}

// stepWork is the cost of a step, in the squares that other searches count.
const stepWork = 8

// advance walks until it has done that much work or has a solution.
func (w *walk) advance(work int) (columns []int32, done bool) {
	for ; len(w.empty) > 0; work -= stepWork {
		if work <= 0 {
			return nil, false
		}
		members := w.members[w.empty[w.random.IntN(len(w.empty))]]
		square := members[w.random.IntN(len(members))]
		// Its lines meet nowhere else, so their queens are distinct.
		attackers := int32(4)
		for _, l := range &w.squares[square] {
			attackers += w.occupant[l] >> 31 // -1 for none
		}
		if attackers <= 1 || w.random.IntN(w.caution) == 0 {
			w.place(square)
		}
	}
	columns = slices.Clone(w.fixed)
	for _, row := range w.openRows() {
		w.put(columns, w.occupant[row])
	}
	return columns, true
}

func (w *walk) place(queen int32) {
	lines := &w.squares[queen]
	for _, l := range lines {
		if w.occupant[l] != none {
			w.turnOut(w.occupant[l])
		}
		w.occupant[l] = queen
	}
	for _, l := range lines[:bySum] {
		last := w.empty[len(w.empty)-1]
		w.empty[w.position[l]], w.position[last] = last, w.position[l]
		w.empty = w.empty[:len(w.empty)-1]
	}
}

func (w *walk) turnOut(queen int32) {
	lines := &w.squares[queen]
	for _, l := range lines {
		w.occupant[l] = none
	}
	for _, l := range lines[:bySum] {
		w.position[l] = len(w.empty)
		w.empty = append(w.empty, l)
	}
}
