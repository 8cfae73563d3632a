package sudoku

import (
	"fmt"
	"math"
	"slices"
	"sync"
)

// The smallest and the largest size of a shape.
const (
	MinSize = 4
	MaxSize = 25
)

// HouseKind says what sort of house a [House] is.
type HouseKind uint8

// The kinds of house. A jigsaw has regions in place of boxes.
const (
	Row HouseKind = iota
	Column
	Box
	Region
	Diagonal
)

// String returns the kind's English name in lower case.
func (k HouseKind) String() string {
	if k > Diagonal {
		return fmt.Sprintf("HouseKind(%d)", uint8(k))
	}
	return [...]string{"row", "column", "box", "region", "diagonal"}[k]
}

// A House is a set of cells that holds each digit once.
type House struct {
	Kind  HouseKind
	Index int   // among the houses of its kind, from 0; diagonal 0 starts at r1c1
	Cells []int // ascending
}

// String names the house as people count, such as "row 1".
func (h House) String() string { return fmt.Sprintf("%v %d", h.Kind, h.Index+1) }

// A Shape is the geometry of a puzzle: its size and its houses. It never
// changes, and equal shapes are the same pointer. Get one from [Classic],
// [BoxShape] or [JigsawShape].
type Shape struct {
	shapeKey
	houses        []House
	withDiagonals func() *Shape
}

// A shapeKey is all that tells one shape from another.
type shapeKey struct {
	size      int
	boxRows   int    // 0 for a jigsaw
	regionOf  string // of a jigsaw, a byte for each cell
	diagonals bool
}

var classic = intern(shapeKey{size: 9, boxRows: 3})

// Classic returns the 9×9 shape with 3×3 boxes.
func Classic() *Shape { return classic }

// BoxShape returns the shape whose boxes are rows high and columns wide. Its
// size is their product. BoxShape(2, 3) is the usual 6×6:
//
//	0 0 0 1 1 1
//	0 0 0 1 1 1
//	2 2 2 3 3 3
//	2 2 2 3 3 3
//	4 4 4 5 5 5
//	4 4 4 5 5 5
func BoxShape(rows, columns int) (*Shape, error) {
	if min(rows, columns) < 2 || max(rows, columns) > MaxSize || rows*columns > MaxSize {
		return nil, fmt.Errorf("no shape has %dx%d boxes: a box is at least 2x2 and has at most %d cells", rows, columns, MaxSize)
	}
	return intern(shapeKey{size: rows * columns, boxRows: rows}), nil
}

// UsualShape returns the box shape of that size whose boxes are nearest to
// square and no higher than wide. A prime size has none.
func UsualShape(size int) (*Shape, error) {
	if size < MinSize || size > MaxSize {
		return nil, fmt.Errorf("size %d is outside %d to %d", size, MinSize, MaxSize)
	}
	if rows := usualBoxRows(size); rows > 1 {
		return BoxShape(rows, size/rows)
	}
	return nil, fmt.Errorf("a %dx%d grid has no boxes: it needs jigsaw regions", size, size)
}

func usualBoxRows(size int) int {
	rows := squareRoot(size)
	for size%rows != 0 {
		rows--
	}
	return rows
}

func (s *Shape) hasUsualBoxes() bool { return s.boxRows == usualBoxRows(s.size) }

// JigsawShape returns the shape in which cells with equal labels form a
// region. There is one label for each cell; their values do not matter.
func JigsawShape(labels []int) (*Shape, error) {
	size := squareRoot(len(labels))
	if size*size != len(labels) || size < MinSize || size > MaxSize {
		return nil, fmt.Errorf("%d region labels do not fill a square grid from %dx%[2]d to %dx%[3]d", len(labels), MinSize, MaxSize)
	}
	cellsWith := make(map[int]int)
	for _, label := range labels {
		cellsWith[label]++
	}
	var order []int
	regionOf := make([]uint8, len(labels))
	for cell, label := range labels {
		if n := cellsWith[label]; n != size {
			return nil, fmt.Errorf("the region at %s has %d cells, expected %d", cellName(cell, size), n, size)
		}
		if !slices.Contains(order, label) {
			order = append(order, label)
		}
		regionOf[cell] = uint8(slices.Index(order, label))
	}
	return intern(shapeKey{size: size, regionOf: string(regionOf)}), nil
}

func newShape(key shapeKey) *Shape {
	shape, size, regionKind := &Shape{shapeKey: key}, key.size, Box
	if key.boxRows == 0 {
		regionKind = Region
	}
	for _, kind := range []HouseKind{Row, Column, regionKind} {
		for index := range size {
			shape.houses = append(shape.houses, House{kind, index, make([]int, 0, size)})
		}
	}
	for cell := range shape.Cells() {
		for _, h := range [...]int{cell / size, size + cell%size, 2*size + shape.Region(cell)} {
			shape.houses[h].Cells = append(shape.houses[h].Cells, cell)
		}
	}
	if key.diagonals {
		falling, rising := make([]int, size), make([]int, size)
		for row := range size {
			falling[row], rising[row] = row*size+row, row*size+size-1-row
		}
		shape.houses = append(shape.houses, House{Diagonal, 0, falling}, House{Diagonal, 1, rising})
	}
	key.diagonals = true
	shape.withDiagonals = sync.OnceValue(func() *Shape { return intern(key) })
	return shape
}

// WithDiagonals returns the shape in which both long diagonals are houses too.
func (s *Shape) WithDiagonals() *Shape { return s.withDiagonals() }

// HasDiagonals reports whether the long diagonals are houses.
func (s *Shape) HasDiagonals() bool { return s.diagonals }

// Size returns the number of rows, of columns and of digits.
func (s *Shape) Size() int { return s.size }

// Cells returns the number of cells.
func (s *Shape) Cells() int { return s.size * s.size }

// Digits returns the set of all the shape's digits.
func (s *Shape) Digits() Digits { return 1<<s.size - 1 }

// Box returns the height and width of a box, or 0, 0 for a jigsaw.
func (s *Shape) Box() (rows, columns int) {
	if s.boxRows == 0 {
		return 0, 0
	}
	return s.boxRows, s.size / s.boxRows
}

// Region returns the index of the box or jigsaw region that holds cell. They
// are numbered in the order of their first cells.
func (s *Shape) Region(cell int) int {
	rows, columns := s.Box()
	if rows == 0 {
		return int(s.regionOf[cell])
	}
	return cell/s.size/rows*rows + cell%s.size/columns
}

// Houses returns a copy of the houses: the rows, the columns, the boxes or
// regions, then any diagonals.
func (s *Shape) Houses() []House {
	houses := slices.Clone(s.houses)
	for i := range houses {
		houses[i].Cells = slices.Clone(houses[i].Cells)
	}
	return houses
}

// Equal reports whether two shapes have the same houses, as == on the pointers does.
func (s *Shape) Equal(other *Shape) bool { return s.shapeKey == other.shapeKey }

// CellName names a cell as people count, such as "r4c7".
func (s *Shape) CellName(cell int) string { return cellName(cell, s.size) }

// String describes the shape, such as "9x9" or "6x6 with 3x2 boxes".
func (s *Shape) String() string {
	name := fmt.Sprintf("%dx%[1]d", s.size)
	if s.HasDiagonals() {
		name += " diagonal"
	}
	if s.boxRows == 0 {
		return name + " jigsaw"
	}
	if !s.hasUsualBoxes() {
		name += fmt.Sprintf(" with %dx%d boxes", s.boxRows, s.size/s.boxRows)
	}
	return name
}

func cellName(cell, size int) string { return fmt.Sprintf("r%dc%d", cell/size+1, cell%size+1) }

func squareRoot(n int) int { return int(math.Sqrt(float64(n))) }
