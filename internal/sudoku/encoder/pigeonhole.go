package encoder

// Clause learning takes exponential time to see that 12 digits do not fit in 11
// cells. A bipartite matching sees it at once, so a search that has gone on for
// a while stops to try one for each house and each digit.

import (
	"math/bits"

	"github.com/karioki/karioki/internal/sudoku/geometry"
)

const positionsBeforeMatching = 1000

// isOvercrowded reports whether some house's cells cannot take different digits,
// or some digit's rows cannot take different columns.
func isOvercrowded(houses []geometry.House, candidates []uint32) bool {
	size := len(houses[0].Cells)
	choices := make([]uint32, size)
	for _, house := range houses {
		for place, cell := range house.Cells {
			choices[place] = candidates[cell]
		}
		if !canAllDiffer(choices) {
			return true
		}
	}
	for digit := range size {
		clear(choices)
		for cell, set := range candidates {
			choices[cell/size] |= set >> digit & 1 << (cell % size)
		}
		if !canAllDiffer(choices) {
			return true
		}
	}
	return false
}

// canAllDiffer reports whether each set can pick a bit of its own, by augmenting paths.
func canAllDiffer(sets []uint32) bool {
	var owner [maxSize]int
	var taken, tried uint32
	var pick func(set int) bool
	pick = func(set int) bool {
		for rest := sets[set]; rest&^tried != 0; {
			bit := bits.TrailingZeros32(rest &^ tried)
			tried |= 1 << bit
			if taken>>bit&1 == 0 || pick(owner[bit]) {
				owner[bit], taken = set, taken|1<<bit
				return true
			}
		}
		return false
	}
	for set := range sets {
		tried = 0
		if !pick(set) {
			return false
		}
	}
	return true
}

// isHopeless is asked at each position, and looks once.
func (w *workspace) isHopeless() bool {
	w.positions++
	return w.positions == positionsBeforeMatching && isOvercrowded(w.houses, w.candidates)
}
