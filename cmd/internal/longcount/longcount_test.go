package longcount

import (
	"context"
	"errors"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/karioki/karioki/cmd/internal/longcount/journal"
	"github.com/karioki/karioki/internal/kernel"
	"github.com/karioki/karioki/internal/queens/coloursplit"
	"github.com/karioki/karioki/internal/testkit/countdown"
)

var twoThreads = Options{Threads: 2}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, dir string, n int) *journal.Journal {
	t.Helper()
	j, err := journal.Open(dir, n)
	must(t, err)
	t.Cleanup(func() { must(t, j.Close()) })
	return j
}

func requireTotals(t *testing.T, j *journal.Journal, solutions, fundamental int64) {
	t.Helper()
	must(t, Count(t.Context(), j, twoThreads))
	totals, err := Total(t.Context(), j.State)
	must(t, err)
	if totals.Solutions.Int64() != solutions || totals.Fundamental.Int64() != fundamental {
		t.Errorf("N=%d: got %v, want %d and %d", j.Plan.N(), totals, solutions, fundamental)
	}
}

func TestTotalsAreThePublishedOnes(t *testing.T) {
	// OEIS A000170 and A002562, from N=1.
	solutions := []int64{1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712}
	fundamental := []int64{1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233}
	for i := range solutions {
		requireTotals(t, open(t, t.TempDir(), i+1), solutions[i], fundamental[i])
	}
}

// Users keep their states for good, so every release must pass this test with
// these very files. Never change them: add a directory for a new version.
func TestAStateOfVersion1OpensWhole(t *testing.T) {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("journal/testdata/version1")))
	j := open(t, dir, 14)
	if p := j.Progress(); p.Done != 20 || p.Units != 28 || p.Pace == 0 || j.Damage() != nil {
		t.Errorf("got %+v, damage %q", p, j.Damage())
	}
	if part := j.Part(20); part.Steps != 11 || part.Value == (coloursplit.Total{}) {
		t.Errorf("got %+v", part)
	}
	if mismatches, err := Verify(t.Context(), j.State, Draw(j.State, 28, 1), twoThreads); err != nil || mismatches != nil {
		t.Errorf("got %v, %v", mismatches, err)
	}
	requireTotals(t, j, 365596, 45752)
}

// trueValue returns the value of a unit, plus an error.
func trueValue(t *testing.T, j *journal.Journal, unit int, plus uint64) coloursplit.Total {
	value, err := j.Plan.NewCounter(kernel.Active()).Count(t.Context(), unit)
	must(t, err)
	return value.Plus(coloursplit.Total{Low: plus})
}

func TestStoredWorkIsNotDoneAgain(t *testing.T) {
	// False values show in the total only if they are used as they are.
	j := open(t, t.TempDir(), 12)
	must(t, j.Add(journal.Result{Unit: 1, Value: trueValue(t, j, 1, 800)}))
	first, err := j.Plan.NewCounter(kernel.Active()).CountStep(t.Context(), 2, 0)
	must(t, err)
	must(t, j.Keep(journal.Part{Unit: 2, Steps: 1, Value: first.Plus(coloursplit.Total{Low: 80})}))
	requireTotals(t, j, 14200+880, 1787+110)

	mismatches, err := Verify(t.Context(), j.State, Draw(j.State, 100, 1), twoThreads)
	want := []Mismatch{{1, trueValue(t, j, 1, 800), trueValue(t, j, 1, 0)}, {2, trueValue(t, j, 2, 80), trueValue(t, j, 2, 0)}}
	if err != nil || !slices.Equal(mismatches, want) {
		t.Errorf("got %v, %v; want %v", mismatches, err, want)
	}
}

func TestASlowUnitGoesOnFromItsLastStep(t *testing.T) {
	j := open(t, t.TempDir(), 12)
	_, err := finish(countdown.Context(t.Context(), 10), j, j.Plan.NewCounter(kernel.Active()), journal.Part{Unit: 3, Took: time.Minute})
	if part := j.Part(3); !errors.Is(err, context.Canceled) || part.Steps == 0 || part.Steps > 10 || part.Took < time.Minute {
		t.Errorf("got %+v, %v", part, err)
	}
	requireTotals(t, j, 14200, 1787)
}

func TestAWrongTotalFailsItsCheck(t *testing.T) {
	for plus := uint64(1); plus < 8; plus++ {
		j := open(t, t.TempDir(), 10)
		must(t, j.Add(journal.Result{Unit: 0, Value: trueValue(t, j, 0, plus)}))
		if totals, err := Total(t.Context(), j.State); err == nil {
			t.Errorf("an unfinished count has the totals %v", totals)
		}
		must(t, Count(t.Context(), j, twoThreads))
		if totals, err := Total(t.Context(), j.State); !errors.Is(err, ErrWrongTotal) {
			t.Errorf("off by %d: got %v, %v", plus, totals, err)
		}
	}
}

func TestDrawTakesFinishedUnitsBySeed(t *testing.T) {
	j := open(t, t.TempDir(), 13)
	for unit := 0; unit < j.Plan.Units(); unit += 2 {
		must(t, j.Add(journal.Result{Unit: unit}))
	}
	units := Draw(j.State, 5, 1)
	if !slices.Equal(units, Draw(j.State, 5, 1)) || slices.Equal(units, Draw(j.State, 5, 2)) ||
		len(slices.Compact(slices.Sorted(slices.Values(units)))) != 5 || slices.ContainsFunc(units, func(u int) bool { return u%2 == 1 }) {
		t.Errorf("drew %v", units)
	}
}

func TestEstimateTakesItsFewestSamplesWithNoTime(t *testing.T) {
	e, err := EstimateCount(t.Context(), 16, time.Nanosecond, Options{Threads: 1})
	if err != nil || e.Samples != wantedSamples || e.Units != 104 || e.CoreSeconds <= 0 || e.Margin <= 0 || e.Seconds() != e.CoreSeconds {
		t.Errorf("got %+v, %v", e, err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := EstimateCount(ctx, 32, time.Hour, twoThreads); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestEstimateMakesDoWithTheSamplesBeforeItsDeadline(t *testing.T) {
	for _, samples := range []int{1, minSamples - 1, minSamples, wantedSamples + 1} {
		ctx, end := context.WithCancelCause(t.Context())
		left := samples
		e, err := EstimateCount(ctx, 16, time.Hour, Options{Threads: 1, Progress: func(float64) {
			if left--; left == 0 {
				end(context.DeadlineExceeded)
			}
		}})
		if enough := samples >= minSamples; enough != (err == nil) || enough && e.Samples != samples {
			t.Errorf("after %d samples: got %+v, %v", samples, e, err)
		}
		end(nil)
	}
}

// BenchmarkJournalCost reports the time that a stored count spends on anything
// but its units, against their time in the same run. Two runs would differ by
// more than that.
func BenchmarkJournalCost(b *testing.B) {
	counting := 0.0
	for b.Loop() {
		j, err := journal.Open(b.TempDir(), 19)
		if err != nil {
			b.Fatal(err)
		}
		err = errors.Join(Count(b.Context(), j, Options{Threads: 1}), j.Close())
		if _, wrong := Total(b.Context(), j.State); err != nil || wrong != nil {
			b.Fatal(err, wrong)
		}
		counting += j.Progress().CoreSeconds
	}
	b.ReportMetric(100*(b.Elapsed().Seconds()/counting-1), "%extra")
}
