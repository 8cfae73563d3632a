package logic

import (
	"context"
	"time"

	"github.com/karioki/karioki/sudoku"
)

// A Run is one method's row in a comparison.
type Run struct {
	Summary
	Time time.Duration `json:"nanoseconds"`
}

// CompareOptions adjusts [Compare].
type CompareOptions struct {
	MaxNodes int64         // as in [ExplainOptions]
	Timeout  time.Duration // for each method, unless 0
}

// Compare runs each of the [Methods] on the puzzle, one after another. The
// counts are those of [Explain]; the times leave out the writing of steps.
func Compare(ctx context.Context, puzzle sudoku.Grid, options CompareOptions) ([]Run, error) {
	if options.MaxNodes < 0 || options.Timeout < 0 {
		return nil, errNegativeLimit
	}
	proving, cancel := options.bound(ctx)
	defer cancel()
	if _, err := uniqueSolution(proving, puzzle); err != nil {
		return nil, err
	}
	// Tables are built on a shape's first use, which is no method's fault.
	open(ctx, puzzle, puzzle).Close()
	var runs []Run
	for _, method := range Methods() {
		runs = append(runs, options.run(ctx, puzzle, method))
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	return runs, nil
}

func (o CompareOptions) bound(ctx context.Context) (context.Context, context.CancelFunc) {
	if o.Timeout == 0 {
		return ctx, func() {}
	}
	return context.WithTimeout(ctx, o.Timeout)
}

func (o CompareOptions) run(ctx context.Context, puzzle sudoku.Grid, method Method) Run {
	ctx, cancel := o.bound(ctx)
	defer cancel()
	t, start := newTracer(ctx, puzzle, method, o.MaxNodes), time.Now()
	if t.solve() != nil && t.Outcome != Solved {
		t.Outcome = TimedOut
	}
	return Run{t.Summary, time.Since(start)}
}
