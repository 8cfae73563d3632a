package coloursplit

// On the largest boards a unit takes minutes or hours, which is too long to
// lose in a crash or to wait for an estimate. These are its smaller parts.

import (
	"context"
	"fmt"

	"github.com/karioki/karioki/internal/kernel"
	"github.com/karioki/karioki/internal/poll"
)

// Steps returns the number of row sets in a unit. They are its steps, from 0.
func (p *Plan) Steps(unit int) int { return (p.rowSets - unit + p.Units() - 1) / p.Units() }

// CountStep returns one step's share of a unit's value.
func (c *Counter) CountStep(ctx context.Context, unit, step int) (Total, error) {
	p := c.plan
	if unit < 0 || unit >= p.Units() || step < 0 || step >= p.Steps(unit) {
		return Total{}, fmt.Errorf("no step %d of unit %d exists for N=%d", step, unit, p.n)
	}
	return c.countRowSet(ctx, p.rowSet(unit+step*p.Units()))
}

func (c *Counter) countRowSet(ctx context.Context, rows rowSet) (Total, error) {
	if err := poll.Err(ctx); err != nil {
		return Total{}, err
	}
	sum, err := c.terms(ctx, rows)
	return sum.times(uint64(c.plan.rowWeight(rows))), err
}

// A Sampler counts slivers: with a stride of k, each row set is cut into k
// slivers that take every k-th of its slots. It is for one goroutine at a time.
type Sampler struct {
	whole   *Plan
	counter *Counter // its plan has only the even halves of one sliver
	stride  int
}

// NewSampler returns a sampler that runs on k.
func (p *Plan) NewSampler(k kernel.Kernel, stride int) *Sampler {
	thinned := *p
	thinned.halves[0] = make([][]half, len(p.halves[0]))
	return &Sampler{p, thinned.NewCounter(k), stride}
}

// Slivers returns the number of slivers. They are numbered from 0, row set by
// row set, and their values add up to Q(N).
func (s *Sampler) Slivers() int64 { return int64(s.whole.rowSets) * int64(s.stride) }

// Count returns the value of a sliver.
func (s *Sampler) Count(ctx context.Context, sliver int64) (Total, error) {
	thinned := s.counter.plan.halves[0]
	for size, halves := range s.whole.halves[0] {
		thinned[size] = thinned[size][:0]
		for i := int(sliver % int64(s.stride)); i < len(halves); i += s.stride {
			thinned[size] = append(thinned[size], halves[i])
		}
	}
	return s.counter.countRowSet(ctx, s.whole.rowSet(int(sliver/int64(s.stride))))
}
