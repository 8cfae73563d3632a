package queens

import (
	"context"
	"fmt"
	"math/big"
	"time"

	"github.com/karioki/karioki/internal/kernel"
	"github.com/karioki/karioki/internal/queens/coloursplit"
)

// MaxCountN, 32, is the largest N that [Count] takes. Time is the real limit: two
// steps of N cost about thirty times as much, and N=23 takes a core about an hour.
const MaxCountN = coloursplit.MaxN

// A Method is a way to count. All give the same number.
type Method uint8

const (
	// ColourSplit places the queens on white and on black squares separately and
	// joins the two. It is the default, and by far the faster.
	ColourSplit Method = iota
	// Backtrack is the textbook search: row by row, with three boolean arrays
	// for the columns and the two kinds of diagonal.
	Backtrack
)

// String returns "colour-split" or "backtrack".
func (m Method) String() string {
	switch m {
	case ColourSplit:
		return "colour-split"
	case Backtrack:
		return "backtrack"
	}
	return fmt.Sprintf("Method(%d)", uint8(m))
}

// CountOptions tune a count. The zero value is the fastest method on all cores.
type CountOptions struct {
	Method Method
	// Threads is the most goroutines that count at once. 0 means
	// GOMAXPROCS, which is also the limit.
	Threads int
	// Progress, if not nil, is called about ten times a second, and once more
	// when the count is complete. It runs on the caller's goroutine.
	Progress func(Progress)
}

// Progress says how far a count has come.
type Progress struct {
	// Done of the count's Total parts are finished.
	Done, Total int64
	// Left estimates the time to go. It is 0 until a part is finished.
	Left time.Duration
}

// Count returns the number of solutions on the empty N×N board, for n from 1 to
// [MaxCountN]. It takes under 3 MB, and under 5 MB for each thread. If ctx ends
// first, Count returns its error within milliseconds.
func Count(ctx context.Context, n int, options CountOptions) (*big.Int, error) {
	if err := checkN(n, MaxCountN); err != nil {
		return nil, err
	}
	switch options.Method {
	case ColourSplit:
		plan, err := coloursplit.NewPlan(n)
		if err != nil {
			return nil, err
		}
		return sumParts(ctx, plan.Units(), options, func() partCounter { return plan.NewCounter(kernel.Active()).Count })
	case Backtrack:
		return countByBacktracking(ctx, n, options)
	}
	return nil, fmt.Errorf("%v is not a counting method", options.Method)
}
