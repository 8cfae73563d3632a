package queens

// Each thread takes the next part and adds it to a sum of its own. A sum has no
// order, so no thread waits for another, as it would in package ordered.

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/big"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/karioki/karioki/internal/poll"
	"github.com/karioki/karioki/internal/queens/coloursplit"
)

const progressInterval = 100 * time.Millisecond

// A partCounter counts numbered parts of a larger count, one at a time.
type partCounter func(ctx context.Context, part int) (coloursplit.Total, error)

// sumParts adds up parts 0 to parts-1, on the threads and with the progress
// reports that the options ask for. Each thread calls newCounter once.
func sumParts(ctx context.Context, parts int, options CountOptions, newCounter func() partCounter) (*big.Int, error) {
	if options.Threads < 0 {
		return nil, fmt.Errorf("the number of threads cannot be %d", options.Threads)
	}
	// More threads than cores would only take memory.
	cores := runtime.GOMAXPROCS(0)
	threads := min(cmp.Or(options.Threads, cores), cores, parts)
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	var next, done atomic.Int64
	var workers sync.WaitGroup
	sums, errs := make([]coloursplit.Total, threads), make([]error, threads)
	for i := range threads {
		workers.Go(func() {
			count := newCounter()
			for part := next.Add(1) - 1; part < int64(parts); part = next.Add(1) - 1 {
				value, err := count(ctx, int(part))
				if err == nil {
					err = poll.Err(ctx)
				}
				if err != nil {
					errs[i] = err
					return
				}
				sums[i] = sums[i].Plus(value)
				done.Add(1)
			}
		})
	}
	if options.Progress != nil {
		reportUntilDone(&workers, &done, int64(parts), options.Progress)
	}
	workers.Wait()

	var total coloursplit.Total
	for i := range threads {
		if errs[i] != nil {
			return nil, errs[i]
		}
		total = total.Plus(sums[i])
	}
	if options.Progress != nil {
		options.Progress(Progress{Done: int64(parts), Total: int64(parts)})
	}
	return total.Big(), nil
}

func reportUntilDone(workers *sync.WaitGroup, done *atomic.Int64, total int64, report func(Progress)) {
	finished := make(chan struct{})
	go func() {
		workers.Wait()
		close(finished)
	}()
	start, ticker := time.Now(), time.NewTicker(progressInterval)
	defer ticker.Stop()
	for {
		select {
		case <-finished:
			return
		case <-ticker.C:
			report(progressAfter(time.Since(start), done.Load(), total))
		}
	}
}

func progressAfter(elapsed time.Duration, done, total int64) Progress {
	p := Progress{Done: done, Total: total}
	if done > 0 {
		// A Duration ends at 292 years, which the largest boards can exceed.
		p.Left = math.MaxInt64
		if left := float64(elapsed) * float64(total-done) / float64(done); left < math.MaxInt64 {
			p.Left = time.Duration(left)
		}
	}
	return p
}
