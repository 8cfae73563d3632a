package triads

// In a sparse grid the rules can miss a contradiction, such as three cells with
// two digits between them, while the search splits elsewhere for years. So a
// search that has long found nothing asks the clause-learning solver which of
// its nodes are barren. That solver only removes nodes; it counts none.

import (
	"context"
	"errors"
	"math/bits"

	"github.com/karioki/karioki/internal/sat"
	"github.com/karioki/karioki/internal/sudoku/encoder"
	"github.com/karioki/karioki/internal/sudoku/geometry"
	"github.com/karioki/karioki/internal/sudoku/triads/layout"
)

// patience counts the lane rounds since the last solution or new job. Each
// time they double, the search prunes with an effort that grows with them. So
// pruning adds little to a puzzle that is merely hard, yet ends any stall.
type patience struct{ used, allowed int64 }

// fullPatience lasts a millisecond: several times what the hardest known
// puzzles take, unless they have pencil marks.
var fullPatience = patience{allowed: 1 << 14}

// effort is in clause learning's dead ends, which cost some 200 lane rounds each.
func (p patience) effort() int { return int(min(p.used>>12, 1<<30)) }

// prune removes the barren nodes from the lanes and from the top of the stack.
func (s *search) prune(ctx context.Context, effort int) error {
	for live := s.live; live != 0; live &= live - 1 {
		lane := bits.TrailingZeros32(live)
		barren, err := s.isBarren(ctx, &effort, func(word int) uint16 { return s.lanes[word][lane] })
		if err != nil {
			return err
		}
		if barren {
			s.live &^= 1 << lane
		} else if effort == 0 {
			return nil
		}
	}
	for s.balance(); s.height > 0; s.balance() {
		if barren, err := s.isBarren(ctx, &effort, func(word int) uint16 { return s.store[word][s.height-1] }); !barren || err != nil {
			return err
		}
		s.height--
	}
	return nil
}

// isBarren answers false if the effort runs out.
func (s *search) isBarren(ctx context.Context, effort *int, node func(word int) uint16) (bool, error) {
	puzzle := encoder.Puzzle{Geometry: geometry.Classic, Allowed: make([]uint32, 81), Effort: effort}
	for cell := range puzzle.Allowed {
		row, column := cell/9, cell%9
		own := layout.BoxAt(row/3, column/3).Own
		puzzle.Allowed[cell] = uint32(node(own[0]+row%3) & node(own[1]+column%3))
		if s.marked {
			puzzle.Allowed[cell] &= uint32(s.marks[cell])
		}
	}
	count, _, err := puzzle.Count(ctx, 1)
	if errors.Is(err, sat.ErrEffort) {
		return false, nil
	}
	return count == 0, err
}
