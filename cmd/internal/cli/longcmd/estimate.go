package longcmd

import (
	"context"
	"encoding/json"
	"fmt"
	"strconv"
	"time"

	"github.com/karioki/karioki/cmd/internal/cli/command"
	"github.com/karioki/karioki/cmd/internal/longcount"
	"github.com/karioki/karioki/internal/kernel"
)

const (
	estimateBudget = 3 * time.Second
	// minEstimateLimit lets a small board have its samples under any --timeout.
	minEstimateLimit = 250 * time.Millisecond
)

type estimate struct {
	N           int         `json:"n"`
	Seconds     json.Number `json:"seconds,omitempty"`
	Threads     int         `json:"threads,omitempty"`
	Kernel      string      `json:"kernel,omitempty"`
	CoreSeconds json.Number `json:"core_seconds,omitempty"`
	Margin      json.Number `json:"margin,omitempty"`
	Samples     int         `json:"samples,omitempty"`
	Units       int         `json:"units,omitempty"`
}

// Estimate prints how long the count for N would take.
func Estimate(ctx context.Context, n int, at command.Place, r *command.Report) error {
	budget := estimateBudget
	if r.Timeout > 0 {
		limited, cancel := context.WithTimeout(ctx, max(r.Timeout, minEstimateLimit))
		defer cancel()
		ctx, budget = limited, r.Timeout
	}
	bar := r.StartProgress(fmt.Sprintf("sampling N=%d", n))
	e, err := longcount.EstimateCount(ctx, n, budget, longcount.Options{Threads: r.Threads, Progress: bar.Set})
	bar.Stop()
	if err != nil && !command.TimedOut(err) {
		return err
	}
	r.StartTable("n", "seconds", "threads", "kernel", "core_seconds", "margin", "samples", "units")
	if err != nil {
		r.Fail(at, fmt.Sprintf("too few samples within %v; give a longer --timeout, or none", r.Timeout))
		r.EmitLine(estimate{N: n}, "timeout")
		return r.Flush()
	}
	r.EmitLine(estimate{n, decimal(e.Seconds()), e.Threads, kernel.Active().String(), decimal(e.CoreSeconds), decimal(e.Margin), e.Samples, e.Units},
		fmt.Sprintf("N=%d would take about %s here (threads: %d, kernel: %v): %s ±%.0f%%, from %d samples of %d units",
			n, command.RoughDuration(e.Seconds()), e.Threads, kernel.Active(), coreTime(e.CoreSeconds), 100*e.Margin, e.Samples, e.Units))
	return r.Flush()
}

// decimal has three decimal places, and never an exponent.
func decimal(value float64) json.Number { return json.Number(strconv.FormatFloat(value, 'f', 3, 64)) }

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
