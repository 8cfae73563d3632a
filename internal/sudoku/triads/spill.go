package triads

// In a sparse grid all lanes dive at once, and each leaves a trail of nodes on
// the stack: far more than the store holds, which is sized for the cache. So the
// bottom of a full stack spills to the heap, and comes back when the stack runs
// low. The order of the nodes stays the same, and no lane ever waits for room.
//
// The stack is no higher than a few nodes for each lane and level of the search.
// Half the store moves at a time, so hundreds of pushes or pops lie between moves.

import (
	"slices"

	"github.com/karioki/karioki/internal/sudoku/triads/layout"
)

const (
	// fullHeight leaves room for one round's splits, and for the vector after them.
	fullHeight = solvedStart - 2*layout.MaxLanes

	spillBatch = fullHeight / 2
)

type spilledNode [layout.NodeWords]uint16

// balance leaves room on the stack for a round, and a node for each lane if there are that many.
func (s *search) balance() {
	if s.height > fullHeight {
		s.spill()
	} else if len(s.spilled) > 0 && s.height < layout.MaxLanes {
		s.unspill()
	}
}

func (s *search) spill() {
	s.spilled = slices.Grow(s.spilled, spillBatch)[:len(s.spilled)+spillBatch]
	nodes := s.spilled[len(s.spilled)-spillBatch:]
	for word := range s.store {
		row := s.store[word][:s.height]
		for i := range nodes {
			nodes[i][word] = row[i]
		}
		copy(row, row[spillBatch:])
	}
	s.height -= spillBatch
}

func (s *search) unspill() {
	kept := max(len(s.spilled)-spillBatch, 0)
	nodes := s.spilled[kept:]
	for word := range s.store {
		row := s.store[word][:]
		copy(row[len(nodes):], row[:s.height])
		for i := range nodes {
			row[i] = nodes[i][word]
		}
	}
	s.spilled, s.height = s.spilled[:kept], s.height+len(nodes)
}
