package triads

import (
	"math/bits"

	"github.com/karioki/karioki/internal/sudoku/triads/layout"
)

// pushPortable copies the chosen lanes to the stored nodes from node on.
func (s *search) pushPortable(node int, chosen uint32) {
	for ; chosen != 0; chosen, node = chosen&(chosen-1), node+1 {
		lane := bits.TrailingZeros32(chosen) % layout.MaxLanes
		for word := range s.lanes {
			s.store[word][node] = s.lanes[word][lane]
		}
	}
}

// popPortable copies the stored nodes from node on to the chosen lanes.
func (s *search) popPortable(node int, chosen uint32) {
	for ; chosen != 0; chosen, node = chosen&(chosen-1), node+1 {
		lane := bits.TrailingZeros32(chosen) % layout.MaxLanes
		for word := range s.lanes {
			s.lanes[word][lane] = s.store[word][node]
		}
	}
}

// readGridsPortable makes a stored node of each job: a given leaves the other
// triads of its box.
func (s *search) readGridsPortable(jobs []Job, node int) {
	for i := range jobs {
		for b := range layout.Boxes {
			box := &layout.Boxes[b]
			cells := (*[21]uint8)(jobs[i].Digits[box.FirstCell:])
			given := func(cell int) uint16 { return 1 << (cells[cell] % 16) >> 1 }
			a, b, c := given(0), given(1), given(2)
			d, e, f := given(9), given(10), given(11)
			g, h, j := given(18), given(19), given(20)
			s.storeGivens(box.Own[0], node+i, a|b|c, d|e|f, g|h|j)
			s.storeGivens(box.Own[1], node+i, a|d|g, b|e|h, c|f|j)
		}
	}
}

func (s *search) storeGivens(word, node int, first, second, third uint16) {
	s.store[word][node] = layout.AllDigits &^ (second | third)
	s.store[word+1][node] = layout.AllDigits &^ (first | third)
	s.store[word+2][node] = layout.AllDigits &^ (first | second)
}

// spellGridsPortable writes the digits of n solved stored nodes to s.group.
func (s *search) spellGridsPortable(n, node int) {
	for i := range n {
		for b := range layout.Boxes {
			box := &layout.Boxes[b]
			down := (*[3][layout.StoreRow]uint16)(s.store[box.Own[1]:])
			left, middle, right := down[0][node+i], down[1][node+i], down[2][node+i]
			for row := range 3 {
				across, cells := s.store[box.Own[0]+row][node+i], s.group[i].Digits[box.FirstCell+9*row:][:3]
				cells[0], cells[1], cells[2] = uint8(bits.Len16(across&left)), uint8(bits.Len16(across&middle)), uint8(bits.Len16(across&right))
			}
		}
	}
}
