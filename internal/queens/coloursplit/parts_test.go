package coloursplit

import (
	"testing"

	"github.com/karioki/karioki/internal/kernel"
)

func TestStepsAddUpToTheirUnit(t *testing.T) {
	for n := 1; n <= 13; n++ {
		p := mustPlan(t, n)
		counter := p.NewCounter(kernel.Active())
		for unit := range p.Units() {
			var sum Total
			for step := range p.Steps(unit) {
				value, err := counter.CountStep(t.Context(), unit, step)
				if err != nil {
					t.Fatal(err)
				}
				sum = sum.Plus(value)
			}
			if want := mustCount(t, counter, unit); sum != want {
				t.Errorf("N=%d, unit %d: got %v, want %v", n, unit, sum, want)
			}
			if _, err := counter.CountStep(t.Context(), unit, p.Steps(unit)); err == nil {
				t.Errorf("N=%d, unit %d: a step past the end was counted", n, unit)
			}
		}
	}
}

func TestSliversAddUpToTheCount(t *testing.T) {
	for n := 1; n <= 12; n++ {
		for _, stride := range []int{1, 4} {
			sampler := mustPlan(t, n).NewSampler(kernel.Active(), stride)
			var sum Total
			for sliver := range sampler.Slivers() {
				value, err := sampler.Count(t.Context(), sliver)
				if err != nil {
					t.Fatal(err)
				}
				sum = sum.Plus(value)
			}
			if sum != (Total{Low: published[n-1]}) {
				t.Errorf("N=%d, stride %d: got %v, want %d", n, stride, sum, published[n-1])
			}
		}
	}
}
