package queens

import (
	"context"
	"iter"

	"github.com/karioki/karioki/internal/phrase"
	"github.com/karioki/karioki/internal/queens/completion"
	"github.com/karioki/karioki/internal/queens/scatter"
)

// ErrNoSolution says that there is provably no solution.
var ErrNoSolution = phrase.Error("diagnosis.none")

// Construct yields the column of each row's queen in one solution on the empty
// board, for n up to [MaxN]. It follows a formula, with no search and no
// memory. For n of 2 and 3 it returns [ErrNoSolution].
func Construct(n int) (iter.Seq[int], error) {
	if err := checkSolvable(n); err != nil {
		return nil, err
	}
	// Counted from 1: the even columns and then the odd ones, a knight's move
	// apart. If n is 2 or 3 modulo 6 those two runs would share a diagonal, and
	// their first queens move elsewhere. Each run is its first and last column.
	runs := [][2]int{{2, n}, {1, n}}
	switch n % 6 {
	case 2:
		runs = [][2]int{{2, n}, {3, 3}, {1, 1}, {7, n}, {5, 5}}
	case 3:
		runs = [][2]int{{4, n}, {2, 2}, {5, n}, {1, 3}}
	}
	return func(yield func(int) bool) {
		for _, run := range runs {
			for col := run[0]; col <= run[1]; col += 2 {
				if !yield(col - 1) {
					return
				}
			}
		}
	}, nil
}

// Random returns a random solution on the empty board, for n up to [MaxN], by
// local search in linear time. A seed gives the same one on every machine.
// Not every solution is equally likely. For n of 2 and 3 it returns [ErrNoSolution].
func Random(ctx context.Context, n int, seed uint64) (Placement, error) {
	if err := checkSolvable(n); err != nil {
		return nil, err
	}
	return scatter.Solve(ctx, n, seed)
}

func checkSolvable(n int) error {
	if n == 2 || n == 3 {
		return ErrNoSolution
	}
	return checkN(n, MaxN)
}

// Solve returns a solution that keeps the board's queens and avoids its blocked
// squares, the same one on every machine, or [ErrNoSolution] once it has proved
// that there is none. The problem is NP-complete, so a board can take
// arbitrarily long; Solve returns ctx's error soon after that ends.
func Solve(ctx context.Context, b Board) (Placement, error) {
	if !b.isEmpty() {
		return SolveRandom(ctx, b, 0)
	}
	columns, err := Construct(b.n)
	if err != nil {
		return nil, err
	}
	p := make(Placement, 0, b.n)
	for col := range columns {
		p = append(p, int32(col))
	}
	return p, nil
}

// SolveRandom is [Solve] with a seed for its random choices. On a board that
// has few solutions, many seeds may lead to the same one.
func SolveRandom(ctx context.Context, b Board, seed uint64) (Placement, error) {
	if b.isEmpty() {
		return Random(ctx, b.n, seed)
	}
	p, err := completion.Solve(ctx, b.n, b.allowed(), seed)
	if p == nil && err == nil {
		err = ErrNoSolution
	}
	return p, err
}
