package deduce

import (
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/karioki/karioki/sudoku"
)

func long() bool { return os.Getenv("KARIOKI_LONG") == "1" }

// checkSound holds a step against the solution, and its links against the rules.
func checkSound(t *testing.T, e *Engine, s *Step, solution sudoku.Grid) {
	t.Helper()
	for _, c := range slices.Concat(s.Place, s.Eliminate) {
		if isTrue := solution.At(c.Cell()) == c.Digit()+1; !has(e.open[c.Cell()], c.Digit()) || isTrue != slices.Contains(s.Place, c) {
			t.Fatalf("%v is wrong about %d at %s in the %v %v\n%+v", s.Technique, c.Digit()+1, shapeOf(e).CellName(c.Cell()), shapeOf(e), gridOf(e), s)
		}
	}
	for _, link := range s.Links {
		if link.Choice == NoChoice {
			continue
		}
		named := append([]Node{link.From, link.To}, link.Also...)
		var members uint32
		for _, n := range named {
			for _, seat := range e.seats(n.Cand()) {
				if int(seat.in) == link.Choice {
					members |= bit(int(seat.at))
				}
			}
		}
		complete := !link.To.On() || !e.evidence || members == e.open[link.Choice]
		if link.From.On() == link.To.On() || count(members) != len(named) || !complete {
			t.Fatalf("%v has a false link %+v in the %v %v", s.Technique, link, shapeOf(e), gridOf(e))
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// jigsaw bends the boxes of a solved grid by trading cells with equal digits,
// so the result is sure to have a solution.
func jigsaw(random *rand.Rand, solution sudoku.Grid) sudoku.Grid {
	shape := solution.Shape()
	labels := make([]int, shape.Cells())
	for cell := range labels {
		labels[cell] = shape.Region(cell)
	}
	for trades := 0; trades < shape.Size(); {
		if a, b := random.IntN(len(labels)), random.IntN(len(labels)); solution.At(a) == solution.At(b) {
			labels[a], labels[b] = labels[b], labels[a]
			trades++
		}
	}
	bent := must(sudoku.JigsawShape(labels))
	if shape.HasDiagonals() {
		bent = bent.WithDiagonals()
	}
	return must(sudoku.NewGrid(bent, solution.AppendDigits(nil)))
}

func randomSolution(t *testing.T, random *rand.Rand, shape *sudoku.Shape) sudoku.Grid {
	for {
		grid := sudoku.EmptyGrid(shape)
		for digit, cell := range random.Perm(shape.Cells())[:shape.Size()-1] {
			grid = grid.With(cell, digit+1)
		}
		for solution, err := range sudoku.Solutions(t.Context(), grid) {
			return must(solution, err)
		}
	}
}

// dig empties cells, up to a limit, while the solution stays unique.
func dig(t *testing.T, random *rand.Rand, puzzle sudoku.Grid, blanks int) sudoku.Grid {
	for _, cell := range random.Perm(puzzle.Shape().Cells()) {
		if fewer := puzzle.With(cell, 0); blanks > 0 && must(sudoku.Count(t.Context(), fewer, 2)) == 1 {
			puzzle = fewer
			blanks--
		}
	}
	return puzzle
}

// withRandomMarks makes a few erased candidates part of the puzzle. A swap that
// they forbid is no second solution.
func withRandomMarks(random *rand.Rand, solution sudoku.Grid) sudoku.Grid {
	shape := solution.Shape()
	marks := make([]sudoku.Digits, shape.Cells())
	for cell := range marks {
		marks[cell] = shape.Digits()&^sudoku.DigitsOf(1+random.IntN(shape.Size())) | sudoku.DigitsOf(solution.At(cell))
	}
	return must(solution.WithMarks(marks))
}

func TestNoStepContradictsTheSolution(t *testing.T) {
	six, nine := must(sudoku.BoxShape(2, 3)), sudoku.Classic()
	random := rand.New(rand.NewPCG(4, 4))
	met := SetOf(NakedSubset, DynamicForcingChainPlus, NestedForcingChain) // too rare here, with tests of their own
	for _, test := range []struct {
		shape           *sudoku.Shape
		bent, marked    bool
		puzzles, blanks int
	}{
		{shape: must(sudoku.BoxShape(2, 2)), puzzles: 4},
		{shape: must(sudoku.BoxShape(2, 2)).WithDiagonals(), puzzles: 4},
		{shape: six, puzzles: 20},
		{shape: six, marked: true, puzzles: 20},
		{shape: six.WithDiagonals(), bent: true, puzzles: 10},
		{shape: must(sudoku.BoxShape(3, 2)), bent: true, puzzles: 20},
		{shape: must(sudoku.BoxShape(2, 4)), puzzles: 8},
		{shape: nine, puzzles: 40},
		{shape: nine, marked: true, puzzles: 6},
		{shape: nine, bent: true, puzzles: 6, blanks: 56},
		{shape: nine.WithDiagonals(), puzzles: 4, blanks: 60},
		{shape: must(sudoku.BoxShape(3, 4)), puzzles: 2, blanks: 92},
		{shape: must(sudoku.BoxShape(4, 4)), puzzles: 1, blanks: 150},
		{shape: must(sudoku.BoxShape(5, 5)), puzzles: 1, blanks: 290},
	} {
		if testing.Short() {
			test.puzzles /= 10
		} else if long() {
			test.puzzles *= 10
		}
		if test.blanks == 0 {
			test.blanks = test.shape.Cells()
		}
		for range test.puzzles {
			solution := randomSolution(t, random, test.shape)
			if test.bent {
				solution = jigsaw(random, solution)
			}
			full := solution
			if test.marked {
				full = withRandomMarks(random, solution)
			}
			checkPath(t, dig(t, random, full, test.blanks), solution, &met)
		}
	}
	if unmet := Where(func(t Technique) bool { return !met.Has(t) }); unmet != (Set{}) && !testing.Short() {
		t.Errorf("never tried: %v", slices.Collect(unmet.All))
	}
}

// checkPath checks the rating's steps, and now and then on the way every
// instance of every technique. It adds the techniques that it meets to met.
func checkPath(t *testing.T, puzzle, solution sudoku.Grid, met *Set) {
	e := open(t, puzzle)
	defer e.Close()
	for hard, steps := 0, 0; e.Left() > 0; steps++ {
		step, _ := e.NextRated(math.MaxInt)
		if step == nil {
			t.Fatalf("stuck on the %v %v", shapeOf(e), puzzle)
		}
		checkSound(t, e, step, solution)
		step = step.clone()
		if step.Rating() > 25 {
			hard++
		}
		if step.Rating() > 25 && (hard%5 == 1 || step.Technique == BUG) || steps == e.cells/3 {
			for technique := range DynamicForcingChainPlus {
				for _, instance := range e.Instances(technique) {
					checkSound(t, e, instance, solution)
					met.Add(technique)
				}
			}
		}
		e.Apply(step)
	}
}
