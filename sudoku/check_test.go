package sudoku_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/karioki/karioki/internal/sudoku/geometry"
	"github.com/karioki/karioki/internal/testkit/reference"
	"github.com/karioki/karioki/sudoku"
)

// plainSolutions returns up to limit solutions from the reference solver, sorted.
func plainSolutions(t *testing.T, puzzle sudoku.Grid, limit int) (lines []string) {
	problem := reference.Sudoku{Houses: (*geometry.Geometry)(puzzle.Shape()).Houses()}
	for cell := range puzzle.Shape().Cells() {
		problem.Allowed = append(problem.Allowed, uint32(puzzle.Marks(cell)))
	}
	if len(puzzle.Clashes()) > 0 {
		return nil
	}
	problem.Search(t.Context(), func(digits []uint8) bool {
		solution, _ := sudoku.NewGrid(puzzle.Shape(), digits)
		lines = append(lines, solution.String())
		return len(lines) < limit
	})
	slices.Sort(lines)
	return lines
}

// keeping returns the puzzle with the givens and marks of only some cells.
func keeping(puzzle sudoku.Grid, keep func(cell int) bool) sudoku.Grid {
	marks := make([]sudoku.Digits, puzzle.Shape().Cells())
	for cell := range marks {
		if marks[cell] = puzzle.Marks(cell); !keep(cell) {
			puzzle, marks[cell] = puzzle.With(cell, 0), puzzle.Shape().Digits()
		}
	}
	puzzle, _ = puzzle.WithMarks(marks)
	return puzzle
}

// damagedPuzzle is part of a solution, often with a typo, sometimes with marks.
func damagedPuzzle(t *testing.T, random *rand.Rand) sudoku.Grid {
	shape, _ := sudoku.UsualShape([]int{4, 6, 6, 9}[random.IntN(4)])
	if shape.Size() < 9 && random.IntN(4) == 0 {
		shape = shape.WithDiagonals()
	}
	puzzle := sudoku.EmptyGrid(shape).With(random.IntN(shape.Cells()), 1+random.IntN(shape.Size()))
	puzzle, _ = shape.Parse(plainSolutions(t, puzzle, 1)[0])
	share, marks := 0.35+0.25*random.Float64(), make([]sudoku.Digits, shape.Cells())
	for cell := range marks {
		marks[cell] = shape.Digits() & (sudoku.Digits(random.Uint32()|random.Uint32()) | puzzle.Marks(cell))
		if random.Float64() > share {
			puzzle = puzzle.With(cell, 0)
		}
	}
	if random.IntN(5) == 0 {
		puzzle, _ = puzzle.WithMarks(marks)
	}
	cell := random.IntN(shape.Cells())
	if fitting := slices.Collect(puzzle.Candidates()[cell].All()); random.IntN(6) > 0 {
		return puzzle.With(cell, fitting[random.IntN(len(fitting))])
	}
	return puzzle.With(cell, 1+random.IntN(shape.Size()))
}

func TestCheckAgreesWithReference(t *testing.T) {
	rounds := 250
	if testing.Short() {
		rounds = 40
	}
	seen := make(map[sudoku.Status]bool)
	for round := range rounds {
		puzzle := damagedPuzzle(t, rand.New(rand.NewPCG(3, uint64(round))))
		d, err := sudoku.Check(t.Context(), puzzle, 100)
		if count := len(plainSolutions(t, puzzle, 100)); err != nil || d.Partial || int(d.Count) != count || d.AtLeast != (count == 100) {
			t.Fatalf("%v: %+v, %v; want %d solutions", puzzle, d, err, count)
		}
		seen[d.Status] = true
		switch d.Status {
		case sudoku.Unique:
			checkSpare(t, d)
		case sudoku.Multiple:
			checkAdditions(t, d)
		default:
			checkConflict(t, d)
		}
		if d.Status != sudoku.Unique && !d.AtLeast {
			checkRepairs(t, d)
		}
	}
	if len(seen) != 4 {
		t.Errorf("met only %v", seen)
	}
}

func withoutCell(puzzle sudoku.Grid, cell int) sudoku.Grid {
	return keeping(puzzle, func(other int) bool { return other != cell })
}

func checkSpare(t *testing.T, d sudoku.Diagnosis) {
	var want []int
	for cell := range d.Puzzle.Shape().Cells() {
		if d.Puzzle.At(cell) != 0 && len(plainSolutions(t, withoutCell(d.Puzzle, cell), 2)) == 1 {
			want = append(want, cell)
		}
	}
	if !slices.Equal(d.Spare, want) {
		t.Errorf("%v: spare %v, want %v", d.Puzzle, d.Spare, want)
	}
}

func checkConflict(t *testing.T, d sudoku.Diagnosis) {
	conflict := keeping(d.Puzzle, func(cell int) bool { return slices.Contains(d.Conflict, cell) })
	if count, _ := sudoku.Count(t.Context(), conflict, 1); count != 0 {
		t.Errorf("%v: %v can stand together", d.Puzzle, d.Conflict)
	}
	for _, cell := range d.Conflict {
		if count, _ := sudoku.Count(t.Context(), withoutCell(conflict, cell), 1); count == 0 {
			t.Errorf("%v: %v conflict without %d", d.Puzzle, d.Conflict, cell)
		}
	}
}

func checkAdditions(t *testing.T, d sudoku.Diagnosis) {
	if err := errors.Join(sudoku.Verify(d.Puzzle, d.Solution), sudoku.Verify(d.Puzzle, d.Other)); err != nil || len(d.Differences) == 0 {
		t.Errorf("%v: two solutions that differ at %v: %v", d.Puzzle, d.Differences, err)
	}
	mended := d.Puzzle
	for _, cell := range d.Additions {
		mended = mended.With(cell, d.Completion.At(cell))
	}
	if got := plainSolutions(t, mended, 2); !slices.Equal(got, []string{d.Completion.String()}) {
		t.Errorf("%v: adding %v leaves %v", d.Puzzle, d.Additions, got)
	}
	for _, cell := range d.Additions {
		if len(plainSolutions(t, mended.With(cell, 0), 2)) == 1 {
			t.Errorf("%v: addition %d is needless", d.Puzzle, cell)
		}
	}
}

func checkRepairs(t *testing.T, d sudoku.Diagnosis) {
	var want []sudoku.Repair
	for cell := range d.Puzzle.Shape().Cells() {
		without := d.Puzzle
		if d.Status != sudoku.Multiple {
			without = withoutCell(d.Puzzle, cell)
		}
		count := len(plainSolutions(t, without, 2))
		for digit := range without.Candidates()[cell].All() {
			if count > 0 && len(plainSolutions(t, without.With(cell, digit), 2)) == 1 {
				want = append(want, sudoku.Repair{Cell: cell, Digit: digit, Removable: count == 1})
			}
		}
	}
	if !slices.Equal(d.Repairs, want) {
		t.Errorf("%v: repairs %v, want %v", d.Puzzle, d.Repairs, want)
	}
}

func TestCauses(t *testing.T) {
	for line, want := range map[string]string{
		"11" + strings.Repeat(".", 79): "two 1s in row 1, at r1c1 and r1c2",
		"12.....3..4.....":             "no solution: no digit fits r1c3",
		"1...23........4.":             "more than one solution",
		"12....3.........":             "no solution: row 1 has no place for 3",
	} {
		puzzle, _ := sudoku.Parse(line)
		if d, err := sudoku.Diagnose(t.Context(), puzzle); err != nil || !strings.HasPrefix(d.String(), want) {
			t.Errorf("%s: %v, %v; want %s", line, d, err, want)
		}
	}
}

func TestCheckStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := sudoku.Check(ctx, sudoku.Grid{}, 0); !errors.Is(err, context.Canceled) {
		t.Errorf("Check: %v", err)
	}
	var last error
	for _, last = range sudoku.Solutions(ctx, sudoku.Grid{}) {
	}
	if !errors.Is(last, context.Canceled) {
		t.Errorf("Solutions: %v", last)
	}
}

func TestSolutionsComeInDictionaryOrder(t *testing.T) {
	for _, line := range []string{"................", "11..............", "123456456123" + "2" + strings.Repeat(".", 23), "123456456" + strings.Repeat(".", 27)} {
		puzzle, _ := sudoku.Parse(line)
		var got []string
		for solution, err := range sudoku.Solutions(t.Context(), puzzle) {
			if err != nil {
				t.Fatal(err)
			}
			got = append(got, solution.String())
		}
		if want := plainSolutions(t, puzzle, 1e6); !slices.Equal(got, want) {
			t.Errorf("%s: %d solutions, want the reference's %d in order", line, len(got), len(want))
		}
	}
}
