package cli

import (
	"context"
	"fmt"
	"time"

	"github.com/karioki/karioki/cmd/internal/longcount"
	"github.com/karioki/karioki/internal/kernel"
)

const (
	estimateBudget = 3 * time.Second
	// minEstimateLimit lets a small board have its samples under any --timeout.
	minEstimateLimit = 250 * time.Millisecond
)

// estimate prints how long the count for N would take.
func (c *queensCount) estimate(ctx context.Context, n int, at place) error {
	budget := estimateBudget
	if c.timeout > 0 {
		limited, cancel := context.WithTimeout(ctx, max(c.timeout, minEstimateLimit))
		defer cancel()
		ctx, budget = limited, c.timeout
	}
	bar := c.startProgress(fmt.Sprintf("sampling N=%d", n))
	e, err := longcount.EstimateCount(ctx, n, budget, longcount.Options{Threads: c.threads, Progress: bar.set})
	bar.stop()
	s := summary{
		fmt.Sprintf("N=%d would take about %s here (threads: %d, kernel: %v): %s ±%.0f%%, from %d samples of %d units",
			n, roughDuration(e.Seconds()), e.Threads, kernel.Active(), coreTime(e.CoreSeconds), 100*e.Margin, e.Samples, e.Units),
		[]field{
			{"n", n}, {"seconds", decimal(e.Seconds())}, {"threads", e.Threads}, {"kernel", kernel.Active().String()},
			{"core_seconds", decimal(e.CoreSeconds)}, {"margin", decimal(e.Margin)}, {"samples", e.Samples}, {"units", e.Units},
		},
	}
	if timedOut(err) {
		c.results.fail(at, fmt.Sprintf("too few samples within %v; give a longer --timeout, or none", c.timeout))
		s.words = "timeout"
		for i := 1; i < len(s.fields); i++ {
			s.fields[i].value = nil
		}
	} else if err != nil {
		return err
	}
	first := !c.started
	c.started = true
	return c.printSummary(&c.results, s, first)
}

func coreTime(seconds float64) string {
	switch hours := seconds / 3600; {
	case hours < 0.1:
		return fmt.Sprintf("%.1f core-seconds", seconds)
	case hours < 100:
		return fmt.Sprintf("%.2f core-hours", hours)
	default:
		return fmt.Sprintf("%.0f core-hours", hours)
	}
}
