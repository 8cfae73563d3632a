package queens_test

import (
	"context"
	"fmt"
	"log"

	"github.com/karioki/karioki/queens"
)

// isSafe reports whether a queen can stand in this column of the next row.
// placed holds the column of the queen in each row so far.
func isSafe(placed []int, column int) bool {
	for row, other := range placed {
		rowsApart := len(placed) - row
		if column == other || column == other-rowsApart || column == other+rowsApart {
			return false
		}
	}
	return true
}

// completions counts the ways to fill the remaining rows of an n×n board.
func completions(n int, placed []int) int {
	if len(placed) == n {
		return 1
	}
	count := 0
	for column := range n {
		if isSafe(placed, column) {
			count += completions(n, append(placed, column))
		}
	}
	return count
}

// This is a whole N-Queens counter, written to be read. Every row needs one
// queen, so it fills the rows from the top. In each it tries every column that no
// queen above attacks, straight down or along a diagonal.
func Example_plainSolver() {
	for n := 4; n <= 8; n++ {
		count, err := queens.Count(context.Background(), n, queens.CountOptions{})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("N=%d: %d solutions, and the library finds %d\n", n, completions(n, nil), count)
	}
	// Output:
	// N=4: 2 solutions, and the library finds 2
	// N=5: 10 solutions, and the library finds 10
	// N=6: 4 solutions, and the library finds 4
	// N=7: 40 solutions, and the library finds 40
	// N=8: 92 solutions, and the library finds 92
}
