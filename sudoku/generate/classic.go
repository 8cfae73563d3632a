package generate

// Classic puzzles are dug many at once, so that their searches fill the vector
// lanes. Each round, every digger goes on until it meets a given that takes a
// search, and the searches are run together. Most givens take none:
//
//   - one can go if the others make it a naked or hidden single;
//   - one must stay if it alone keeps two digits from being swapped in a group of
//     cells.

import (
	"context"
	"math/bits"

	"github.com/karioki/karioki/internal/sudoku/dispatch"
	"github.com/karioki/karioki/internal/sudoku/geometry"
	"github.com/karioki/karioki/sudoku"
)

const (
	classicCells = 81
	allNine      = 1<<9 - 1
)

// A place is a cell's houses, and its position in its box.
type place struct{ row, column, box, inBox uint8 }

var placeOf = func() (places [classicCells]place) {
	for _, box := range geometry.Classic.HousesOfKind(geometry.Box) {
		for inBox, cell := range box.Cells {
			places[cell] = place{uint8(cell / 9), uint8(cell % 9), uint8(box.Index), uint8(inBox)}
		}
	}
	return places
}()

// The kinds of house index the tables of a digger.
const (
	byRow = iota
	byColumn
	byBox
)

// A digger holds a classic puzzle while it is dug. Its sets have nine bits.
type digger struct {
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

func (d *digger) load(from *draft) {
	*d = digger{order: from.order, count: classicCells, floor: from.floor, minimal: true}
	from.solution.AppendDigits(d.solution[:0])
	d.givens = d.solution
	for i := range 9 {
		d.holding[i+1] = [3]uint32{allNine, allNine, allNine}
		d.held[byRow][i], d.held[byColumn][i], d.held[byBox][i] = allNine, allNine, allNine
	}
	for cell, digit := range d.solution {
		at, cells := placeOf[cell], &d.cellOf[digit]
		cells[byRow][at.row], cells[byColumn][at.column], cells[byBox][at.box] = uint8(cell), uint8(cell), uint8(cell)
	}
	for cell, digit := range from.puzzle.AppendDigits(make([]uint8, 0, classicCells)) {
		if digit == 0 {
			d.toggle(cell)
			d.count--
		}
	}
}

// toggle takes a given out, or puts it back.
func (d *digger) toggle(cell int) {
	at, digit := placeOf[cell], d.solution[cell]
	holding, bit := &d.holding[digit], uint32(1)<<(digit-1)
	d.givens[cell] ^= digit
	holding[byRow] ^= 1 << at.row
	holding[byColumn] ^= 1 << at.column
	holding[byBox] ^= 1 << at.box
	d.held[byRow][at.row] ^= bit
	d.held[byColumn][at.column] ^= bit
	d.held[byBox][at.box] ^= bit
	d.empty[byRow][at.row] ^= 1 << at.column
	d.empty[byColumn][at.column] ^= 1 << at.row
	d.empty[byBox][at.box] ^= 1 << at.inBox
}

// rivals returns the candidates of an empty cell, other than its true digit.
func (d *digger) rivals(cell int) uint32 {
	at := placeOf[cell]
	return allNine &^ (d.held[byRow][at.row] | d.held[byColumn][at.column] | d.held[byBox][at.box] | 1<<(d.solution[cell]-1))
}

// isHiddenSingle reports whether an empty cell is the only place for its true
// digit in one of its houses.
func (d *digger) isHiddenSingle(cell int) bool {
	// tripled turns the bits abc into aaabbbccc.
	tripled := func(three uint32) uint32 { return (three&1 | three&2<<2 | three&4<<4) * 7 }
	at, holding := placeOf[cell], &d.holding[d.solution[cell]]
	band, stack := at.box/3*3, at.box%3
	inRow := d.empty[byRow][at.row] &^ (holding[byColumn] | tripled(holding[byBox]>>band))
	inColumn := d.empty[byColumn][at.column] &^ (holding[byRow] | holding[byBox]>>stack&0o111*7)
	inBox := d.empty[byBox][at.box] &^ (tripled(holding[byRow]>>band) | holding[byColumn]>>(3*stack)&7*0o111)
	return min(inRow&(inRow-1), inColumn&(inColumn-1), inBox&(inBox-1)) == 0
}

// canSwap reports whether the empty cell's true digit and a rival can change
// places in a group of empty cells, which gives a second solution.
func (d *digger) canSwap(cell int, rival uint8) bool {
	digit := d.solution[cell]
	todo, done := uint32(1)<<placeOf[cell].row, uint32(0) // rows, standing for the digit's cells
	for ; todo != 0; todo &^= done {
		row := bits.TrailingZeros32(todo)
		done |= 1 << row
		own := d.cellOf[digit][byRow][row]
		other := d.cellOf[rival][byRow][row]
		if d.givens[own]|d.givens[other] != 0 {
			return false
		}
		at := placeOf[other]
		todo |= 1<<placeOf[d.cellOf[digit][byColumn][at.column]].row | 1<<placeOf[d.cellOf[digit][byBox][at.box]].row
	}
	return true
}

// advance digs until it has taken out a cell that takes a search, and returns
// that cell, or -1 when no orbit is left.
func (d *digger) advance(orbits [][]int) int {
digging:
	for len(d.order) > 0 {
		orbit := orbits[d.order[0]]
		if d.count-len(orbit) < d.floor {
			d.order, d.minimal = d.order[1:], false
			continue
		}
		for d.taken < len(orbit) {
			cell := orbit[d.taken]
			d.toggle(cell)
			d.taken++
			rivals := d.rivals(cell)
			if rivals == 0 || d.isHiddenSingle(cell) {
				continue
			}
			for ; rivals != 0; rivals &= rivals - 1 {
				if d.canSwap(cell, uint8(bits.TrailingZeros32(rivals)+1)) {
					d.keepOrbit(orbits)
					continue digging
				}
			}
			return cell
		}
		d.order, d.taken, d.count = d.order[1:], 0, d.count-len(orbit)
	}
	return -1
}

// keepOrbit puts back what is out of the current orbit, and passes on.
func (d *digger) keepOrbit(orbits [][]int) {
	for _, cell := range orbits[d.order[0]][:d.taken] {
		d.toggle(cell)
	}
	d.order, d.taken = d.order[1:], 0
}

func digClassic(ctx context.Context, orbits [][]int, drafts []draft) ([]candidate, error) {
	diggers, active := make([]digger, len(drafts)), make([]*digger, len(drafts))
	for i := range drafts {
		diggers[i].load(&drafts[i])
		active[i] = &diggers[i]
	}
	jobs := make([]dispatch.Job, 0, len(drafts))
	for len(active) > 0 {
		waiting := active[:0]
		jobs = jobs[:0]
		for _, d := range active {
			if cell := d.advance(orbits); cell >= 0 {
				waiting = append(waiting, d)
				jobs = append(jobs, dispatch.Job{Digits: d.givens, BarredCell: uint8(cell), BarredDigit: d.solution[cell]})
			}
		}
		active = waiting
		if err := dispatch.CountJobs(ctx, jobs, 1); err != nil {
			return nil, err
		}
		for i, d := range active {
			if jobs[i].Count > 0 {
				d.keepOrbit(orbits)
			}
		}
	}
	candidates := make([]candidate, len(drafts))
	for i := range diggers {
		candidates[i] = candidate{Puzzle{gridOf(sudoku.Classic(), diggers[i].givens[:]), drafts[i].solution, diggers[i].minimal}, 1}
	}
	return candidates, nil
}
