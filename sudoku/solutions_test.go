package sudoku_test

import (
	"math/rand/v2"
	"testing"

	"github.com/karioki/karioki/sudoku"
	"github.com/karioki/karioki/sudoku/logic"
)

// Plain backtracking in reading order meets the least solution first.
func TestFirstIsTheLeastSolution(t *testing.T) {
	random, statuses := rand.New(rand.NewPCG(1, 1)), map[sudoku.Status]int{}
	for round := range 60 {
		size := []int{4, 6, 9, 9, 10, 12}[round%6]
		shape, _ := sudoku.UsualShape(size)
		rows, columns := shape.Box()
		puzzle, marks, relabel := sudoku.EmptyGrid(shape), make([]sudoku.Digits, size*size), random.Perm(size)
		for cell := range marks {
			digit := 1 + relabel[(cell%size+cell/size%rows*columns+cell/size/rows)%size]
			marks[cell] = shape.Digits()&sudoku.Digits(random.Uint32()|random.Uint32()) | sudoku.DigitsOf(digit)
			if cell < size*size/2 && random.IntN(3) > 0 {
				puzzle = puzzle.With(cell, digit)
			}
		}
		if round%4 == 0 && size <= 9 {
			puzzle, _ = puzzle.WithMarks(marks)
		}
		want, err := logic.Explain(t.Context(), puzzle, logic.ExplainOptions{Method: logic.ByBacktracking, MaxSteps: 1})
		if err != nil {
			t.Fatal(err)
		}
		got, err := sudoku.First(t.Context(), puzzle)
		if err != nil || got.Solution != want.Position || want.Multiple != (got.Status == sudoku.Multiple) {
			t.Errorf("%v: %v, %v, want %v", puzzle, got, err, want.Position)
		}
		statuses[got.Status]++
	}
	if statuses[sudoku.Multiple] < 40 {
		t.Errorf("too few puzzles with several solutions: %v", statuses)
	}
}
