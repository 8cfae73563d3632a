package triads

import (
	"math/bits"

	"github.com/karioki/karioki/internal/sudoku/triads/layout"
)

// plans says, by lane, how to split a node.
type plans struct {
	digit laneRow // as a set
	box   laneRow // the word of the first of three triads
	line  laneRow // which of them, 0 or 1, the digit is tried in
}

// split halves the node in each stalled lane. The lane keeps the half with a
// digit confined to one triad; the stack gets the half without it there. A node
// with no loose digit stays: the next round finds it solved or dead.
func (s *search) split(stalled uint32) {
	stalled &= s.planSplits(stalled)
	if stalled == 0 {
		return
	}
	node := s.height
	s.push(node, stalled)
	s.height += bits.OnesCount32(stalled)
	for ; stalled != 0; stalled, node = stalled&(stalled-1), node+1 {
		lane := bits.TrailingZeros32(stalled) % layout.MaxLanes
		digit, box, line := s.plans.digit[lane], int(s.plans.box[lane]), int(s.plans.line[lane])
		s.store[box+line][node] &^= digit
		s.lanes[box+1-line][lane] &^= digit
		s.lanes[box+2][lane] &^= digit
	}
}
