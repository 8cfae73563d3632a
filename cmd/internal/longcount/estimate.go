package longcount

// A whole unit can take hours, so the estimate times slivers of the units' row
// sets, and scales their mean by the number of slivers. Their costs differ
// greatly and follow their numbers, so the samples step round the numbers by the
// golden ratio: however many there is time for, they are evenly spread. All the
// threads sample at once, so that shared caches and clocks slow them as they
// would slow the count. A deadline cuts off the slow samples first, so only those
// before the first unfinished one are used.

import (
	"context"
	"errors"
	"math"
	"math/bits"
	"sync"
	"sync/atomic"
	"time"

	"github.com/karioki/karioki/internal/kernel"
	"github.com/karioki/karioki/internal/queens/coloursplit"
)

const (
	// wantedSamples are taken however small the budget, and minSamples must be
	// finished before a deadline.
	wantedSamples, minSamples = 32, 8
	// largestWhole is the largest N whose row sets are quick enough to time whole.
	largestWhole = 23
	// goldenStep is 2^64 divided by the golden ratio.
	goldenStep = 0x9e3779b97f4a7c15
)

// An Estimate says how long a count would take on this machine.
type Estimate struct {
	Units, Threads, Samples int
	CoreSeconds             float64
	// Margin is two standard errors, as a share of CoreSeconds.
	Margin float64
}

// Seconds returns the time on all the threads.
func (e Estimate) Seconds() float64 { return e.CoreSeconds / float64(e.Threads) }

// EstimateCount samples the count for N for about as long as budget. At
// ctx's deadline it makes do with the samples that it has, unless they are too few.
func EstimateCount(ctx context.Context, n int, budget time.Duration, options Options) (Estimate, error) {
	plan, err := coloursplit.NewPlan(n)
	if err != nil {
		return Estimate{}, err
	}
	var taken atomic.Int64
	var mu sync.Mutex
	coreSeconds := map[int64]float64{} // of the whole count, by each sample
	began := time.Now()
	err = options.inParallel(ctx, func(ctx context.Context) error {
		sampler := plan.NewSampler(kernel.Active(), 1<<max(n-largestWhole, 0))
		for {
			i := taken.Add(1)
			if i > sampler.Slivers() || i > wantedSamples && time.Since(began) > budget {
				return nil
			}
			sliver, _ := bits.Mul64(uint64(i)*goldenStep, uint64(sampler.Slivers()))
			start := time.Now()
			if _, err := sampler.Count(ctx, int64(sliver)); err != nil {
				return err
			}
			scaled := time.Since(start).Seconds() * float64(sampler.Slivers())
			mu.Lock()
			coreSeconds[i] = scaled
			mu.Unlock()
			options.report(min(float64(i)/wantedSamples, time.Since(began).Seconds()/budget.Seconds()))
		}
	})
	var samples, sum, squares float64
	for i := range taken.Load() {
		scaled, finished := coreSeconds[i+1]
		if !finished {
			break
		}
		samples, sum, squares = samples+1, sum+scaled, squares+scaled*scaled
	}
	if err != nil && (samples < minSamples || !errors.Is(context.Cause(ctx), context.DeadlineExceeded)) {
		return Estimate{}, err
	}
	e := Estimate{Units: plan.Units(), Threads: min(options.cores(), plan.Units()), Samples: int(samples), CoreSeconds: sum / samples}
	if samples > 1 && sum > 0 {
		variance := max(squares-sum*e.CoreSeconds, 0) / (samples - 1)
		e.Margin = 2 * math.Sqrt(variance/samples) / e.CoreSeconds
	}
	return e, nil
}
