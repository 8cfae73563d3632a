package symmetry

// The minlex form is built a row at a time, breadth first. Every prefix that
// is kept spells the smallest possible first rows; each is offered every row
// that may come next, and only those that tie for the smallest go on.
//
// Columns are ordered as late as possible. Those that are still empty cannot be
// told apart, and since empty sorts first they always lead their stack, as
// empty stacks lead the row:
//
//	. . . | . . 1 | . 2 3      open: 3, 2, 1
//
// A new row sorts the open columns. The search branches only where they hold
// digits that have no label yet, so a puzzle costs some fifty row scores where
// trying the 1,296 column orders would cost 23,328 for the first row alone.
//
// Empty lines of a band, and empty bands, are taken in one order only. So the
// survivors are the minimal arrangements, one for each way to place the givens.

import (
	"math"
	"sync"
)

// unlabelled scores a digit that no earlier row held. Such digits differ within
// a row and get the next labels, so one score above 9 sorts as they will.
const unlabelled = 15

// A prefix is an arrangement whose first rows are chosen.
type prefix struct {
	label     [16]uint8 // by digit: 0 for empty, 1 to 9, or unlabelled
	rows      [9]uint8  // by position: the source row
	columns   [9]uint8  // by position: the source column
	open      [3]uint8  // by stack position: leading columns that are still empty
	side      uint8     // 1 if transposed
	labelled  uint8     // the number of labels given out
	takenRows uint16    // by source row
}

// line holds a row's digits; the padding spares bounds checks.
type line [16]uint8

// A choice is a row to follow a prefix.
type choice struct {
	prefix int32
	row    uint8
}

type search struct {
	lines      [2][9]line // by side and row
	emptyRows  [2]uint16  // by side
	kept, next []prefix
	best       uint64 // the smallest score at this depth: nine labels, four bits each
	tied       []choice
}

var searches = sync.Pool{New: func() any { return new(search) }}

var blankPrefix = prefix{
	label:   [16]uint8{0, unlabelled, unlabelled, unlabelled, unlabelled, unlabelled, unlabelled, unlabelled, unlabelled, unlabelled},
	columns: [9]uint8{0, 1, 2, 3, 4, 5, 6, 7, 8},
	open:    [3]uint8{3, 3, 3},
}

// minimalArrangements returns the transforms that take digits to its minlex
// form, leaving out those that differ only in empty lines or unused digits.
func minimalArrangements(digits *board) []Transform {
	s := searches.Get().(*search)
	defer searches.Put(s)
	survivors := s.run(digits)
	transforms := make([]Transform, len(survivors))
	for i := range survivors {
		transforms[i] = survivors[i].transform()
	}
	return transforms
}

// run returns the survivors, which are valid until the next run.
func (s *search) run(digits *board) []prefix {
	depth := 0
	if full := s.load(digits); full {
		s.startFullGrid()
		depth = 2
	} else {
		s.kept = append(s.kept[:0], blankPrefix, blankPrefix)
		s.kept[1].side = 1
	}
	for ; depth < 9; depth++ {
		s.best, s.tied = math.MaxUint64, s.tied[:0]
		for i := range s.kept {
			s.offerRows(i, depth)
		}
		s.keepTied(depth)
	}
	return s.kept
}

func (s *search) load(digits *board) (full bool) {
	var inColumn [9]uint8
	lowest := uint8(9)
	s.emptyRows = [2]uint16{}
	for row := range 9 {
		var inRow uint8
		for column, digit := range digits[row*9 : row*9+9] {
			s.lines[0][row][column], s.lines[1][column][row] = digit, digit
			inRow, inColumn[column], lowest = inRow|digit, inColumn[column]|digit, min(lowest, digit)
		}
		if inRow == 0 {
			s.emptyRows[0] |= 1 << row
		}
	}
	for column, held := range inColumn {
		if held == 0 {
			s.emptyRows[1] |= 1 << column
		}
	}
	return lowest > 0
}

// offerRows scores each row that may stand at this depth after a kept prefix.
func (s *search) offerRows(index, depth int) {
	p := &s.kept[index]
	empty := s.emptyRows[p.side&1] &^ p.takenRows
	first, end := uint8(0), uint8(9)
	if depth%3 != 0 {
		first = p.rows[depth-1] / 3 * 3
		end = first + 3
	}
	sawEmptyBand := false
	for band := first; band < end; band += 3 {
		emptyHere := empty & (7 << band)
		if emptyHere == 7<<band {
			if sawEmptyBand {
				continue
			}
			sawEmptyBand = true
		}
		skip := p.takenRows | emptyHere&(emptyHere-1)
		for row := band; row < band+3; row++ {
			if skip>>row&1 == 0 {
				s.offer(index, row)
			}
		}
	}
}

func (s *search) offer(index int, row uint8) {
	p := &s.kept[index]
	score := p.score(&s.lines[p.side&1][row])
	if score < s.best {
		s.best, s.tied = score, s.tied[:0]
	}
	if score == s.best {
		s.tied = append(s.tied, choice{int32(index), row})
	}
}

// score returns the smallest spelling of a row that the prefix allows.
func (p *prefix) score(digits *line) uint64 {
	a, b, c := p.stackScore(digits, 0), p.stackScore(digits, 1), p.stackScore(digits, 2)
	if p.open[2] == 3 {
		a, b, c = sorted(a, b, c)
	} else if p.open[1] == 3 {
		a, b = min(a, b), max(a, b)
	}
	return a<<24 | b<<12 | c
}

func (p *prefix) stackScore(digits *line, stack int) uint64 {
	columns := p.columns[stack*3 : stack*3+3]
	a, b, c := p.labelIn(digits, columns[0]), p.labelIn(digits, columns[1]), p.labelIn(digits, columns[2])
	switch p.open[stack] {
	case 3:
		a, b, c = sorted(a, b, c)
	case 2:
		a, b = min(a, b), max(a, b)
	}
	return a<<8 | b<<4 | c
}

func (p *prefix) labelIn(digits *line, column uint8) uint64 {
	return uint64(p.label[digits[column&15]&15])
}

func sorted(a, b, c uint64) (low, middle, high uint64) {
	low, high = min(a, b, c), max(a, b, c)
	return low, a ^ b ^ c ^ low ^ high, high
}

// keepTied replaces the kept prefixes with their best extensions.
func (s *search) keepTied(depth int) {
	s.next = s.next[:0]
	for _, c := range s.tied {
		p := &s.kept[c.prefix]
		p.rows[depth] = c.row
		p.takenRows ^= 1 << c.row
		s.orderStacks(p, &s.lines[p.side&1][c.row], 0)
		p.takenRows ^= 1 << c.row
	}
	s.kept, s.next = s.next, s.kept
}

// orderStacks tries each order of the open stacks, from this position on, that
// spells the best score. It leaves the prefix as it was.
func (s *search) orderStacks(p *prefix, digits *line, stack int) {
	if stack == 2 || p.open[stack+1] < 3 {
		s.orderColumns(p, digits, 0)
		return
	}
	want := s.best >> (24 - 12*stack) & 0xfff
	for other := stack; other < 3 && p.open[other] == 3; other++ {
		if p.stackScore(digits, other) != want {
			continue
		}
		here, there := (*[3]uint8)(p.columns[stack*3:]), (*[3]uint8)(p.columns[other*3:])
		*here, *there = *there, *here
		s.orderStacks(p, digits, stack+1)
		*here, *there = *there, *here
		if want == 0 {
			return
		}
	}
}

// orderColumns does the same for the open columns. It closes them from the
// right of each stack until only empty ones are left, and then keeps the prefix.
func (s *search) orderColumns(p *prefix, digits *line, stack int) {
	for ; stack < 3; stack++ {
		last := stack*3 + int(p.open[stack]) - 1
		if last < stack*3 {
			continue
		}
		want := s.best >> (32 - 4*last) & 15
		if want == 0 {
			continue
		}
		for position := stack * 3; position <= last; position++ {
			if p.labelIn(digits, p.columns[position]) == want {
				here, there := &p.columns[position], &p.columns[last]
				*here, *there = *there, *here
				p.open[stack]--
				s.orderColumns(p, digits, stack)
				p.open[stack]++
				*here, *there = *there, *here
			}
		}
		return
	}
	s.next = append(s.next, *p)
	if p.labelled < 9 {
		s.next[len(s.next)-1].labelNewDigits(digits)
	}
}

func (p *prefix) labelNewDigits(digits *line) {
	for _, column := range p.columns {
		if label := &p.label[digits[column&15]&15]; *label == unlabelled {
			p.labelled++
			*label = p.labelled
		}
	}
}

func (p *prefix) transform() Transform {
	t := Transform{transposes: p.side == 1}
	labelled := p.labelled
	for i := range 9 {
		label := p.label[i+1]
		if label == unlabelled {
			labelled++
			label = labelled
		}
		t.rows.set(i, int(p.rows[i]))
		t.columns.set(i, int(p.columns[i]))
		t.digits.set(i, int(label-1))
	}
	return t
}
