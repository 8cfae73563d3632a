package triads

// The portable kernel: four lanes in a uint64. A lane's digits take bits 0 to
// 8, so a carry into bit 9 can test it without touching its neighbour.

import (
	"math/bits"
	"unsafe"

	"github.com/karioki/karioki/internal/sudoku/triads/layout"
)

const (
	portableLanes = 4
	fourLanes     = 1<<portableLanes - 1
	eachLane      = 0x0001_0001_0001_0001
	allDigits     = layout.AllDigits * eachLane
	carries       = allDigits + eachLane
)

// A wordRow is a laneRow seen as words; only the first is used.
type wordRow = [layout.MaxLanes / portableLanes]uint64

// wordRows returns the rows of the four lanes from first on.
func (s *search) wordRows(first int) *[layout.NodeWords]wordRow {
	return (*[layout.NodeWords]wordRow)(unsafe.Pointer(&s.lanes[0][first]))
}

// whereAny returns all digits in the lanes of x that have any, else none.
func whereAny(x uint64) uint64 {
	carry := (x + allDigits) & carries
	return carry - carry>>9
}

// withoutLowest takes the lowest digit from each lane.
func withoutLowest(x uint64) uint64 { return x & (x + allDigits) }

// lanesWith returns a bit for each lane of x that is not 0.
func lanesWith(x uint64) (lanes uint32) {
	for lane, word := range (*[portableLanes]uint16)(unsafe.Pointer(&x)) {
		lanes |= (uint32(word) + 0xFFFF) >> 16 << lane
	}
	return lanes
}

// propagatePortable makes two passes over the lanes. A dead lane has no
// solution. A solved one that is not dead is one. A stalled one changed little.
func (s *search) propagatePortable() (dead, solved, stalled uint32) {
	var marks *Marks
	if s.marked {
		marks = &s.marks
	}
	for first := 0; first < s.width; first += portableLanes {
		fourDead, fourSolved, fourStalled := propagateFour(s.wordRows(first), marks)
		dead, solved, stalled = dead|fourDead<<first, solved|fourSolved<<first, stalled|fourStalled<<first
	}
	return dead, solved, stalled
}

func propagateFour(rows *[layout.NodeWords]wordRow, marks *Marks) (dead, solved, stalled uint32) {
	var f findings
	for _, first := range [...]bool{true, false} {
		f = findings{covered: allDigits, settled: allDigits, filled: carries}
		for i := range layout.Boxes {
			f.filterBox(rows, &layout.Boxes[i], marks, first)
		}
	}
	const pastLimit = (0x200 - layout.StallLimit - 1) * eachLane
	unsolved, changing := lanesWith(f.settled^allDigits), lanesWith((f.changed+pastLimit)&carries)
	return lanesWith(f.covered ^ allDigits | f.filled ^ carries), fourLanes &^ unsolved, fourLanes &^ changing
}

// findings accumulate over a pass.
type findings struct {
	covered uint64 // digits that have a place in every box
	settled uint64 // digits that have a cell to themselves in every box
	filled  uint64 // bit 9: every cell has a candidate
	changed uint64 // counts row triads
}

func (f *findings) filterBox(rows *[layout.NodeWords]wordRow, box *layout.Box, marks *Marks, fill bool) {
	across, down := (*[3]wordRow)(rows[box.Own[0]:]), (*[3]wordRow)(rows[box.Own[1]:])
	r0, r1, r2 := fitChute(across, (*[3]wordRow)(rows[box.Others[0][0]:]), (*[3]wordRow)(rows[box.Others[0][1]:]))
	c0, c1, c2 := fitChute(down, (*[3]wordRow)(rows[box.Others[1][0]:]), (*[3]wordRow)(rows[box.Others[1][1]:]))
	looseAcross, _ := spread(r0, r1, r2)
	looseDown, _ := spread(c0, c1, c2)
	if fill {
		r0, r1, r2 = fillTriad(r0, looseAcross), fillTriad(r1, looseAcross), fillTriad(r2, looseAcross)
		c0, c1, c2 = fillTriad(c0, looseDown), fillTriad(c1, looseDown), fillTriad(c2, looseDown)
	}
	loose := looseAcross | looseDown

	// By triad: all its cells' digits, and those of its one-digit cells.
	var held, alone [3]uint64
	var held0, held1, held2, alone0, alone1, alone2 uint64
	for i, row := range [3]uint64{r0, r1, r2} {
		cell0, cell1, cell2 := row&c0, row&c1, row&c2
		if marks != nil {
			m := marks[box.FirstCell+9*i:][:3]
			cell0, cell1, cell2 = cell0&(uint64(m[0])*eachLane), cell1&(uint64(m[1])*eachLane), cell2&(uint64(m[2])*eachLane)
		}
		cell0, single0 := filterCell(cell0, loose)
		cell1, single1 := filterCell(cell1, loose)
		cell2, single2 := filterCell(cell2, loose)
		f.filled &= (cell0 + allDigits) & (cell1 + allDigits) & (cell2 + allDigits)
		held[i], alone[i] = cell0|cell1|cell2, single0|single1|single2
		held0, held1, held2 = held0|cell0, held1|cell1, held2|cell2
		alone0, alone1, alone2 = alone0|single0, alone1|single1, alone2|single2
	}
	down[0][0], down[1][0], down[2][0] = held0&^(alone1|alone2), held1&^(alone0|alone2), held2&^(alone0|alone1)
	r0, r1, r2 = held[0]&^(alone[1]|alone[2]), held[1]&^(alone[0]|alone[2]), held[2]&^(alone[0]|alone[1])
	if !fill {
		settled := alone0 | alone1 | alone2
		f.settled &= settled
		f.covered &= loose | settled
		f.changed += (differs(r0, across[0][0]) + differs(r1, across[1][0]) + differs(r2, across[2][0])) >> 9
	}
	across[0][0], across[1][0], across[2][0] = r0, r1, r2
}

// differs sets bit 9 in the lanes where a is not b.
func differs(a, b uint64) uint64 { return (a ^ b + allDigits) & carries }

func fitChute(own, a, b *[3]wordRow) (first, second, third uint64) {
	return own[0][0] & (a[1][0]&b[2][0] | a[2][0]&b[1][0]),
		own[1][0] & (a[0][0]&b[2][0] | a[2][0]&b[0][0]),
		own[2][0] & (a[0][0]&b[1][0] | a[1][0]&b[0][0])
}

func fillTriad(triad, loose uint64) uint64 {
	return triad &^ (loose & whereAny(withoutLowest(withoutLowest(triad&^loose))))
}

// filterCell applies hidden singles. single is the cell if it has one digit.
func filterCell(candidates, loose uint64) (cell, single uint64) {
	cell = candidates &^ (loose & whereAny(candidates&^loose))
	return cell, cell &^ whereAny(withoutLowest(cell))
}

// spread returns the digits that are in two or more of a box's triads, and
// those in all three.
func spread[Word uint16 | uint64](a, b, c Word) (loose, wide Word) {
	return a&b | (a|b)&c, a & b & c
}

// planSplitsPortable sets s.plans for at least the chosen lanes, and returns
// those that have a loose digit. It takes the first chute with the fewest.
func (s *search) planSplitsPortable(chosen uint32) (possible uint32) {
	for first := 0; first < s.width; first += portableLanes {
		possible |= s.planFourSplits(first, chosen>>first&fourLanes) << first
	}
	return possible
}

func (s *search) planFourSplits(first int, chosen uint32) (possible uint32) {
	rows := s.wordRows(first)
	var loose [layout.Chutes]uint64
	for box := 0; box < layout.Triads; box += 3 {
		inBox, _ := spread(rows[box][0], rows[box+1][0], rows[box+2][0])
		loose[box/9] |= inBox
	}
	byLane := (*[layout.Chutes][portableLanes]uint16)(unsafe.Pointer(&loose))
	for ; chosen != 0; chosen &= chosen - 1 {
		lane, best := bits.TrailingZeros32(chosen)%portableLanes, ^uint(0)
		for chute := range byLane {
			best = min(best, uint(8*(bits.OnesCount16(byLane[chute][lane])-1)+chute))
		}
		if byLane[best%8][lane] != 0 {
			s.planSplit(first+lane, 9*int(best%8))
			possible |= 1 << lane
		}
	}
	return possible
}

// planSplit picks a loose digit of the chute that starts at that word, the first
// box where it is loose, and its first triad there.
func (s *search) planSplit(lane, word int) {
	chute := (*[9]laneRow)(s.lanes[word:])
	loose0, wide0 := spread(chute[0][lane], chute[1][lane], chute[2][lane])
	loose1, wide1 := spread(chute[3][lane], chute[4][lane], chute[5][lane])
	loose2, wide2 := spread(chute[6][lane], chute[7][lane], chute[8][lane])

	// A digit that no box has in all three triads has two ways through the
	// chute, so both halves settle it.
	digits := loose0 | loose1 | loose2
	if twoWays := digits &^ (wide0 | wide1 | wide2); twoWays != 0 {
		digits = twoWays
	}
	digit := digits & -digits

	// Arithmetic, since a branch here would be mispredicted half the time.
	lacks := func(digits uint16) int { return int((uint32(digits&digit) - 1) >> 31) }
	box := word + 3*(lacks(loose0)+lacks(loose0|loose1))
	s.plans.digit[lane], s.plans.box[lane], s.plans.line[lane] = digit, uint16(box), uint16(lacks(s.lanes[box][lane]))
}
