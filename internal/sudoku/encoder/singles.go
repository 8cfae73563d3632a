package encoder

// Singles are placed house by house, round and round, until every house has been
// seen since the last change. A visit reads each of its cells once or twice.

import (
	"slices"

	"github.com/karioki/karioki/internal/sudoku/geometry"
)

// RefutedBySingles reports whether singles alone show that there is no solution.
func (p Puzzle) RefutedBySingles() bool {
	return !placeSingles(p.Geometry.Houses(), slices.Clone(p.Allowed))
}

// placeSingles applies naked and hidden singles to each cell's candidates until
// nothing changes. It reports false on a contradiction. Afterwards no cell has
// a candidate that is the only one of a peer.
func placeSingles(houses []geometry.House, candidates []uint32) bool {
	allDigits := uint32(1)<<len(houses[0].Cells) - 1
	for h, quiet := 0, 0; quiet < len(houses); h, quiet = h+1, quiet+1 {
		if h == len(houses) {
			h = 0
		}
		var placed, once, twice uint32
		for _, cell := range houses[h].Cells {
			set := candidates[cell]
			if atMostOne(set) {
				if set == 0 || placed&set != 0 {
					return false
				}
				placed |= set
			}
			twice |= once & set
			once |= set
		}
		if once != allDigits {
			return false
		}
		hidden := once &^ twice &^ placed
		if hidden|placed&twice == 0 {
			continue
		}
		for _, cell := range houses[h].Cells {
			switch set := candidates[cell]; {
			case set&hidden != 0:
				if !atMostOne(set & hidden) {
					return false
				}
				candidates[cell] = set & hidden
			case !atMostOne(set):
				candidates[cell] = set &^ placed
			}
		}
		quiet = -1
	}
	return true
}
