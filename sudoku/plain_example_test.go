package sudoku_test

import (
	"context"
	"fmt"
	"log"

	"github.com/karioki/karioki/sudoku"
)

// A board holds a digit for each cell in reading order, or 0 if it is empty.
type board [81]int

// arePeers reports whether two cells share a row, a column or a box.
func arePeers(a, b int) bool {
	rowA, columnA := a/9, a%9
	rowB, columnB := b/9, b%9
	sameBox := rowA/3 == rowB/3 && columnA/3 == columnB/3
	return a != b && (rowA == rowB || columnA == columnB || sameBox)
}

// candidates returns the digits that no peer of the cell holds.
func (b *board) candidates(cell int) []int {
	var held [10]bool
	for other, digit := range b {
		if arePeers(cell, other) {
			held[digit] = true
		}
	}
	var digits []int
	for digit := 1; digit <= 9; digit++ {
		if !held[digit] {
			digits = append(digits, digit)
		}
	}
	return digits
}

// tightestCell returns the empty cell with the fewest candidates, or -1 if the
// board is full.
func (b *board) tightestCell() int {
	tightest, fewest := -1, 10
	for cell, digit := range b {
		if digit != 0 {
			continue
		}
		if n := len(b.candidates(cell)); n < fewest {
			tightest, fewest = cell, n
		}
	}
	return tightest
}

// solve fills a board whose digits do not clash. If there is no way to, it
// leaves the board as it was and reports false.
func (b *board) solve() bool {
	cell := b.tightestCell()
	if cell < 0 {
		return true
	}
	for _, digit := range b.candidates(cell) {
		b[cell] = digit
		if b.solve() {
			return true
		}
	}
	b[cell] = 0 // a dead end: an earlier guess was wrong
	return false
}

// This is a whole Sudoku solver, written to be read. It tries each candidate of
// one cell, and takes it back if the rest cannot be filled. Choosing the cell with
// the fewest candidates makes forced moves first and meets dead ends early.
func Example_plainSolver() {
	puzzle, err := sudoku.Parse("7..69..3.9....3.87.....12.9...3....8.7..5..6.8....9...2.79.....45.2....1.8..15..4")
	if err != nil {
		log.Fatal(err)
	}
	var b board
	for cell := range b {
		b[cell] = puzzle.At(cell)
	}
	fmt.Println("solved:", b.solve())
	for row := range 9 {
		fmt.Println(b[9*row : 9*row+9])
	}

	result, err := sudoku.Solve(context.Background(), puzzle)
	if err != nil {
		log.Fatal(err)
	}
	agrees := true
	for cell, digit := range b {
		agrees = agrees && digit == result.Solution.At(cell)
	}
	fmt.Println("the library agrees:", agrees)
	// Output:
	// solved: true
	// [7 4 8 6 9 2 1 3 5]
	// [9 2 1 5 4 3 6 8 7]
	// [3 6 5 8 7 1 2 4 9]
	// [5 9 6 3 2 7 4 1 8]
	// [1 7 2 4 5 8 9 6 3]
	// [8 3 4 1 6 9 5 7 2]
	// [2 1 7 9 3 4 8 5 6]
	// [4 5 3 2 8 6 7 9 1]
	// [6 8 9 7 1 5 3 2 4]
	// the library agrees: true
}
