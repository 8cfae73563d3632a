package cli

import (
	"fmt"
	"math"
	"sync"
	"sync/atomic"
	"time"

	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"
)

const (
	progressDelay = time.Second
	progressTick  = 100 * time.Millisecond
	progressSteps = 10000
)

// A progress is a bar with the time left. It appears on standard error, if
// that is a terminal, once the work has taken a second. Its methods are safe
// for concurrent use.
type progress struct {
	share  atomic.Uint64 // the bits of a float64 from 0 to 1
	before atomic.Uint64 // the same for what an earlier run finished
	count  atomic.Int64

	// stop removes the bar. It may be called again.
	stop func()
}

func (a *app) startProgress(label string) *progress {
	p := &progress{stop: func() {}}
	if !a.stderr.isTerminal || label == "" {
		return p
	}
	quit := make(chan struct{})
	var running sync.WaitGroup
	running.Go(func() {
		started := time.Now()
		select {
		case <-time.After(progressDelay):
			p.show(a, label, started, quit)
		case <-quit:
		}
	})
	p.stop = sync.OnceFunc(func() {
		close(quit)
		running.Wait()
	})
	return p
}

// set says what share of the work, from 0 to 1, is done.
func (p *progress) set(share float64) { p.share.Store(math.Float64bits(min(share, 1))) }

// resumeAt says what share was done before this run, for the time left.
func (p *progress) resumeAt(share float64) {
	p.before.Store(math.Float64bits(share))
	p.set(share)
}

// add counts finished items, which are shown while the share is unknown.
func (p *progress) add(items int) { p.count.Add(int64(items)) }

func (p *progress) show(a *app, label string, started time.Time, quit <-chan struct{}) {
	screen := mpb.New(mpb.WithOutput(a.stderr.file), mpb.WithWidth(30), mpb.WithRefreshRate(progressTick))
	bar := screen.AddBar(progressSteps+1, // one more, so that it never completes by itself
		mpb.PrependDecorators(decor.Name(label+" ")),
		mpb.AppendDecorators(decor.Any(func(decor.Statistics) string { return p.status(time.Since(started)) })))
	a.stdout.divert(screen)
	a.stderr.divert(screen)
	ticker := time.NewTicker(progressTick)
	defer ticker.Stop()
	for {
		bar.SetCurrent(int64(math.Float64frombits(p.share.Load()) * progressSteps))
		select {
		case <-ticker.C:
		case <-quit:
			a.stdout.divert(nil)
			a.stderr.divert(nil)
			bar.Abort(true)
			screen.Wait()
			return
		}
	}
}

func (p *progress) status(elapsed time.Duration) string {
	share, before := math.Float64frombits(p.share.Load()), math.Float64frombits(p.before.Load())
	switch count := p.count.Load(); {
	case share > before:
		return fmt.Sprintf("%.1f%%, %s left", 100*share, roughDuration(elapsed.Seconds()*(1-share)/(share-before)))
	case count > 0:
		return fmt.Sprintf("%d done in %s", count, roughDuration(elapsed.Seconds()))
	}
	return roughDuration(elapsed.Seconds()) + " so far"
}

// roughDuration takes seconds, since a large count outlasts a time.Duration.
func roughDuration(seconds float64) string {
	const minute, hour, day, year = 60, 3600, 86400, 365.25 * 86400
	switch whole := int64(math.Ceil(min(seconds, year))); {
	case whole < minute:
		return fmt.Sprintf("%d s", whole)
	case whole < hour:
		return fmt.Sprintf("%d min %d s", whole/minute, whole%minute)
	case whole < 2*day:
		return fmt.Sprintf("%d h %d min", whole/hour, whole%hour/minute)
	case seconds < 2*year:
		return fmt.Sprintf("%.1f days", seconds/day)
	}
	return fmt.Sprintf("%.1f years", seconds/year)
}
