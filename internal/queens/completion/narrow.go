package completion

// The narrow search holds a node as one word for each open row: bit j stands
// for the j-th open column, however far apart the open columns lie. A queen is
// placed by masking every row with a table of what she attacks. The same pass
// counts the free squares of each row, and adds the rows up bit-sliced to count
// those of each column:
//
//	free[0]  0 1 1 0      one    1 1 1 1   columns with a free square,
//	free[1]  1 1 0 1      two    0 1 1 1   with two or more,
//	free[2]  0 1 1 1      three  0 1 0 0   and so on up to five
//
// The next branch is on the row or column with the fewest. A node costs one
// pass over its rows and nothing to take back.

import (
	"math/bits"
	"slices"
)

// maxNarrow is the most open rows that the narrow search takes.
const maxNarrow = 64

// A node is a board with no row or column out of squares.
type node struct {
	rows    int               // how many are open
	row     [maxNarrow]uint8  // their numbers among the problem's open rows, ascending
	free    [maxNarrow]uint64 // their free squares
	columns uint64            // the open columns

	// The choices of the tightest line that remain: the columns of the row at
	// index, or, if across is set, the indexes of the rows of that column.
	choices uint64
	index   int
	across  bool
}

// narrowTables is the part of a narrow search that goroutines share.
type narrowTables struct {
	*problem
	squareAt [maxNarrow][maxNarrow]uint16 // by open row and column
	spared   [][maxNarrow]uint64          // by square and open row: what its queen leaves free
	root     node
}

func newNarrowTables(p *problem) *narrowTables {
	t := &narrowTables{problem: p, spared: make([][maxNarrow]uint64, len(p.squares))}
	number := make([]uint8, 2*p.size)
	for i, row := range p.openRows() {
		number[row], number[p.openColumns()[i]] = uint8(i), uint8(i)
		t.root.row[i] = uint8(i)
		t.root.columns |= 1 << i
	}
	for square, lines := range p.squares {
		row, col := number[lines[byRow]], number[lines[byColumn]]
		t.squareAt[row][col] = uint16(square)
		t.root.free[row] |= 1 << col
		spared := &t.spared[square]
		for i := range spared {
			spared[i] = ^uint64(1 << col)
		}
		for _, diagonal := range lines[bySum:] {
			for _, other := range p.members[diagonal] {
				spared[number[p.squares[other][byRow]]] &^= 1 << number[p.squares[other][byColumn]]
			}
		}
	}
	t.root.rows = len(p.openRows())
	for i, free := range t.root.free[:t.root.rows] {
		if i == 0 || bits.OnesCount64(free) < bits.OnesCount64(t.root.choices) {
			t.root.index, t.root.choices = i, free
		}
	}
	return t
}

// next takes one of the choices that remain: the index of a row, and a column.
func (n *node) next() (index, col int) {
	choice := bits.TrailingZeros64(n.choices)
	n.choices &= n.choices - 1
	if n.across {
		return choice, n.index
	}
	return n.index, choice
}

// place makes child from parent by a queen in the row at index, and reports
// whether every row and column still has a free square.
func (t *narrowTables) place(child, parent *node, index, col int) bool {
	const in = maxNarrow - 1 // masking an index spares its bounds check
	spared := &t.spared[t.squareAt[parent.row[index&in]&in][col&in]]
	rows := parent.rows - 1
	var one, two, three, four, five uint64
	tightest := maxNarrow<<8 | in // its free squares, then its index
	for i := range rows {
		from := i + int(uint(index-i-1)>>(bits.UintSize-1)) // skips index without a branch
		row := parent.row[from&in]
		free := parent.free[from&in] & spared[row&in]
		child.row[i&in], child.free[i&in] = row, free
		tightest = min(tightest, bits.OnesCount64(free)<<8|i)
		five |= four & free
		four |= three & free
		three |= two & free
		two |= one & free
		one |= free
	}
	child.rows, child.columns = rows, parent.columns&^(1<<(col&in))
	fewest := tightest >> 8
	if fewest == 0 || one != child.columns {
		return false
	}

	var tighter uint64 // the tightest columns, if they beat the row
	switch {
	case fewest == 1:
	case one != two:
		tighter = one &^ two
	case fewest == 2:
	case one != three:
		tighter = one &^ three
	case fewest == 3:
	case one != four:
		tighter = one &^ four
	case fewest > 4:
		tighter = one &^ five
	}
	child.across = tighter != 0
	if !child.across {
		child.index, child.choices = tightest&in, child.free[tightest&in]
		return true
	}
	col = bits.TrailingZeros64(tighter)
	var choices uint64
	for i := rows - 1; i >= 0; i-- {
		choices = choices<<1 | child.free[i&in]>>(col&in)&1
	}
	child.index, child.choices = col, choices
	return true
}

// A narrow is one depth-first search, which can pause and go on.
type narrow struct {
	*narrowTables
	nodes [maxNarrow + 1]node // the path, by the number of open rows
	top   int                 // the open rows where the search began
	at    int                 // and where it stands
	taken [maxNarrow + 1]struct{ row, col uint8 }
}

func newNarrow(p *problem) *narrow {
	s := &narrow{narrowTables: newNarrowTables(p)}
	s.begin(&s.root)
	return s
}

func (s *narrow) begin(start *node) {
	s.top, s.at = start.rows, start.rows
	s.nodes[s.top] = *start
}

// seek goes on until it has a solution, is exhausted, or has masked that many rows.
func (s *narrow) seek(work int) (found bool) {
	for !s.exhausted() && s.at > 0 && work > 0 {
		parent := &s.nodes[s.at]
		if parent.choices == 0 {
			s.at++
			continue
		}
		work -= s.at
		index, col := parent.next()
		s.taken[s.at].row, s.taken[s.at].col = parent.row[index], uint8(col)
		if s.place(&s.nodes[s.at-1], parent, index, col) {
			s.at--
		}
	}
	return s.at == 0
}

func (s *narrow) exhausted() bool { return s.at > s.top }

// advance searches from the root until it has done that much work or has the
// answer: a solution, or nil for none.
func (s *narrow) advance(work int) (columns []int32, done bool) {
	if !s.seek(work) {
		return nil, s.exhausted()
	}
	columns = slices.Clone(s.fixed)
	for _, queen := range s.taken[1 : s.top+1] {
		s.put(columns, int32(s.squareAt[queen.row][queen.col]))
	}
	return columns, true
}
