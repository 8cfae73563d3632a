package symmetry

import (
	"bytes"
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/karioki/karioki/internal/sudoku/geometry"
	"github.com/karioki/karioki/internal/testkit/reference"
	"github.com/karioki/karioki/internal/testkit/shareddata"
	"github.com/karioki/karioki/sudoku"
)

// lineOrders lists the 1,296 orders of nine lines that keep the bands whole.
func lineOrders() (orders [][9]int) {
	for n := range 1296 {
		var order [9]int
		within := [3]int{n / 6 % 6, n / 36 % 6, n / 216}
		for i := range order {
			order[i] = int(ordersOfThree[n%6][i/3]*3 + ordersOfThree[within[i/3]][i%3])
		}
		orders = append(orders, order)
	}
	return orders
}

var allOrders = lineOrders()

// bruteForce tries all 3,359,232 arrangements and counts those that are minimal.
func bruteForce(digits board) (best board, ties uint64) {
	best[0] = 99
	for _, steps := range [][2]int{{9, 1}, {1, 9}} {
		for r := range allOrders {
		arrangements:
			for c := range allOrders {
				var label [10]uint8
				var labelled uint8
				smaller := false
				for cell := range 81 {
					digit := digits[allOrders[r][cell/9]*steps[0]+allOrders[c][cell%9]*steps[1]]
					if digit != 0 && label[digit] == 0 {
						labelled++
						label[digit] = labelled
					}
					if !smaller && label[digit] > best[cell] {
						continue arrangements
					}
					smaller = smaller || label[digit] < best[cell]
					best[cell] = label[digit]
				}
				if smaller {
					ties = 0
				}
				ties++
			}
		}
	}
	return best, ties
}

func randomTransform(random *rand.Rand) Transform {
	t := Transform{transposes: random.IntN(2) == 1}
	rows, columns := allOrders[random.IntN(1296)], allOrders[random.IntN(1296)]
	for i, digit := range random.Perm(9) {
		t.rows.set(i, rows[i])
		t.columns.set(i, columns[i])
		t.digits.set(i, digit)
	}
	return t
}

func eachSolution(digits board, visit func(board) bool) {
	problem := reference.Sudoku{Houses: geometry.Classic.Houses()}
	for _, candidates := range digits.grid().Candidates() {
		problem.Allowed = append(problem.Allowed, uint32(candidates))
	}
	problem.Search(context.Background(), func(solution []uint8) bool { return visit(board(solution)) })
}

// randomBoard returns that many cells of a random full grid.
func randomBoard(random *rand.Rand, givens int) (digits board) {
	for box := range 3 {
		for i, digit := range random.Perm(9) {
			digits[box*30+i/3*9+i%3] = uint8(digit + 1)
		}
	}
	eachSolution(digits, func(solution board) bool { digits = solution; return false })
	for _, cell := range random.Perm(81)[givens:] {
		digits[cell] = 0
	}
	return digits
}

// patterned is a full grid with many automorphisms.
func patterned() (digits board) {
	for cell := range digits {
		digits[cell] = uint8((cell/9%3*3+cell/27+cell%9)%9 + 1)
	}
	return digits
}

func keep(digits board, wanted func(row, column int) bool) board {
	for cell := range digits {
		if !wanted(cell/9, cell%9) {
			digits[cell] = 0
		}
	}
	return digits
}

// craftedBoards tie in many ways, which random ones seldom do.
func craftedBoards() []board {
	full := patterned()
	return []board{
		full,
		keep(full, func(r, c int) bool { return r == c }),
		keep(full, func(r, c int) bool { return r == 4 }),
		keep(full, func(r, c int) bool { return r < 3 }),
		keep(full, func(r, c int) bool { return r < 3 && c < 3 }),
		keep(full, func(r, c int) bool { return r/3 == c/3 }),
		keep(full, func(r, c int) bool { return r%3 == 0 && c%3 == 0 }),
		keep(full, func(r, c int) bool { return r+c > 0 }),
		keep(full, func(r, c int) bool { return r == 4 && c == 4 }),
		{},
	}
}

func TestAgainstBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	boards, rounds := craftedBoards()[:7], 1
	if os.Getenv("KARIOKI_LONG") != "" {
		boards, rounds = craftedBoards(), 40
	}
	for range rounds {
		for _, givens := range []int{24, 81, 3, 6, 10, 17, 30, 45, 70, 80} {
			boards = append(boards, randomBoard(random, givens))
		}
	}
	if testing.Short() {
		boards = boards[7:8]
	}
	for _, digits := range boards {
		want, ties := bruteForce(digits)
		if got, err := Canonical(digits.grid()); err != nil || got != want.grid() {
			t.Errorf("Canonical(%v) = %v, %v, want %v", digits.grid(), got, err, want.grid())
		}
		for n := range digits.unusedDigits() {
			ties *= uint64(n + 1)
		}
		if group, _ := Automorphisms(digits.grid()); group.Order != ties {
			t.Errorf("%v has %d automorphisms, want %d", digits.grid(), group.Order, ties)
		}
	}
}

func TestDisguisesAreSeenThrough(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	boards := craftedBoards()
	for givens := range 82 {
		boards = append(boards, randomBoard(random, givens), randomBoard(random, 81))
	}
	for _, digits := range boards {
		a := digits.grid()
		want, _ := Canonical(a)
		for range 2 {
			b, _ := randomTransform(random).Apply(a)
			if got, _ := Canonical(b); got != want {
				t.Fatalf("%v and %v have the forms %v and %v", a, b, want, got)
			}
			transform, same, err := Same(a, b)
			if got, _ := transform.Apply(a); !same || err != nil || got != b {
				t.Fatalf("Same(%v, %v) = %v, %v, %v", a, b, transform, same, err)
			}
		}
	}
	if _, same, _ := Same(boards[1].grid(), boards[2].grid()); same {
		t.Error("a diagonal and a row are the same")
	}
}

func TestRigidMovesAreNamed(t *testing.T) {
	for name, want := range map[string]int{ // where r1c2 goes
		"turn by 180 degrees": 79, "turn clockwise by 90 degrees": 17, "turn anticlockwise by 90 degrees": 63,
		"mirror left to right": 7, "mirror top to bottom": 73, "transpose": 9, "mirror in the diagonal from r1c9 to r9c1": 71,
	} {
		i := slices.IndexFunc(rigidMoves, func(r rigidMove) bool { return r.move.String() == name })
		if i < 0 || rigidMoves[i].move.source(want) != 1 {
			t.Errorf("%q does not take r1c2 to cell %d", name, want)
		}
	}
}

func TestApplyMovesPencilMarks(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	digits, transform := randomBoard(random, 30), randomTransform(random)
	marked, _ := sudoku.Grid{}.WithMarks(digits.grid().Candidates())
	got, _ := transform.Apply(marked)
	moved, _ := transform.Apply(digits.grid())
	if !slices.Equal(got.Candidates(), moved.Candidates()) {
		t.Error("the marks did not follow their cells and digits")
	}
}

// closure lists the group that the generators generate.
func closure(generators []Transform) []Transform {
	all, seen := []Transform{{}}, map[Transform]bool{{}: true}
	for i := 0; i < len(all); i++ {
		for _, generator := range generators {
			if product := all[i].then(generator); !seen[product] {
				seen[product] = true
				all = append(all, product)
			}
		}
	}
	return all
}

func TestGeneratorsGenerateTheGroup(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	boards := craftedBoards()
	for givens := 6; givens < 30; givens++ {
		boards = append(boards, randomBoard(random, givens))
	}
	for _, digits := range boards {
		group, _ := Automorphisms(digits.grid())
		for _, generator := range group.Generators {
			if generator.apply(&digits) != digits {
				t.Errorf("%v changes %v", generator, digits.grid())
			}
		}
		if group.Order < 50_000 {
			if got := len(closure(group.Generators)); uint64(got) != group.Order {
				t.Errorf("%v: the generators give %d of %d", digits.grid(), got, group.Order)
			}
		}
	}
}

// symmetricPuzzle blanks whole orbits of the patterned grid under one of its
// automorphisms, two digits, or two rows.
func symmetricPuzzle(random *rand.Rand, moves []Transform) board {
	digits, move := patterned(), moves[random.IntN(len(moves))]
	switch random.IntN(4) {
	case 0:
		digits = keep(digits, func(r, c int) bool { return digits[r*9+c] > 2 })
	case 1:
		digits = keep(digits, func(r, c int) bool { return r > 1 })
	}
	for digits.grid().Filled() > 44 {
		start := random.IntN(81)
		for cell := move.source(start); ; cell = move.source(cell) {
			digits[cell] = 0
			if cell == start {
				break
			}
		}
	}
	return randomTransform(random).apply(&digits)
}

func TestCountDistinctAndExplainAgainstListing(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	full := patterned()
	moves := closure(automorphisms(&full).Generators)
	rounds, outcomes := 120, map[[2]bool]int{}
	if testing.Short() {
		rounds = 30
	}
	for range rounds {
		digits := symmetricPuzzle(random, moves)
		var solutions []board
		eachSolution(digits, func(s board) bool { solutions = append(solutions, s); return len(solutions) < 300 })
		if len(solutions) == 300 {
			continue
		}
		group := closure(automorphisms(&digits).Generators)
		var want uint64
		for _, s := range solutions {
			if !slices.ContainsFunc(group, func(t Transform) bool { image := t.apply(&s); return bytes.Compare(image[:], s[:]) < 0 }) {
				want++
			}
		}
		for limit, want := range map[uint64]uint64{0: want, 1: 1, 3: min(want, 3)} {
			if got, err := CountDistinct(t.Context(), digits.grid(), limit); got != want || err != nil {
				t.Fatalf("CountDistinct(%v, %d) = %d, %v, want %d", digits.grid(), limit, got, err, want)
			}
		}
		why, ok, err := Explain(t.Context(), digits.grid())
		if err != nil || ok != (want < uint64(len(solutions))) || ok && why.Complete != (want == 1) {
			t.Fatalf("Explain(%v) = %v, %v, %v with %d classes of %d", digits.grid(), why, ok, err, want, len(solutions))
		}
		outcomes[[2]bool{ok, why.Complete}]++
	}
	if len(outcomes) != 3 {
		t.Errorf("the puzzles reached only %v", outcomes)
	}
}

func TestCountDistinctOnSparseGrids(t *testing.T) {
	for _, digits := range craftedBoards()[1:] {
		want := uint64(5)
		if digits.grid().Filled() == 80 {
			want = 1
		}
		if got, err := CountDistinct(t.Context(), digits.grid(), 5); got != want || err != nil {
			t.Errorf("CountDistinct(%v, 5) = %d, %v", digits.grid(), got, err)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := CountDistinct(ctx, sudoku.Grid{}, 0); !errors.Is(err, context.Canceled) {
		t.Errorf("after cancelling: %v", err)
	}
}

func TestRefusals(t *testing.T) {
	marked, _ := sudoku.Grid{}.WithMarks(make([]sudoku.Digits, 81))
	one := sudoku.Grid{}.With(0, 1)
	harmless, _ := one.WithMarks(one.Candidates())
	for grid, want := range map[sudoku.Grid]error{
		sudoku.EmptyGrid(sudoku.Classic().WithDiagonals()): ErrShape,
		one.With(8, 1):  ErrClash,
		one.With(72, 1): ErrClash,
		one.With(20, 1): ErrClash,
		marked:          ErrMarks,
		harmless:        nil,
	} {
		if _, err := Canonical(grid); !errors.Is(err, want) {
			t.Errorf("Canonical(%v): %v, want %v", grid, err, want)
		}
	}
}

func TestSeventeenClueFormsAllDiffer(t *testing.T) {
	if testing.Short() {
		t.Skip("49,158 puzzles")
	}
	lines := shareddata.Lines(t, "speed/clue17.txt")
	forms := map[sudoku.Grid]bool{}
	for _, line := range lines {
		grid, _ := sudoku.Parse(line)
		form, _ := Canonical(grid)
		forms[form] = true
	}
	if len(forms) != len(lines) {
		t.Errorf("%d forms for %d puzzles", len(forms), len(lines))
	}
}

func BenchmarkCanonical(b *testing.B) {
	for name, givens := range map[string]int{"17": 17, "25": 25, "40": 40, "full": 81} {
		b.Run(name, func(b *testing.B) {
			random := rand.New(rand.NewPCG(6, 6))
			grids := make([]sudoku.Grid, 2000)
			for i := range grids {
				digits := randomBoard(random, givens)
				grids[i] = digits.grid()
			}
			for i := 0; b.Loop(); i++ {
				Canonical(grids[i%len(grids)])
			}
		})
	}
}
