package queens

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/karioki/karioki/internal/testkit/reference"
	"github.com/karioki/karioki/internal/testkit/shareddata"
)

func plain(b Board) reference.QueensBoard { return strings.Fields(b.String()) }

func constructed(tb testing.TB, n int) Placement {
	tb.Helper()
	columns, err := Construct(n)
	if err != nil {
		tb.Fatal(err)
	}
	p := make(Placement, 0, n)
	for col := range columns {
		p = append(p, int32(col))
	}
	return p
}

func TestConstructAndRandomSolveEveryN(t *testing.T) {
	for n := 1; n <= 200; n++ {
		random, err := Random(t.Context(), n, uint64(n))
		if n == 2 || n == 3 {
			if err != ErrNoSolution || errorOf(Construct(n)) != ErrNoSolution {
				t.Errorf("N=%d: %v, %v", n, err, errorOf(Construct(n)))
			}
		} else if b := plain(emptyBoard(t, n)); err != nil || !b.SolvedBy(random) || !b.SolvedBy(constructed(t, n)) {
			t.Errorf("N=%d: random %v, %v; constructed %v", n, random, err, constructed(t, n))
		}
	}
	for n := 100_000; n < 100_006; n++ {
		random, _ := Random(t.Context(), n, 1)
		if err := errors.Join(Check(random), Check(constructed(t, n))); err != nil {
			t.Errorf("N=%d: %v", n, err)
		}
	}
}

func TestRandomReachesEverySolution(t *testing.T) {
	seen := map[string]bool{}
	for seed := range uint64(3000) {
		p, _ := Random(t.Context(), 8, seed)
		seen[p.String()] = true
	}
	if len(seen) != 92 {
		t.Errorf("3000 seeds gave %d of the 92 solutions", len(seen))
	}
}

// A seed must give the same solution on every machine.
func TestSeedsAreStable(t *testing.T) {
	blocked, _ := emptyBoard(t, 12).Block(Square{0, 0})
	for b, want := range map[Board]string{emptyBoard(t, 12): "3 6 9 1 12 7 2 11 5 8 10 4", blocked: "8 10 3 1 6 2 11 7 4 12 9 5"} {
		if p, err := SolveRandom(t.Context(), b, 7); p.String() != want {
			t.Errorf("got %v, %v; want %s", p, err, want)
		}
	}
}

func TestCheckAgreesWithTheReference(t *testing.T) {
	b := drawn(t, "x..../...../..Q../...../.....")
	for digits := range 6 * 6 * 6 * 6 * 6 {
		p := make(Placement, 5)
		for row := range p {
			p[row], digits = int32(digits%6), digits/6
		}
		err := Check(p)
		if (err == nil) != plain(emptyBoard(t, 5)).SolvedBy(p) || (b.Check(p) == nil) != plain(b).SolvedBy(p) {
			t.Fatalf("%v: %v, and on the board %v", p, err, b.Check(p))
		}
		if attack, ok := errors.AsType[*AttackError](err); ok {
			first, second := attack.First, attack.Second
			rows, cols := second.Row-first.Row, second.Col-first.Col
			if int(p[first.Row]) != first.Col || int(p[second.Row]) != second.Col || rows < 1 || cols != 0 && cols*cols != rows*rows {
				t.Fatalf("%v: %v", p, err)
			}
		}
	}
	if Check(nil) == nil || Check(Placement{-1}) == nil || b.Check(Placement{0}) == nil {
		t.Error("a malformed placement passed")
	}
}

func TestSolveCompletesLargeBoards(t *testing.T) {
	n := MaxBoardN
	if testing.Short() {
		n = 200
	}
	for _, free := range []int{0, 1, 30, 64, 65, 100, n - 1} {
		b := partOfASolution(t, rand.New(rand.NewPCG(1, uint64(free))), n, free)
		if p, err := Solve(t.Context(), b); err != nil || !plain(b).SolvedBy(p) {
			t.Errorf("%d free rows: %v", free, err)
		}
	}
}

// partOfASolution returns a board with all but free queens of a random solution.
func partOfASolution(t *testing.T, random *rand.Rand, n, free int) Board {
	solution, _ := Random(t.Context(), n, random.Uint64())
	var queens []Square
	for _, row := range random.Perm(n)[free:] {
		queens = append(queens, Square{row, int(solution[row])})
	}
	b, err := emptyBoard(t, n).Place(queens...)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestLimitsAndCancellation(t *testing.T) {
	firstError := func(list func(context.Context, Board) listing, ctx context.Context, b Board) error {
		for _, err := range list(ctx, b) {
			return err
		}
		return nil
	}
	searches := func(ctx context.Context, b Board) []error {
		return []error{
			errorOf(CountBoard(ctx, b, CountOptions{})), errorOf(CountFundamental(ctx, b, CountOptions{})),
			firstError(List, ctx, b), firstError(ListFundamental, ctx, b),
			errorOf(SolveRandom(ctx, b, 1)), errorOf(Solve(ctx, b)),
		}
	}
	tooFree, _ := emptyBoard(t, MaxFreeRows+2).Place(Square{})
	for i, err := range append(searches(t.Context(), tooFree)[:4], errorOf(Construct(MaxN+1)), errorOf(Random(t.Context(), MaxN+1, 0))) {
		if !errors.Is(err, ErrTooLarge) {
			t.Errorf("search %d past its limit: %v", i, err)
		}
	}
	if i := slices.Index(searches(t.Context(), Board{}), nil); i >= 0 {
		t.Errorf("search %d took the zero Board", i)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	free, _ := emptyBoard(t, MaxFreeRows+1).Place(Square{})
	for i, err := range append(searches(cancelled, free), errorOf(Random(cancelled, 1000, 0))) {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("search %d after cancellation: %v", i, err)
		}
	}
}

// publishedBoards returns the boards of Gent, Jefferson and Nightingale in a
// file, and whether each has a solution.
func publishedBoards(tb testing.TB, name string) (boards []Board, solvable []bool) {
	lines := shareddata.Lines(tb, "queens/"+name+".txt")
	for record, err := range ReadBoards(strings.NewReader(strings.Join(lines, "\n"))) {
		if err := errors.Join(err, record.Err); err != nil {
			tb.Fatal(err)
		}
		boards = append(boards, record.Value)
		solvable = append(solvable, strings.HasSuffix(lines[record.Line-2], " solvable"))
	}
	if len(boards) == 0 {
		tb.Fatalf("%s has no board", name)
	}
	return boards, solvable
}

func TestSolveGivesThePublishedAnswers(t *testing.T) {
	names := []string{"diagonals-12", "blocked-28"}
	if os.Getenv("KARIOKI_LONG") != "" {
		names = append(names, "diagonals-21", "blocked-50")
	} else if testing.Short() {
		names = names[:1]
	}
	for _, name := range names {
		boards, solvable := publishedBoards(t, name)
		for i, b := range boards {
			p, err := Solve(t.Context(), b)
			if solvable[i] && !plain(b).SolvedBy(p) || !solvable[i] && err != ErrNoSolution {
				t.Errorf("%s, board %d: %v, %v", name, i+1, p, err)
			}
		}
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, name := range []string{"diagonals-12", "diagonals-21", "blocked-28", "blocked-50"} {
		b.Run(name, func(b *testing.B) {
			boards, _ := publishedBoards(b, name)
			for b.Loop() {
				for _, board := range boards {
					Solve(b.Context(), board)
				}
			}
		})
	}
}

func BenchmarkTenMillionQueens(b *testing.B) {
	const n = 10_000_000
	for name, solve := range map[string]func() Placement{
		"construct": func() Placement { return constructed(b, n) },
		"random":    func() Placement { p, _ := Random(b.Context(), n, 1); return p },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if err := Check(solve()); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
