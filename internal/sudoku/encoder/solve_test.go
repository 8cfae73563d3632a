package encoder_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/karioki/karioki/internal/sat"
	"github.com/karioki/karioki/internal/sudoku/encoder"
	"github.com/karioki/karioki/internal/sudoku/geometry"
	"github.com/karioki/karioki/internal/testkit/reference"
	"github.com/karioki/karioki/sudoku"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func emptyPuzzle(shape *sudoku.Shape) encoder.Puzzle {
	return encoder.Puzzle{Geometry: (*geometry.Geometry)(shape), Allowed: slices.Repeat([]uint32{uint32(shape.Digits())}, shape.Cells())}
}

// randomJigsaw starts from rows as regions and swaps pairs of cells.
func randomJigsaw(random *rand.Rand, size, swaps int) *sudoku.Shape {
	labels := make([]int, size*size)
	for cell := range labels {
		labels[cell] = cell / size
	}
	for range swaps {
		a := random.IntN(len(labels) - size)
		b := a/size*size + size + random.IntN(size)
		labels[a], labels[b] = labels[b], labels[a]
	}
	return must(sudoku.JigsawShape(labels))
}

func randomShape(random *rand.Rand) *sudoku.Shape {
	shape := must(sudoku.UsualShape([]int{4, 6, 6, 8, 9}[random.IntN(5)]))
	if random.IntN(3) == 0 {
		shape = randomJigsaw(random, 4+random.IntN(2), random.IntN(12))
	}
	if random.IntN(3) == 0 {
		shape = shape.WithDiagonals()
	}
	return shape
}

// randomPuzzle hides a solution, if the shape has one, among givens and pencil
// marks, and sometimes spoils a cell.
func randomPuzzle(random *rand.Rand, shape *sudoku.Shape) encoder.Puzzle {
	p := emptyPuzzle(shape)
	_, solution, _ := p.Count(context.Background(), 1)
	relabel, givens, marks := random.Perm(shape.Size()), 0.1+0.4*random.Float64(), random.Float64()*float64(random.IntN(2))
	for cell, digit := range solution {
		if bit := uint32(1) << relabel[digit-1]; random.Float64() < givens {
			p.Allowed[cell] = bit
		} else if random.Float64() < marks {
			p.Allowed[cell] &= random.Uint32() | bit
		}
	}
	if solution == nil { // spare the reference every relabelling
		for cell, digit := range relabel {
			p.Allowed[cell] = 1 << digit
		}
	}
	if random.IntN(3) == 0 {
		p.Allowed[random.IntN(shape.Cells())] = 1 << random.IntN(shape.Size())
	}
	return p
}

func collect(into *[]string, limit int) func([]uint8) bool {
	return func(digits []uint8) bool {
		*into = append(*into, string(digits))
		return len(*into) < limit
	}
}

func TestAgreesWithReference(t *testing.T) {
	const limit = 300
	rounds := 500
	if testing.Short() {
		rounds = 50
	}
	seen := make(map[int]int)
	for round := range rounds {
		random := rand.New(rand.NewPCG(1, uint64(round)))
		p := randomPuzzle(random, randomShape(random))
		var want, fastest, ascending []string
		err := errors.Join(
			reference.Sudoku{Houses: p.Geometry.Houses(), Allowed: p.Allowed}.Search(t.Context(), collect(&want, limit)),
			p.Search(t.Context(), sat.Fastest, collect(&fastest, limit)),
			p.Search(t.Context(), sat.Ascending, collect(&ascending, limit)))
		count, first, countErr := p.Count(t.Context(), limit)
		if err != nil || countErr != nil || int(count) != len(want) || len(fastest) != len(want) || len(ascending) != len(want) {
			t.Fatalf("round %d: counted %d, listed %d and %d, want %d (%v, %v)", round, count, len(fastest), len(ascending), len(want), err, countErr)
		}
		if !slices.IsSorted(ascending) {
			t.Fatalf("round %d: not ascending", round)
		}
		slices.Sort(want)
		slices.Sort(fastest)
		if len(want) < limit && (!slices.Equal(fastest, want) || !slices.Equal(ascending, want) || count > 0 && !slices.Contains(want, string(first))) {
			t.Fatalf("round %d: other solutions than the reference's", round)
		}
		seen[min(len(want), 2)]++
	}
	if len(seen) != 3 {
		t.Errorf("puzzles by number of solutions: %v, want some with none, one and several", seen)
	}
}

// Thousands of conflicts between solutions make the search restart and forget
// clauses above its first floor.
func TestLongSearchFindsEachSolutionOnce(t *testing.T) {
	if testing.Short() {
		t.Skip("long under the race detector")
	}
	random := rand.New(rand.NewPCG(2, 2))
	p := emptyPuzzle(must(sudoku.UsualShape(16)))
	_, solution, _ := p.Count(t.Context(), 1)
	for cell, digit := range solution {
		p.Allowed[cell] &= random.Uint32()&(random.Uint32()|random.Uint32()&random.Uint32()) | 1<<(digit-1)
		if digit <= 2 {
			p.Allowed[cell] |= 0b11 // so these two can change places
		}
	}
	var all []string
	const plenty = 1_000_000
	effort := plenty
	p.Effort = &effort
	if err := p.Search(t.Context(), sat.Fastest, collect(&all, plenty)); err != nil || plenty-effort < 2000 || len(all) < 2 {
		t.Fatalf("%d solutions, %v, after %d conflicts; want a long search", len(all), err, plenty-effort)
	}
	slices.Sort(all)
	if _, found := slices.BinarySearch(all, string(solution)); !found || len(slices.Compact(all)) != len(all) {
		t.Error("a solution is missing or repeated")
	}
	slices.Reverse(p.Allowed) // a half turn, which the search takes quite differently
	if count, _, _ := p.Count(t.Context(), plenty); int(count) != len(all) {
		t.Errorf("%d solutions, but %d after a half turn", len(all), count)
	}
}

// Count hands plentiful solutions to the endgame, which Search never uses.
func TestCountsManySolutions(t *testing.T) {
	const limit = 20_000
	exact := 0
	for round := 0; exact < 2 || exact < 25 && !testing.Short(); round++ {
		random := rand.New(rand.NewPCG(4, uint64(round)))
		shape := must(sudoku.UsualShape([]int{8, 9, 10}[round%3]))
		if round%4 == 0 {
			shape = shape.WithDiagonals()
		}
		p := randomPuzzle(random, shape)
		count, _, _ := p.Count(t.Context(), limit)
		if count < 100 || count == limit {
			continue
		}
		exact++
		var all []string
		if p.Search(t.Context(), sat.Fastest, collect(&all, limit)); len(all) != int(count) {
			t.Errorf("round %d: counted %d, listed %d", round, count, len(all))
		}
	}
}

func TestPublishedCounts(t *testing.T) {
	for size, want := range map[int]uint64{4: 288, 6: 28_200_960} {
		if count, _, _ := emptyPuzzle(must(sudoku.UsualShape(size))).Count(t.Context(), 1<<60); count != want {
			t.Errorf("size %d: %d grids, want %d", size, count, want)
		}
	}
}

func TestFillsEveryEmptyShape(t *testing.T) {
	for rows := 2; rows <= sudoku.MaxSize/2; rows++ {
		for columns := 2; rows*columns <= sudoku.MaxSize && (rows*columns <= 12 || !testing.Short()); columns++ {
			plain := must(sudoku.BoxShape(rows, columns))
			for _, shape := range []*sudoku.Shape{plain, plain.WithDiagonals()} {
				p, effort := emptyPuzzle(shape), 10_000
				p.Effort = &effort
				count, digits, err := p.Count(t.Context(), 2)
				if err != nil || count != 2 {
					t.Fatalf("%v: %d solutions, %v", shape, count, err)
				}
				if err := sudoku.Verify(sudoku.EmptyGrid(shape), must(sudoku.NewGrid(shape, digits))); err != nil {
					t.Errorf("%v: %v", shape, err)
				}
			}
		}
	}
}

// Swapping two cells between the first two rows' regions makes them hold the
// same digit, and they share a column.
func TestRefutesEmptyJigsaw(t *testing.T) {
	for _, size := range []int{5, 9, 16, 25} {
		labels := make([]int, size*size)
		for cell := range labels {
			labels[cell] = cell / size
		}
		labels[0], labels[size] = 1, 0
		p, effort := emptyPuzzle(must(sudoku.JigsawShape(labels))), 1000
		p.Effort = &effort
		if count, _, err := p.Count(t.Context(), 1); count != 0 || err != nil {
			t.Errorf("size %d: %d solutions, %v", size, count, err)
		}
	}
}

func TestRefutesPigeonholes(t *testing.T) {
	if testing.Short() {
		t.Skip("long under the race detector")
	}
	const size, pigeons = 25, 13
	for name, restrict := range map[string]func(row, column int) uint32{
		"13 cells for 12 digits": func(row, column int) uint32 {
			if row == 0 && column%2 == 0 {
				return 1<<(pigeons-1) - 1
			}
			return 1<<size - 1
		},
		"13 rows for 12 columns": func(row, column int) uint32 {
			if row%2 == 0 && column%2 == 0 {
				return 1<<size - 2
			}
			return 1<<size - 1
		},
	} {
		p := emptyPuzzle(must(sudoku.UsualShape(size)))
		for cell := range p.Allowed {
			p.Allowed[cell] = restrict(cell/size, cell%size)
		}
		for _, allowed := range []int{0, 2000} {
			effort := allowed
			p.Effort = &effort
			if count, _, err := p.Count(t.Context(), 1); count != 0 || err != nil || allowed > 0 && effort == 0 {
				t.Errorf("%s: %d solutions, %v, with %d of %d dead ends left", name, count, err, effort, allowed)
			}
		}
	}
}

func TestStops(t *testing.T) {
	p := emptyPuzzle(sudoku.Classic())
	ctx, cancel := context.WithCancel(t.Context())
	if err := p.Search(ctx, sat.Fastest, func([]uint8) bool { cancel(); return true }); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
	ctx, cancel = context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	if _, _, err := p.Count(ctx, 1<<63); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("out of time: %v", err)
	}
	effort := 3
	p = emptyPuzzle(sudoku.Classic().WithDiagonals())
	p.Effort = &effort
	if err := p.Search(t.Context(), sat.Ascending, func([]uint8) bool { return true }); !errors.Is(err, sat.ErrEffort) || effort != 0 {
		t.Errorf("out of effort: %v, %d left", err, effort)
	}
}

// BenchmarkDig takes givens from a full grid while one solution is left, as a
// generator does.
func BenchmarkDig(b *testing.B) {
	for _, size := range []int{6, 9, 12, 16} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			shape := must(sudoku.UsualShape(size))
			p, random := emptyPuzzle(shape), rand.New(rand.NewPCG(3, 3))
			_, solution, _ := p.Count(b.Context(), 1)
			for b.Loop() {
				for cell, digit := range solution {
					p.Allowed[cell] = 1 << (digit - 1)
				}
				for _, cell := range random.Perm(shape.Cells()) {
					p.Allowed[cell] = uint32(shape.Digits())
					if count, _, _ := p.Count(b.Context(), 2); count > 1 {
						p.Allowed[cell] = 1 << (solution[cell] - 1)
					}
				}
			}
		})
	}
}
