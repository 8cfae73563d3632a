//go:build !purego

package triads

import (
	"math/bits"

	"github.com/karioki/karioki/internal/kernel"
)

// Each method has its description on its portable twin.

func lanesOf(k kernel.Kernel) int {
	return [...]int{kernel.Portable: portableLanes, kernel.AVX2: 16, kernel.AVX512: 32}[k]
}

func (s *search) propagate() (dead, solved, stalled uint32) {
	switch {
	case s.kernel == kernel.AVX512 && s.marked:
		return propagateMarkedAVX512(&s.lanes[0][0], &s.scratch[0][0], &s.marks[0])
	case s.kernel == kernel.AVX2 && s.marked:
		return propagateMarkedAVX2(&s.lanes[0][0], &s.scratch[0][0], &s.marks[0])
	case s.kernel == kernel.AVX512:
		return propagateAVX512(&s.lanes[0][0], &s.scratch[0][0])
	case s.kernel == kernel.AVX2:
		return propagateAVX2(&s.lanes[0][0], &s.scratch[0][0])
	}
	return s.propagatePortable()
}

func (s *search) planSplits(chosen uint32) (possible uint32) {
	switch s.kernel {
	case kernel.AVX512:
		return planSplitsAVX512(&s.lanes[0][0], &s.plans.digit[0])
	case kernel.AVX2:
		return planSplitsAVX2(&s.lanes[0][0], &s.plans.digit[0])
	}
	return s.planSplitsPortable(chosen)
}

func (s *search) push(node int, chosen uint32) {
	switch s.kernel {
	case kernel.AVX512:
		pushAVX512(&s.lanes[0][0], s.vectorAt(node), uint64(chosen))
	case kernel.AVX2:
		if low := chosen & 0xFF; bits.OnesCount32(chosen) > 8 { // it moves eight at most
			pushAVX2(&s.lanes[0][0], s.vectorAt(node), uint64(low))
			node, chosen = node+bits.OnesCount32(low), chosen&^low
		}
		pushAVX2(&s.lanes[0][0], s.vectorAt(node), uint64(chosen))
	default:
		s.pushPortable(node, chosen)
	}
}

func (s *search) pop(node int, chosen uint32) {
	switch s.kernel {
	case kernel.AVX512:
		popAVX512(&s.lanes[0][0], s.vectorAt(node), uint64(chosen))
	case kernel.AVX2:
		if low := chosen & 0xFF; bits.OnesCount32(chosen) > 8 { // it moves eight at most
			popAVX2(&s.lanes[0][0], s.vectorAt(node), uint64(low))
			node, chosen = node+bits.OnesCount32(low), chosen&^low
		}
		popAVX2(&s.lanes[0][0], s.vectorAt(node), uint64(chosen))
	default:
		s.popPortable(node, chosen)
	}
}

func (s *search) readGrids(jobs *group, n, node int) {
	if s.kernel == kernel.Portable || n == 1 { // a whole group costs more than one grid in Go
		s.readGridsPortable(jobs[:n], node)
	} else {
		readGridsAVX2(&jobs[0].Digits[0], s.vectorAt(node))
	}
}

func (s *search) spellGrids(n, node int) {
	if s.kernel == kernel.Portable || n == 1 {
		s.spellGridsPortable(n, node)
	} else {
		spellGridsAVX2(&s.group[0].Digits[0], s.vectorAt(node))
	}
}

// vectorAt returns the first word of a stored node, having checked that a whole
// vector from there lies within the row.
func (s *search) vectorAt(node int) *uint16 { return &(*laneRow)(s.store[0][node:])[0] }
