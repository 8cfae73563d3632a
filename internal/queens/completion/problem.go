// Package completion solves, counts and lists the ways to put one queen in
// every row and column of a board on which only some squares are allowed. A
// placed queen is simply the one allowed square of its row.
//
// Deciding whether there is a way is NP-complete (Gent, Jefferson and
// Nightingale, "Complexity of n-Queens Completion", 2017), and no one search
// suits every board. After reduce.go has drawn the cheap conclusions:
//
//   - narrow.go searches up to 64 open rows exhaustively, a word for each row;
//   - weighted.go searches any size exhaustively, and learns where it is hard;
//   - walk.go is a local search, which finds but never refutes;
//   - fractional.go refutes boards that lack room even for fractions of queens.
//
// solve.go lets them take turns. count.go and list.go branch with the narrow
// search and leave the bottom of the tree to the vector lanes.
package completion

// A Square is a row and a column, from 0.
type Square struct{ Row, Col int16 }

// A line is a row, a column or a diagonal of a board of size n:
//
//	0      n         2n          4n            6n
//	| rows | columns | row+col … | row−col+n … |
//
// Rows and columns need one queen each. Diagonals take at most one.
type line = uint16

// The four lines through a square, in that order.
const (
	byRow = iota
	byColumn
	bySum
	byDifference
)

// none stands for a missing square, line or column.
const none = -1

// A problem is what is left to do on a board.
type problem struct {
	size    int
	fixed   []int32   // by row: the column of its queen, or none while it is open
	open    []line    // the rows without a queen, then as many columns, ascending
	squares [][4]line // the lines through each square that is still allowed
	members [][]int32 // by line: its squares
}

// newProblem returns the problem with every row open.
func newProblem(size int, allowed []Square) *problem {
	fixed := make([]int32, size)
	for row := range fixed {
		fixed[row] = none
	}
	squares := make([][4]line, len(allowed))
	for i, square := range allowed {
		row, col := int(square.Row), int(square.Col)
		squares[i] = [4]line{line(row), line(size + col), line(2*size + row + col), line(5*size + row - col)}
	}
	return indexed(fixed, squares)
}

// indexed returns the problem of finishing fixed with the given squares.
func indexed(fixed []int32, squares [][4]line) *problem {
	size := len(fixed)
	p := &problem{size: size, fixed: fixed, squares: squares, members: make([][]int32, 6*size)}

	closed := make([]bool, 2*size)
	for row, col := range fixed {
		if col != none {
			closed[row], closed[size+int(col)] = true, true
		}
	}
	for l, isClosed := range closed {
		if !isClosed {
			p.open = append(p.open, line(l))
		}
	}

	lengths := make([]int, 6*size)
	for _, lines := range squares {
		for _, l := range lines {
			lengths[l]++
		}
	}
	room := make([]int32, 4*len(squares))
	for l, length := range lengths {
		p.members[l], room = room[:0:length], room[length:]
	}
	for square, lines := range squares {
		for _, l := range lines {
			p.members[l] = append(p.members[l], int32(square))
		}
	}
	return p
}

func (p *problem) openRows() []line    { return p.open[:len(p.open)/2] }
func (p *problem) openColumns() []line { return p.open[len(p.open)/2:] }

// put records a queen on square in columns, which is indexed by row.
func (p *problem) put(columns []int32, square int32) {
	lines := p.squares[square]
	columns[lines[byRow]] = int32(lines[byColumn]) - int32(p.size)
}
