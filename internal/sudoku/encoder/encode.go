package encoder

// Each candidate of an open cell is a variable. So is "digit d lies in segment
// s", where a segment is the part of a line (a row, column or diagonal) inside
// one region. Exactly one literal is true in each of these groups:
//
//	a cell              its candidates
//	a segment and digit its cells' candidates, and "not in this segment"
//	a line and digit    its segments
//	a region and digit  its segments of rows; again, of columns; and so on
//
// Unit propagation on them finds singles and locked candidates, and learnt
// clauses can speak of whole segments, which keeps them short. The idea of
// segment variables is from tdoku's triads. Only what singles leave open is
// encoded, so the cost is linear in the candidates.

import (
	"math/bits"
	"slices"

	"github.com/karioki/karioki/internal/sat"
	"github.com/karioki/karioki/internal/sudoku/geometry"
)

type encoding struct {
	solver     sat.Solver
	houses     []geometry.House
	size       int
	candidates []uint32      // by cell, after singles
	firstOf    []sat.Literal // by open cell: that of its lowest candidate; the rest follow
	cellOf     []int         // by choice
	ordered    []bool        // by cell: it is where twins are put in order
	regionOf   []uint8       // by cell
	covered    []bool        // by cell: it lies in a line of the current layer

	inLine   [maxSize][]sat.Literal          // by digit
	inRegion [maxSize][maxSize][]sat.Literal // by region and digit
}

// encode loads the puzzle into the solver. It reports false if singles alone
// refute it.
func (e *encoding) encode(p Puzzle) bool {
	e.houses, e.size = p.Geometry.Houses(), p.Geometry.Size()
	e.candidates = append(e.candidates[:0], p.Allowed...)
	if !placeSingles(e.houses, e.candidates) {
		return false
	}
	e.solver.Reset()
	e.encodeCells()
	if len(e.cellOf) == 0 {
		return true
	}
	e.regionOf = p.Geometry.Regions()
	e.encodeLayer(geometry.Row, e.houses)
	e.encodeLayer(geometry.Column, e.houses)
	for h, house := range e.houses {
		if house.Kind == geometry.Diagonal { // they may cross, so each is a layer
			e.encodeLayer(house.Kind, e.houses[h:h+1])
		}
	}
	return true
}

// open returns the candidates of a cell that has several, or else none.
func (e *encoding) open(cell int) uint32 {
	if atMostOne(e.candidates[cell]) {
		return 0
	}
	return e.candidates[cell]
}

// holds returns the literal for a candidate of an open cell. Digits count from
// 0 here.
func (e *encoding) holds(cell, digit int) sat.Literal {
	return e.firstOf[cell] + 2*sat.Literal(bits.OnesCount32(e.candidates[cell]&(1<<digit-1)))
}

func (e *encoding) encodeCells() {
	e.firstOf, e.cellOf = zeroed(e.firstOf, len(e.candidates)), e.cellOf[:0]
	for cell := range e.candidates {
		if set := e.open(cell); set != 0 {
			e.firstOf[cell] = e.solver.AddChoice(bits.OnesCount32(set))
			e.cellOf = append(e.cellOf, cell)
		}
	}
}

// encodeLayer encodes those of the houses that are of one kind, which must share
// no cell, and the regions as they cut them.
func (e *encoding) encodeLayer(kind geometry.Kind, houses []geometry.House) {
	e.covered = zeroed(e.covered, len(e.candidates))
	for _, house := range houses {
		if house.Kind == kind {
			e.encodeLine(house.Cells)
		}
	}
	for cell, covered := range e.covered {
		for rest := e.open(cell); rest != 0 && !covered; rest &= rest - 1 {
			digit := bits.TrailingZeros32(rest)
			group := &e.inRegion[e.regionOf[cell]][digit]
			*group = append(*group, e.holds(cell, digit))
		}
	}
	for region := range e.size {
		e.flush(e.inRegion[region][:e.size])
	}
}

func (e *encoding) encodeLine(line []int) {
	var regions uint32
	var placesIn [maxSize]uint32 // by region: its open cells, as places in the line
	var placesOf [maxSize]uint32 // by digit
	var digitsIn [maxSize]uint32 // by region
	for place, cell := range line {
		e.covered[cell] = true
		for rest := e.open(cell); rest != 0; rest &= rest - 1 {
			placesOf[bits.TrailingZeros32(rest)] |= 1 << place
		}
		region := e.regionOf[cell]
		regions |= 1 << region
		placesIn[region] |= 1 << place
		digitsIn[region] |= e.open(cell)
	}
	for ; regions != 0; regions &= regions - 1 {
		region := bits.TrailingZeros32(regions)
		for rest := digitsIn[region]; rest != 0; rest &= rest - 1 {
			digit := bits.TrailingZeros32(rest)
			inSegment := e.encodeSegment(line, placesIn[region]&placesOf[digit], digit)
			e.inLine[digit] = append(e.inLine[digit], inSegment)
			e.inRegion[region][digit] = append(e.inRegion[region][digit], inSegment)
		}
	}
	e.flush(e.inLine[:e.size])
}

// encodeSegment returns the literal for "digit is at one of these places".
func (e *encoding) encodeSegment(line []int, places uint32, digit int) sat.Literal {
	if atMostOne(places) {
		return e.holds(line[bits.TrailingZeros32(places)], digit)
	}
	inSegment := e.solver.AddVariable()
	group := append(make([]sat.Literal, 0, maxSize+1), inSegment.Not())
	for ; places != 0; places &= places - 1 {
		group = append(group, e.holds(line[bits.TrailingZeros32(places)], digit))
	}
	e.solver.AddGroup(group)
	return inSegment
}

// flush adds and empties one house's groups. An empty one is a placed digit.
func (e *encoding) flush(byDigit [][]sat.Literal) {
	for digit, group := range byDigit {
		if len(group) > 0 {
			e.solver.AddGroup(group)
			byDigit[digit] = group[:0]
		}
	}
}

// orderTwins makes digits that have the same candidate cells appear in
// ascending order in one house, and returns how many solutions each that is
// left stands for. Otherwise refuting an empty jigsaw would repeat its proof
// for every relabelling.
func (e *encoding) orderTwins() (weight uint64) {
	weight, e.ordered = 1, zeroed(e.ordered, len(e.candidates))
	for rest := uint32(1)<<e.size - 1; rest != 0; {
		lowest := rest & -rest
		twins := rest
		for _, set := range e.candidates {
			if set&lowest == 0 {
				set = ^set
			}
			twins &= set
			if twins == lowest {
				break
			}
		}
		rest &^= twins
		for n := bits.OnesCount32(twins); n > 1; n-- {
			weight = saturatingProduct(weight, uint64(n))
		}
		if twins != lowest {
			e.orderDigits(twins)
		}
	}
	return weight
}

func (e *encoding) orderDigits(twins uint32) {
	var tightest []int
	for _, house := range e.houses {
		cells := slices.DeleteFunc(slices.Clone(house.Cells), func(cell int) bool { return e.candidates[cell]&twins == 0 })
		if tightest == nil || len(cells) <= len(tightest) {
			tightest = cells
		}
	}
	for ; !atMostOne(twins); twins &= twins - 1 {
		lower, higher := bits.TrailingZeros32(twins), bits.TrailingZeros32(twins&(twins-1))
		var lowerIsEarlier []sat.Literal
		for _, cell := range tightest {
			e.ordered[cell] = true
			e.solver.AddClause(append(lowerIsEarlier, e.holds(cell, higher).Not()))
			lowerIsEarlier = append(lowerIsEarlier, e.holds(cell, lower))
		}
	}
}

// appendSolution appends each cell's digit while the solver rests on a solution.
func (e *encoding) appendSolution(digits []uint8) []uint8 {
	for cell, set := range e.candidates {
		for l := e.firstOf[cell]; !atMostOne(set) && !e.solver.IsTrue(l); l += 2 {
			set &= set - 1
		}
		digits = append(digits, uint8(bits.TrailingZeros32(set)+1))
	}
	return digits
}
