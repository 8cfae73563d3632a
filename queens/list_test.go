package queens

import (
	"iter"
	"math/rand/v2"
	"os"
	"slices"
	"testing"
)

type listing = iter.Seq2[Placement, error]

func collect(t *testing.T, list listing) (solutions [][]int32) {
	t.Helper()
	for p, err := range list {
		if err != nil {
			t.Fatal(err)
		}
		solutions = append(solutions, p)
	}
	return solutions
}

// turnsAndFlips returns the eight images of a square, by turning and flipping.
func turnsAndFlips(s Square, n int) (images []Square) {
	for range 4 {
		s = Square{s.Col, n - 1 - s.Row}
		images = append(images, s, Square{s.Row, n - 1 - s.Col})
	}
	return images
}

// firstOfEachClass keeps the solutions that are no image of an earlier one.
func firstOfEachClass(b Board, solutions [][]int32) (firsts [][]int32) {
	changesBoard := make([]bool, 8)
	for i := range b.symbols {
		for g, image := range turnsAndFlips(Square{i / b.n, i % b.n}, b.n) {
			changesBoard[g] = changesBoard[g] || b.at(image) != b.symbols[i]
		}
	}
	seen := map[string]bool{}
	for _, solution := range solutions {
		if seen[Placement(solution).String()] {
			continue
		}
		firsts = append(firsts, solution)
		for g, changes := range changesBoard {
			image := make(Placement, b.n)
			for row, col := range solution {
				s := turnsAndFlips(Square{row, int(col)}, b.n)[g]
				image[s.Row] = int32(s.Col)
			}
			seen[image.String()] = seen[image.String()] || !changes
		}
	}
	return firsts
}

// agreesWithTheReference tries every search on b, whose solutions are want.
func agreesWithTheReference(t *testing.T, b Board, want [][]int32) {
	t.Helper()
	firsts := firstOfEachClass(b, want)
	if got := collect(t, List(t.Context(), b)); !slices.EqualFunc(got, want, slices.Equal) {
		t.Fatalf("\n%vList gave %d solutions, want %d", b, len(got), len(want))
	}
	if got := collect(t, ListFundamental(t.Context(), b)); !slices.EqualFunc(got, firsts, slices.Equal) {
		t.Fatalf("\n%vListFundamental gave %v, want %v", b, got, firsts)
	}
	if got, err := CountBoard(t.Context(), b, CountOptions{}); err != nil || got.Int64() != int64(len(want)) {
		t.Fatalf("\n%vCountBoard = %v, %v; want %d", b, got, err, len(want))
	}
	if got, err := CountFundamental(t.Context(), b, CountOptions{}); err != nil || got.Int64() != int64(len(firsts)) {
		t.Fatalf("\n%vCountFundamental = %v, %v; want %d", b, got, err, len(firsts))
	}
	if p, err := Solve(t.Context(), b); len(want) > 0 && !plain(b).SolvedBy(p) || len(want) == 0 && err != ErrNoSolution {
		t.Fatalf("\n%vSolve = %v, %v", b, p, err)
	}
}

func TestEmptyBoardsAgreeWithTheReference(t *testing.T) {
	for n := 1; n <= 10; n++ {
		b := emptyBoard(t, n)
		agreesWithTheReference(t, b, plain(b).Solutions())
	}
}

func TestRandomBoardsAgreeWithTheReference(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for trial := range 200 {
		n := 1 + trial%10
		b := emptyBoard(t, n)
		square := func() Square { return Square{random.IntN(n), random.IntN(n)} }
		// Blocking whole orbits makes boards with every group of symmetries.
		generators := []int{random.IntN(8), random.IntN(8)}[:random.IntN(3)]
		for range 1 + random.IntN(n) {
			orbit := []Square{square()}
			for i := 0; i < len(orbit); i++ {
				for _, g := range generators {
					if image := turnsAndFlips(orbit[i], n)[g]; !slices.Contains(orbit, image) {
						orbit = append(orbit, image)
					}
				}
			}
			b, _ = b.Block(orbit...)
		}
		for _, queen := range []Square{{n / 2, n / 2}, square(), square()} {
			if placed, err := b.Place(queen); err == nil && random.IntN(4) == 0 {
				b = placed
			}
		}
		agreesWithTheReference(t, b, plain(b).Solutions())
	}
}

// The free columns of these lie too far apart for the lanes, or only just fit.
func TestWideBoardsAgreeWithTheReference(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for _, n := range []int{24, 31, 32, 33, 34, 40, 70, 130} {
		b := partOfASolution(t, random, n, 14)
		// The reference meets a queen only in her row, so tell it what she attacks.
		told := plain(b)
		for row := range told {
			marks := []byte(told[row])
			for col := range marks {
				if marks[col] != 'Q' && slices.ContainsFunc(b.Queens(), Square{row, col}.attacks) {
					marks[col] = 'x'
				}
			}
			told[row] = string(marks)
		}
		agreesWithTheReference(t, b, told.Solutions())
	}
}

func TestFundamentalCountsMatchOEIS(t *testing.T) {
	a002562 := []int64{1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053, 1846955, 11977939, 83263591}
	counted, listed := 15, 14
	if os.Getenv("KARIOKI_LONG") != "" {
		counted, listed = 18, 17
	} else if testing.Short() {
		counted, listed = 13, 12
	}
	for i, want := range a002562[:counted] {
		b := emptyBoard(t, i+1)
		if got, err := CountFundamental(t.Context(), b, CountOptions{}); err != nil || got.Int64() != want {
			t.Errorf("N=%d: counted %v, %v; want %d", b.n, got, err, want)
		}
		if b.n > listed {
			continue
		}
		var previous Placement
		var got int64
		for p, err := range ListFundamental(t.Context(), b) {
			if err != nil || Check(p) != nil || slices.Compare(previous, p) >= 0 {
				t.Fatalf("N=%d: %v, %v after %v", b.n, p, err, previous)
			}
			previous = p
			got++
		}
		if got != want {
			t.Errorf("N=%d: listed %d, want %d", b.n, got, want)
		}
	}
}

func TestListCanBeLeftEarly(t *testing.T) {
	// The first solution for N=20.
	const want = "1 3 5 2 4 13 15 12 18 20 17 9 16 19 8 10 7 14 6 11"
	b := emptyBoard(t, 20)
	for _, list := range []listing{List(t.Context(), b), ListFundamental(t.Context(), b)} {
		next, stop := iter.Pull2(list)
		if p, err, _ := next(); err != nil || p.String() != want {
			t.Errorf("got %v, %v", p, err)
		}
		stop()
	}
}

func BenchmarkFundamental(b *testing.B) {
	board, options := emptyBoard(b, 16), CountOptions{Threads: 1}
	drain := func(list listing) {
		for range list {
		}
	}
	for _, run := range []struct {
		name string
		run  func()
	}{
		{"count-all", func() { CountBoard(b.Context(), board, options) }},
		{"count", func() { CountFundamental(b.Context(), board, options) }},
		{"list-all", func() { drain(List(b.Context(), board)) }},
		{"list", func() { drain(ListFundamental(b.Context(), board)) }},
	} {
		b.Run(run.name, func(b *testing.B) {
			for b.Loop() {
				run.run()
			}
		})
	}
}
