package completion

import "slices"

// A trail is a partial placement that can be taken back step by step.
//
// Invariant: a square is free while it is neither ruled out nor on a line of a
// queen, and count holds the free squares of each row and column. A queen costs
// one pass over its four lines to place, and less to take back.
type trail struct {
	*problem
	free    []bool
	count   []int32
	closed  []bool  // by row and column: it has its queen
	removed []int32 // the squares that are no longer free, oldest first
	queens  []int32 // oldest first
	urgent  []line  // lines that may be down to one free square, or none
	work    int     // squares and lines looked at
}

// A moment is a state of a trail to go back to.
type moment struct{ removed, queens int }

func newTrail(p *problem) *trail {
	t := &trail{
		problem: p,
		free:    slices.Repeat([]bool{true}, len(p.squares)),
		count:   make([]int32, 2*p.size),
		closed:  make([]bool, 2*p.size),
		urgent:  slices.Clone(p.open),
	}
	for _, l := range p.open {
		t.count[l] = int32(len(p.members[l]))
	}
	return t
}

func (t *trail) now() moment { return moment{len(t.removed), len(t.queens)} }

func (t *trail) complete() bool { return len(t.queens) == len(t.openRows()) }

func (t *trail) remove(square int32) {
	t.free[square] = false
	t.removed = append(t.removed, square)
	for _, l := range t.squares[square][:bySum] {
		if t.count[l]--; t.count[l] == 1 || t.count[l] == 0 {
			t.urgent = append(t.urgent, l)
		}
	}
}

func (t *trail) place(queen int32) {
	lines := t.squares[queen]
	t.queens = append(t.queens, queen)
	t.closed[lines[byRow]], t.closed[lines[byColumn]] = true, true
	for _, l := range lines {
		t.work += len(t.members[l])
		for _, square := range t.members[l] {
			if t.free[square] {
				t.remove(square)
			}
		}
	}
}

// propagate places every queen that has one square left in its row or column.
// It returns a row or column that has no square left, or none.
func (t *trail) propagate() int {
	for i := 0; i < len(t.urgent); i++ {
		switch l := t.urgent[i]; {
		case t.closed[l]:
		case t.count[l] == 0:
			t.urgent = t.urgent[:0]
			return int(l)
		case t.count[l] == 1:
			members := t.members[l]
			t.place(members[slices.IndexFunc(members, func(square int32) bool { return t.free[square] })])
		}
	}
	t.urgent = t.urgent[:0]
	return none
}

func (t *trail) backTo(then moment) {
	for _, square := range t.removed[then.removed:] {
		t.free[square] = true
		t.count[t.squares[square][byRow]]++
		t.count[t.squares[square][byColumn]]++
	}
	for _, queen := range t.queens[then.queens:] {
		t.closed[t.squares[queen][byRow]], t.closed[t.squares[queen][byColumn]] = false, false
	}
	t.removed, t.queens = t.removed[:then.removed], t.queens[:then.queens]
}

// columns returns the column of the queen in each row, or none.
func (t *trail) columns() []int32 {
	columns := slices.Clone(t.fixed)
	for _, queen := range t.queens {
		t.put(columns, queen)
	}
	return columns
}

// rest returns the problem that the trail leaves.
func (t *trail) rest() *problem {
	if len(t.removed) == 0 {
		return t.problem
	}
	squares := make([][4]line, 0, len(t.squares)-len(t.removed))
	for square, lines := range t.squares {
		if t.free[square] {
			squares = append(squares, lines)
		}
	}
	return indexed(t.columns(), squares)
}
