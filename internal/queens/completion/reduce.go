package completion

// Backtracking takes exponential time to see that 30 rows cannot share 29
// columns, and a bipartite matching sees it at once. So before any search the
// rows are matched with the columns, and both with the diagonals, and squares
// that are in no perfect matching of rows and columns are dropped (Régin's
// filter for all-different). Each pass costs a few sweeps of the squares.

import (
	"context"
	"slices"

	"github.com/karioki/karioki/internal/poll"
)

// maxPasses bounds the work on boards where each pass frees only a little more.
const maxPasses = 4

// reduce returns a smaller problem with the same solutions, or nil if it has
// shown that there is none.
func reduce(ctx context.Context, p *problem) (*problem, error) {
	t := newTrail(p)
	for pass := 1; ; pass++ {
		if err := poll.Err(ctx); err != nil {
			return nil, err
		}
		if t.propagate() != none {
			return nil, nil
		}
		p = t.rest()
		if pass > maxPasses {
			break
		}
		rowOf := p.match(p.openRows(), byColumn)
		if rowOf == nil {
			return nil, nil
		}
		t = newTrail(p)
		t.removeUnmatchable(rowOf)
		if len(t.removed) == 0 {
			break
		}
	}
	for _, needy := range [][]line{p.openRows(), p.openColumns()} {
		for _, kind := range []int{bySum, byDifference} {
			if err := poll.Err(ctx); err != nil {
				return nil, err
			}
			if p.match(needy, kind) == nil {
				return nil, nil
			}
		}
	}
	return p, nil
}

// match gives each needy line a crossing line of its own of the given kind. It
// returns the owner of each crossing line, or nil if there are too few.
func (p *problem) match(needy []line, kind int) []int {
	owner := slices.Repeat([]int{none}, len(p.members))
	seenIn := make([]int, len(p.members))
	round := 0
	var augment func(from int) bool
	augment = func(from int) bool {
		for _, square := range p.members[from] {
			if to := p.squares[square][kind]; owner[to] == none {
				owner[to] = from
				return true
			}
		}
		for _, square := range p.members[from] {
			if to := p.squares[square][kind]; seenIn[to] != round {
				seenIn[to] = round
				if augment(owner[to]) {
					owner[to] = from
					return true
				}
			}
		}
		return false
	}
	// Sharing what was seen among the searches of a round keeps the round to
	// one sweep. The first search of a round starts afresh, so its failure is final.
	for waiting := slices.Clone(needy); len(waiting) > 0; {
		round++
		if !augment(int(waiting[0])) {
			return nil
		}
		waiting = slices.DeleteFunc(waiting[1:], func(from line) bool { return augment(int(from)) })
	}
	return owner
}

// removeUnmatchable removes the squares that are in no perfect matching, given
// one such matching. A row can take another's column only if a chain of rows,
// each taking the next one's column, leads back to it.
func (t *trail) removeUnmatchable(rowOf []int) {
	words := (t.size + 63) / 64
	chains := make([]uint64, t.size*words)
	reach := func(row int) []uint64 { return chains[row*words:][:words] }
	reaches := func(from, to int) bool { return reach(from)[to/64]>>(to%64)&1 != 0 }

	for _, lines := range t.squares {
		to := rowOf[lines[byColumn]]
		reach(int(lines[byRow]))[to/64] |= 1 << (to % 64)
	}
	for _, via := range t.openRows() {
		for _, from := range t.openRows() {
			if reaches(int(from), int(via)) {
				reached := reach(int(from))
				for i, word := range reach(int(via)) {
					reached[i] |= word
				}
			}
		}
	}
	for square, lines := range t.squares {
		if !reaches(rowOf[lines[byColumn]], int(lines[byRow])) {
			t.remove(int32(square))
		}
	}
}
