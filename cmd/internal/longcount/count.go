// Package longcount runs, checks and estimates N-Queens counts that keep their
// finished units in a journal. Package cluster spreads them over machines.
package longcount

import (
	"context"
	"runtime"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/karioki/karioki/cmd/internal/longcount/journal"
	"github.com/karioki/karioki/internal/kernel"
	"github.com/karioki/karioki/internal/queens/coloursplit"
)

// slowUnit is the time after which a unit's steps are worth keeping.
const slowUnit = time.Second

// Options are for any long piece of work.
type Options struct {
	Threads int // at least 1
	// Progress, if not nil, is told the share that is done, from any goroutine.
	Progress func(share float64)
}

// cores returns the threads that can run at once. More would only take memory.
func (o Options) cores() int { return min(o.Threads, runtime.GOMAXPROCS(0)) }

func (o Options) report(share float64) {
	if o.Progress != nil {
		o.Progress(share)
	}
}

// inParallel runs work on each core, and ends them all at the first error.
func (o Options) inParallel(ctx context.Context, work func(context.Context) error) error {
	group, ctx := errgroup.WithContext(ctx)
	for range o.cores() {
		group.Go(func() error { return work(ctx) })
	}
	return group.Wait()
}

// Count counts the units that the journal lacks, and adds them to it.
func Count(ctx context.Context, j *journal.Journal, options Options) error {
	var taken atomic.Int64
	return options.inParallel(ctx, func(ctx context.Context) error {
		counter, host := j.Plan.NewCounter(kernel.Active()), journal.Host()
		for {
			unit := int(taken.Add(1) - 1)
			if unit >= j.Plan.Units() {
				return nil
			}
			if _, finished := j.Value(unit); finished {
				continue
			}
			part, err := finish(ctx, j, counter, j.Part(unit))
			if err != nil {
				return err
			}
			if err := j.Add(journal.Result{Unit: unit, Value: part.Value, Took: part.Took, Host: host}); err != nil {
				return err
			}
			options.report(j.Progress().Share())
		}
	})
}

// finish counts the steps that a part lacks.
func finish(ctx context.Context, j *journal.Journal, counter *coloursplit.Counter, part journal.Part) (journal.Part, error) {
	began := time.Now().Add(-part.Took)
	for part.Steps < j.Plan.Steps(part.Unit) {
		value, err := counter.CountStep(ctx, part.Unit, part.Steps)
		if err != nil {
			return part, err
		}
		part.Steps, part.Value, part.Took = part.Steps+1, part.Value.Plus(value), time.Since(began)
		if part.Took > slowUnit {
			if err := j.Keep(part); err != nil {
				return part, err
			}
		}
	}
	return part, nil
}
