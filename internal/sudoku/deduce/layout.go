package deduce

// A shape becomes tables once, so that no finder does geometry.
//
//	house    0 … n-1 boxes or regions, then n columns, n rows, any diagonals
//	choice   0 … n²-1 the cells, then n² + house*n + digit
//	Cand     cell<<5 | digit
//	Node     Cand<<1 | on

import (
	"slices"

	"github.com/karioki/karioki/sudoku"
)

// A Cand is a digit in a cell.
type Cand uint16

// CandOf returns the candidate for a digit, counted from 0, in a cell.
func CandOf(cell, digit int) Cand { return Cand(cell<<5 | digit) }

// Cell returns the candidate's cell.
func (c Cand) Cell() int { return int(c >> 5) }

// Digit returns the candidate's digit, counted from 0.
func (c Cand) Digit() int { return int(c & 31) }

func (c Cand) on() Node  { return Node(c<<1 | 1) }
func (c Cand) off() Node { return Node(c << 1) }

// A Node claims that a candidate is true or false.
type Node uint16

// Cand returns the candidate that the claim is about.
func (n Node) Cand() Cand { return Cand(n >> 1) }

// On reports whether the candidate is claimed to be true.
func (n Node) On() bool { return n&1 != 0 }

func (n Node) opposite() Node { return n ^ 1 }

// A seat is a candidate's bit in a choice, or a cell's position in a house.
type seat struct{ in, at uint16 }

// seatList holds a candidate's choices: cell, box, row, column, diagonals.
type seatList struct {
	seats [6]seat
	n     uint32
}

// A crossing is two houses that share several cells.
type crossing struct {
	base, cover     int
	inBase, inCover uint32 // the shared cells, as positions in each
	rivals          []overlap
}

// An overlap is the part of a house that lies in a crossing's cover. A
// crossing's rivals are the other such houses of its base's kind.
type overlap struct {
	house  int
	shared uint32
}

type layout struct {
	shape     *sudoku.Shape
	size      int
	cells     int
	houses    []sudoku.House
	housesOf  [][]seat     // by cell: box, row, column, diagonals
	peers     [][]int      // by cell, in the order of housesOf
	sees      []cellSet    // by cell: its peers
	seatsOf   []seatList   // by Cand
	members   [][32]Cand   // by choice and bit
	crossings [][]crossing // by the kinds of their two houses
}

func newLayout(shape *sudoku.Shape) *layout {
	n, houses := shape.Size(), shape.Houses()
	l := &layout{shape: shape, size: n, cells: n * n}
	l.houses = slices.Concat(houses[2*n:3*n], houses[n:2*n], houses[:n], houses[3*n:])
	l.housesOf = make([][]seat, l.cells)
	for _, kind := range [...]int{boxes, rows, columns, diagonals} {
		for h := kind * n; h < min((kind+1)*n, len(houses)); h++ {
			for at, cell := range l.houses[h].Cells {
				l.housesOf[cell] = append(l.housesOf[cell], seat{uint16(h), uint16(at)})
			}
		}
	}
	l.listPeers()
	l.listChoices()
	for _, kinds := range [...][2]int{{boxes, columns}, {boxes, rows}, {boxes, diagonals}, {columns, boxes}, {rows, boxes}, {diagonals, boxes}} {
		l.listCrossings(kinds[0], kinds[1])
	}
	return l
}

// The kinds of house, in the order of their numbers.
const (
	boxes = iota
	columns
	rows
	diagonals
)

func (l *layout) kindOf(house int) int { return house / l.size }

func (l *layout) listPeers() {
	l.peers, l.sees = make([][]int, l.cells), newCellSets(l.cells, l.cells)
	for cell, seats := range l.housesOf {
		l.peers[cell] = make([]int, 0, len(seats)*l.size)
		for _, s := range seats {
			for _, peer := range l.houses[s.in].Cells {
				if peer != cell && !l.sees[cell].has(peer) {
					l.sees[cell].add(peer)
					l.peers[cell] = append(l.peers[cell], peer)
				}
			}
		}
	}
}

func (l *layout) listChoices() {
	l.seatsOf = make([]seatList, CandOf(l.cells, 0))
	l.members = make([][32]Cand, l.choiceOf(len(l.houses), 0))
	for cell := range l.cells {
		for digit := range l.size {
			c := CandOf(cell, digit)
			list := &l.seatsOf[c]
			seats := append(list.seats[:0], seat{uint16(cell), uint16(digit)})
			for _, s := range l.housesOf[cell] {
				seats = append(seats, seat{uint16(l.choiceOf(int(s.in), digit)), s.at})
			}
			list.n = uint32(len(seats))
			for _, s := range seats {
				l.members[s.in][s.at] = c
			}
		}
	}
}

func (l *layout) listCrossings(baseKind, coverKind int) {
	var crossings []crossing
	n := l.size
	for base := baseKind * n; base < min((baseKind+1)*n, len(l.houses)); base++ {
		for cover := coverKind * n; cover < min((coverKind+1)*n, len(l.houses)); cover++ {
			x := crossing{base: base, cover: cover, inBase: l.shared(base, cover)}
			if !several(x.inBase) {
				continue
			}
			x.inCover = l.shared(cover, base)
			// The diagonals may meet each other, so they are no rivals.
			for rival := baseKind * n; baseKind != diagonals && rival < (baseKind+1)*n; rival++ {
				if shared := l.shared(rival, cover); shared != 0 && rival != base {
					x.rivals = append(x.rivals, overlap{rival, shared})
				}
			}
			crossings = append(crossings, x)
		}
	}
	if len(crossings) > 0 {
		l.crossings = append(l.crossings, crossings)
	}
}

// shared returns the positions in house of the cells that also lie in other.
func (l *layout) shared(house, other int) uint32 {
	var positions uint32
	for at, cell := range l.houses[house].Cells {
		if l.positionIn(other, cell) >= 0 {
			positions |= bit(at)
		}
	}
	return positions
}

// positionIn returns the position of cell in house, or -1.
func (l *layout) positionIn(house, cell int) int {
	for _, s := range l.housesOf[cell] {
		if int(s.in) == house {
			return int(s.at)
		}
	}
	return -1
}

// positionsIn returns the positions of cells in house, or 0 unless all lie in it.
func (l *layout) positionsIn(house int, cells []int) uint32 {
	var positions uint32
	for _, cell := range cells {
		at := l.positionIn(house, cell)
		if at < 0 {
			return 0
		}
		positions |= bit(at)
	}
	return positions
}

// appendCells appends the cells at these positions of house.
func (l *layout) appendCells(cells []int, house int, positions uint32) []int {
	for at := range each(positions) {
		cells = append(cells, l.houses[house].Cells[at])
	}
	return cells
}

func (l *layout) choiceOf(house, digit int) int { return l.cells + house*l.size + digit }

func (l *layout) seats(c Cand) []seat {
	list := &l.seatsOf[c]
	return list.seats[:list.n]
}

// excludes reports whether a weak link joins two candidates.
func (l *layout) excludes(a, b Cand) bool {
	if a.Cell() == b.Cell() {
		return a != b
	}
	return a.Digit() == b.Digit() && l.sees[a.Cell()].has(b.Cell())
}

// choiceHolding returns the first choice that holds two candidates, which
// must exclude each other.
func (l *layout) choiceHolding(a, b Cand) int {
	for _, s := range l.seats(a) {
		for _, t := range l.seats(b) {
			if s.in == t.in {
				return int(s.in)
			}
		}
	}
	return NoChoice
}

// NoChoice stands where a step or a link rests on no single choice.
const NoChoice = -1

// House returns the house with that number. Its cells must not be changed.
func (l *layout) House(house int) sudoku.House { return l.houses[house] }

// HouseOf returns the house of a choice among a digit's places. It reports
// false for a cell's choice and for NoChoice.
func (l *layout) HouseOf(choice int) (house int, ok bool) {
	return (choice - l.cells) / l.size, choice >= l.cells
}
