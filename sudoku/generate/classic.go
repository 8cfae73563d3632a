package generate

// Classic puzzles are dug many at once, so that their searches fill the vector
// lanes. Each round, every quarry goes on until it meets a given that takes a
// search, and the searches are run together. Most givens take none:
//
//   - one can go if the others make it a naked or hidden single;
//   - one must stay if it alone keeps two digits from being swapped in a group of
//     cells.

import (
	"context"
	"math/bits"

	"github.com/karioki/karioki/internal/kernel"
	"github.com/karioki/karioki/internal/sudoku/triads"
	"github.com/karioki/karioki/sudoku"
)

const (
	classicCells = 81
	allNine      = 1<<9 - 1
)

// A place is a cell's houses, and its position in its box.
type place struct{ row, column, box, inBox uint8 }

var placeOf = func() (places [classicCells]place) {
	for cell := range uint8(classicCells) {
		row, column := cell/9, cell%9
		places[cell] = place{row, column, row/3*3 + column/3, row%3*3 + column%3}
	}
	return places
}()

// The kinds of house index the tables of a quarry.
const (
	byRow = iota
	byColumn
	byBox
)

// A quarry is a classic puzzle while it is dug. Its sets have nine bits.
type quarry struct {
	solution, givens [classicCells]uint8
	cellOf           [10][3][9]uint8 // by digit, kind and house: in the solution
	holding          [10][3]uint32   // by digit and kind: the houses where it is given
	held             [3][9]uint32    // by kind and house: the digits given, digit d as bit d-1
	empty            [3][9]uint32    // by kind and house: the positions without a given

	order        []int // the orbits yet to try; the first is being dug
	taken        int   // the cells of that orbit that are out
	count, floor int   // of givens, that orbit's included
	minimal      bool
}

func (q *quarry) load(s *site) {
	*q = quarry{order: s.order, count: classicCells, floor: s.floor, minimal: true}
	s.solution.AppendDigits(q.solution[:0])
	q.givens = q.solution
	for i := range 9 {
		q.holding[i+1] = [3]uint32{allNine, allNine, allNine}
		q.held[byRow][i], q.held[byColumn][i], q.held[byBox][i] = allNine, allNine, allNine
	}
	for cell, digit := range q.solution {
		at, cells := placeOf[cell], &q.cellOf[digit]
		cells[byRow][at.row], cells[byColumn][at.column], cells[byBox][at.box] = uint8(cell), uint8(cell), uint8(cell)
	}
	for cell, digit := range s.puzzle.AppendDigits(make([]uint8, 0, classicCells)) {
		if digit == 0 {
			q.toggle(cell)
			q.count--
		}
	}
}

// toggle takes a given out, or puts it back.
func (q *quarry) toggle(cell int) {
	at, digit := placeOf[cell], q.solution[cell]
	holding, bit := &q.holding[digit], uint32(1)<<(digit-1)
	q.givens[cell] ^= digit
	holding[byRow] ^= 1 << at.row
	holding[byColumn] ^= 1 << at.column
	holding[byBox] ^= 1 << at.box
	q.held[byRow][at.row] ^= bit
	q.held[byColumn][at.column] ^= bit
	q.held[byBox][at.box] ^= bit
	q.empty[byRow][at.row] ^= 1 << at.column
	q.empty[byColumn][at.column] ^= 1 << at.row
	q.empty[byBox][at.box] ^= 1 << at.inBox
}

// rivals returns the candidates of an empty cell, other than its true digit.
func (q *quarry) rivals(cell int) uint32 {
	at := placeOf[cell]
	return allNine &^ (q.held[byRow][at.row] | q.held[byColumn][at.column] | q.held[byBox][at.box] | 1<<(q.solution[cell]-1))
}

// isHiddenSingle reports whether an empty cell is the only place for its true
// digit in one of its houses.
func (q *quarry) isHiddenSingle(cell int) bool {
	// tripled turns the bits abc into aaabbbccc.
	tripled := func(three uint32) uint32 { return (three&1 | three&2<<2 | three&4<<4) * 7 }
	at, holding := placeOf[cell], &q.holding[q.solution[cell]]
	band, stack := at.box/3*3, at.box%3
	inRow := q.empty[byRow][at.row] &^ (holding[byColumn] | tripled(holding[byBox]>>band))
	inColumn := q.empty[byColumn][at.column] &^ (holding[byRow] | holding[byBox]>>stack&0o111*7)
	inBox := q.empty[byBox][at.box] &^ (tripled(holding[byRow]>>band) | holding[byColumn]>>(3*stack)&7*0o111)
	return min(inRow&(inRow-1), inColumn&(inColumn-1), inBox&(inBox-1)) == 0
}

// canSwap reports whether the empty cell's true digit and a rival can change
// places in a group of empty cells, which gives a second solution.
func (q *quarry) canSwap(cell int, rival uint8) bool {
	digit := q.solution[cell]
	todo, done := uint32(1)<<placeOf[cell].row, uint32(0) // rows, standing for the digit's cells
	for ; todo != 0; todo &^= done {
		row := bits.TrailingZeros32(todo)
		done |= 1 << row
		own := q.cellOf[digit][byRow][row]
		other := q.cellOf[rival][byRow][row]
		if q.givens[own]|q.givens[other] != 0 {
			return false
		}
		at := placeOf[other]
		todo |= 1<<placeOf[q.cellOf[digit][byColumn][at.column]].row | 1<<placeOf[q.cellOf[digit][byBox][at.box]].row
	}
	return true
}

// advance digs until it has taken out a cell that takes a search, and returns
// that cell, or -1 when no orbit is left.
func (q *quarry) advance(orbits [][]int) int {
digging:
	for len(q.order) > 0 {
		orbit := orbits[q.order[0]]
		if q.count-len(orbit) < q.floor {
			q.order, q.minimal = q.order[1:], false
			continue
		}
		for q.taken < len(orbit) {
			cell := orbit[q.taken]
			q.toggle(cell)
			q.taken++
			rivals := q.rivals(cell)
			if rivals == 0 || q.isHiddenSingle(cell) {
				continue
			}
			for ; rivals != 0; rivals &= rivals - 1 {
				if q.canSwap(cell, uint8(bits.TrailingZeros32(rivals)+1)) {
					q.keepOrbit(orbits)
					continue digging
				}
			}
			return cell
		}
		q.order, q.taken, q.count = q.order[1:], 0, q.count-len(orbit)
	}
	return -1
}

// keepOrbit puts back what is out of the current orbit, and passes on.
func (q *quarry) keepOrbit(orbits [][]int) {
	for _, cell := range orbits[q.order[0]][:q.taken] {
		q.toggle(cell)
	}
	q.order, q.taken = q.order[1:], 0
}

func digClassic(ctx context.Context, orbits [][]int, sites []site) ([]candidate, error) {
	quarries, active := make([]quarry, len(sites)), make([]*quarry, len(sites))
	for i := range sites {
		quarries[i].load(&sites[i])
		active[i] = &quarries[i]
	}
	jobs := make([]triads.Job, 0, len(sites))
	for len(active) > 0 {
		waiting := active[:0]
		jobs = jobs[:0]
		for _, q := range active {
			if cell := q.advance(orbits); cell >= 0 {
				waiting = append(waiting, q)
				jobs = append(jobs, triads.Job{Digits: q.givens, BarredCell: uint8(cell), BarredDigit: q.solution[cell]})
			}
		}
		active = waiting
		if err := triads.Count(ctx, kernel.Active(), jobs, 1); err != nil {
			return nil, err
		}
		for i, q := range active {
			if jobs[i].Count > 0 {
				q.keepOrbit(orbits)
			}
		}
	}
	candidates := make([]candidate, len(sites))
	for i := range quarries {
		candidates[i] = candidate{Puzzle{gridOf(sudoku.Classic(), quarries[i].givens[:]), sites[i].solution, quarries[i].minimal}, 1}
	}
	return candidates, nil
}
