package completion

// No search suits every board, so they take turns, and the first to finish gives
// the answer. Each turn is a fixed amount of work, so a board costs a constant
// factor more than the search that suits it would alone.

import (
	"context"
	"math/rand/v2"

	"github.com/karioki/karioki/internal/poll"
)

// A search works in slices. When it is done, columns is a solution, or nil if
// there is none.
type search interface {
	advance(work int) (columns []int32, done bool)
}

// slice is the work between looks at the context: well under a millisecond.
const slice = 1 << 15

// Solve returns the column of each row's queen in some solution, or nil if
// there is none. The searches take turns by work done, not by the clock, so the
// solution depends only on the arguments.
func Solve(ctx context.Context, size int, allowed []Square, seed uint64) ([]int32, error) {
	p, err := reduce(ctx, newProblem(size, allowed))
	if p == nil {
		return nil, err
	}
	return p.solve(ctx, seed)
}

func (p *problem) solve(ctx context.Context, seed uint64) ([]int32, error) {
	random := rand.New(rand.NewPCG(seed, uint64(p.size)))
	walk := newWalk(p, random)
	// A loose board needs nothing else, so the other searches are not built yet.
	if columns, done := walk.advance(slice + stepWork*len(p.squares)); done {
		return columns, nil
	}
	type turn struct {
		search
		work int
	}
	turns := []turn{{walk, slice}, {newWeighted(p, random), slice}, {newFractional(p), slice}}
	if len(p.openRows()) <= maxNarrow {
		turns = append(turns, turn{newNarrow(p), 32 * slice})
	}
	for poll.Err(ctx) == nil {
		for _, turn := range turns {
			if columns, done := turn.advance(turn.work); done {
				return columns, nil
			}
		}
	}
	return nil, ctx.Err()
}

// solvableProblem returns the reduced problem, or nil if it is known to have no
// solution. A count or a list would not notice what only some searches can refute.
func solvableProblem(ctx context.Context, size int, allowed []Square) (*problem, error) {
	p, err := reduce(ctx, newProblem(size, allowed))
	if p == nil || len(p.openRows()) <= maxLaneRows {
		return p, err
	}
	if columns, err := p.solve(ctx, 0); columns == nil {
		return nil, err
	}
	return p, nil
}
