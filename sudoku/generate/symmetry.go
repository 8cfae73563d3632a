package generate

import (
	"fmt"
	"slices"
)

// A Symmetry constrains where the givens stand, not their digits.
type Symmetry string

// The symmetries. The zero Symmetry is None.
const (
	None      Symmetry = "none"
	Rotate180 Symmetry = "rotate180" // a half turn
	Rotate90  Symmetry = "rotate90"  // a quarter turn
	Mirror    Symmetry = "mirror"    // left to right
	Diagonal  Symmetry = "diagonal"  // in the diagonal through r1c1
	Full      Symmetry = "full"      // every turn and mirror of the square
)

// orbits parts the cells into the sets that are given or empty together.
func (s Symmetry) orbits(size int) (orbits [][]int, err error) {
	at := func(row, column int) int { return row*size + column }
	for cell := range size * size {
		row, column := cell/size, cell%size
		low, right := size-1-row, size-1-column
		orbit := []int{cell}
		switch s {
		case "", None:
		case Rotate180:
			orbit = append(orbit, at(low, right))
		case Rotate90:
			orbit = append(orbit, at(low, right), at(column, low), at(right, row))
		case Mirror:
			orbit = append(orbit, at(row, right))
		case Diagonal:
			orbit = append(orbit, at(column, row))
		case Full:
			orbit = append(orbit, at(low, right), at(column, low), at(right, row), at(row, right), at(low, column), at(column, row), at(right, low))
		default:
			return nil, fmt.Errorf("unknown symmetry %.40q; try none, rotate180, rotate90, mirror, diagonal or full", s)
		}
		slices.Sort(orbit)
		if orbit[0] == cell {
			orbits = append(orbits, slices.Compact(orbit))
		}
	}
	return orbits, nil
}
