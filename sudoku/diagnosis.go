package sudoku

import (
	"fmt"
	"slices"
	"strings"
)

// A Diagnosis says what is wrong with a puzzle and how to mend it. Lists are in
// the order of their cells, and no machine or kernel changes any field.
type Diagnosis struct {
	Puzzle Grid
	Status Status

	// Solution is the only solution or, for [Multiple], one of them.
	Solution Grid

	// Clashes are those of an [Invalid] puzzle.
	Clashes []Clash

	// DeadEnd is set for [None] if the cause shows without any search.
	DeadEnd *DeadEnd

	// Conflict holds, for [None] and [Invalid], cells whose givens or pencil marks
	// cannot stand together, though they can if any one goes. It is empty for
	// a shape that has no solution at all.
	Conflict []int

	// Repairs are all the ways to leave exactly one solution by changing one
	// cell of the Conflict: the likely typos. For [Multiple], [Check] lists those
	// that fill one empty cell, if it counts at most 1000 solutions.
	Repairs []Repair

	// Other is a second solution, and Differences are the cells where it is
	// unlike Solution.
	Other       Grid
	Differences []int

	// Count is the number of solutions, or a lower bound if AtLeast is set.
	Count   uint64
	AtLeast bool

	// Additions are empty cells that together, filled as in Completion, leave
	// it as the only solution. [Check] sets both for [Multiple].
	Additions  []int
	Completion Grid

	// Spare holds the givens of a [Unique] puzzle of which any one can go and
	// leave it unique. [Check] sets it; if it is empty the puzzle is minimal.
	Spare []int

	// Partial is true if some searches were too hard and were given up, as can
	// happen on large grids. All that is listed is still true, but Conflict and
	// Additions may be longer than they need be, and Repairs and Spare shorter.
	Partial bool
}

// A DeadEnd is a cell that no digit fits or, if Digit is not 0, a house with no
// place for that digit.
type DeadEnd struct {
	Cell  int
	Digit int
	House House
}

// A Repair is a digit that, put in a cell, leaves exactly one solution.
type Repair struct {
	Cell, Digit int
	// Removable is true if clearing the cell does so too.
	Removable bool
}

// String gives the cause in one line of English, such as "no solution: no digit
// fits r4c7; likely typo at r4c2".
func (d Diagnosis) String() string {
	shape := d.Puzzle.Shape()
	switch {
	case d.Status == Unique:
		return "exactly one solution"
	case d.Status == Invalid && len(d.Clashes) > 0:
		return d.Clashes[0].String()
	case d.Status == None:
		return "no solution: " + d.obstacle() + d.likelyTypos()
	case d.Status == Multiple && len(d.Differences) > 0:
		cell := d.Differences[0]
		return fmt.Sprintf("more than one solution: %s can be %d or %d", shape.CellName(cell), d.Solution.At(cell), d.Other.At(cell))
	}
	return d.Status.String()
}

func (d Diagnosis) obstacle() string {
	const mostNamed = 6
	shape, clues := d.Puzzle.Shape(), "givens"
	if slices.ContainsFunc(d.Conflict, func(cell int) bool { return d.Puzzle.At(cell) == 0 }) {
		clues = "givens and pencil marks"
	}
	switch {
	case d.DeadEnd != nil && d.DeadEnd.Digit == 0:
		return "no digit fits " + shape.CellName(d.DeadEnd.Cell)
	case d.DeadEnd != nil:
		return fmt.Sprintf("%v has no place for %d", d.DeadEnd.House, d.DeadEnd.Digit)
	case len(d.Conflict) == 0:
		return "even an empty grid of this shape has none"
	case len(d.Conflict) <= mostNamed:
		return fmt.Sprintf("the %s at %s cannot stand together", clues, shape.cellNames(d.Conflict, ", "))
	}
	return fmt.Sprintf("the %s in %d cells cannot stand together", clues, len(d.Conflict))
}

func (d Diagnosis) likelyTypos() string {
	const mostNamed = 3
	var cells []int
	for _, repair := range d.Repairs {
		cells = append(cells, repair.Cell)
	}
	cells = slices.Compact(cells)
	if len(cells) == 0 || len(cells) > mostNamed {
		return ""
	}
	return "; likely typo at " + d.Puzzle.Shape().cellNames(cells, " or ")
}

func (s *Shape) cellNames(cells []int, separator string) string {
	names := make([]string, len(cells))
	for i, cell := range cells {
		names[i] = s.CellName(cell)
	}
	return strings.Join(names, separator)
}
