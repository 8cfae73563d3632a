package longcount

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/karioki/karioki/cmd/internal/longcount/journal"
	"github.com/karioki/karioki/internal/queens/coloursplit"
)

// A Mismatch is a unit whose stored value is not the one that it has.
type Mismatch struct {
	Unit              int
	Stored, Recounted coloursplit.Total
}

// Draw returns up to size finished units, at random and each at most once.
func Draw(s *journal.State, size int, seed uint64) []int {
	var finished []int
	for unit := range s.Plan.Units() {
		if _, ok := s.Value(unit); ok {
			finished = append(finished, unit)
		}
	}
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(finished), func(i, k int) { finished[i], finished[k] = finished[k], finished[i] })
	return finished[:min(size, len(finished))]
}

// Verify counts finished units again by plain recursion, which shares no search
// code with the kernels. It returns the mismatches in order of unit, even if
// it fails before the end.
func Verify(ctx context.Context, s *journal.State, units []int, options Options) ([]Mismatch, error) {
	var taken, stepsDone atomic.Int64
	var mu sync.Mutex
	var mismatches []Mismatch
	steps := 0
	for _, unit := range units {
		steps += s.Plan.Steps(unit)
	}
	err := options.inParallel(ctx, func(ctx context.Context) error {
		counter := s.Plan.NewPlainCounter()
		for i := int(taken.Add(1) - 1); i < len(units); i = int(taken.Add(1) - 1) {
			m := Mismatch{Unit: units[i]}
			m.Stored, _ = s.Value(m.Unit)
			for step := range s.Plan.Steps(m.Unit) {
				value, err := counter.CountStep(ctx, m.Unit, step)
				if err != nil {
					return err
				}
				m.Recounted = m.Recounted.Plus(value)
				options.report(float64(stepsDone.Add(1)) / float64(steps))
			}
			if m.Recounted != m.Stored {
				mu.Lock()
				mismatches = append(mismatches, m)
				mu.Unlock()
			}
		}
		return nil
	})
	slices.SortFunc(mismatches, func(a, b Mismatch) int { return a.Unit - b.Unit })
	return mismatches, err
}
