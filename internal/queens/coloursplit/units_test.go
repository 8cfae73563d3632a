package coloursplit

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"math"
	"math/bits"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/karioki/karioki/internal/kernel"
	"github.com/karioki/karioki/internal/testkit/countdown"
)

// published is OEIS A000170, from N=1.
var published = []uint64{1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184,
	14772512, 95815104, 666090624}

func mustPlan(tb testing.TB, n int) *Plan {
	tb.Helper()
	p, err := NewPlan(n)
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

func mustCount(tb testing.TB, c *Counter, unit int) Total {
	tb.Helper()
	value, err := c.Count(tb.Context(), unit)
	if err != nil {
		tb.Fatal(err)
	}
	return value
}

func allCounters(p *Plan) map[string]*Counter {
	counters := map[string]*Counter{"plain": p.NewPlainCounter()}
	for _, k := range kernel.Available() {
		counters[k.String()] = p.NewCounter(k)
	}
	return counters
}

func TestUnitsAddUpToThePublishedCounts(t *testing.T) {
	largest := 16
	if testing.Short() {
		largest = 12
	} else if os.Getenv("KARIOKI_LONG") == "1" {
		largest = 18
	}
	for n := 1; n <= largest; n++ {
		p := mustPlan(t, n)
		for name, counter := range allCounters(p) {
			var total Total
			for unit := range p.Units() {
				total = total.Plus(mustCount(t, counter, unit))
			}
			if want := (Total{Low: published[n-1]}); total != want {
				t.Errorf("N=%d, %s: got %v, want %v", n, name, total, want)
			}
		}
	}
}

// Users store the values of units for good. If this test fails, the definition
// has changed: undo that, or add a Version and keep counting this one too.
func TestUnitsKeepTheirDefinition(t *testing.T) {
	var got strings.Builder
	for n := 1; n <= MaxN; n++ {
		// A checksum of some units' row sets and of the weights of their terms.
		p, sum := mustPlan(t, n), crc32.NewIEEE()
		for _, unit := range []int{0, p.Units() / 3, p.Units() - 1} {
			for number := unit; number < p.rowSets; number += p.Units() {
				rows := p.rowSet(number)
				weights := fmt.Append(nil, rows, p.rowWeight(rows))
				for h := 0; h <= int(p.all(0)); h += 1 + int(p.all(0))/500 {
					weights = append(weights, byte(p.evenWeight(rows.even, half(h))), byte(p.oddWeight(rows.even, half(h)&p.all(1))))
				}
				sum.Write(weights)
			}
		}
		fmt.Fprintf(&got, "version %d N=%d units %d row-sets %d checksum %08x", Version, n, p.Units(), p.rowSets, sum.Sum32())
		if n <= 18 {
			counter := p.NewCounter(kernel.Active())
			fmt.Fprintf(&got, " first %v last %v", mustCount(t, counter, 0), mustCount(t, counter, p.Units()-1))
		}
		got.WriteString("\n")
	}
	want, err := os.ReadFile("testdata/units-v1.txt")
	if err != nil || got.String() != strings.ReplaceAll(string(want), "\r", "") {
		t.Errorf("%v; got\n%s", err, &got)
	}
}

// The large boards cannot be counted in a test, but their weights can be
// checked: those of a term's images must add up to the number of images.
func TestWeightsStandInForEveryImage(t *testing.T) {
	for n := 2; n <= MaxN; n++ {
		p, random := mustPlan(t, n), rand.New(rand.NewPCG(1, uint64(n)))
		flip := func(lines uint64) uint64 { return bits.Reverse64(lines) >> (64 - n) }
		var swapColours uint64
		if n%2 == 0 {
			swapColours = 1<<n - 1
		}
		for range 300 {
			// Drawing from few halves makes ties common.
			size := n%2 + random.IntN(n/2+1)
			pools := [2][]half{p.halves[0][size], p.halves[1][size-n%2]}
			start := random.IntN(len(pools[0]))
			draw := func(parity int) uint64 {
				return spread(pools[parity][(start+random.IntN(4))%len(pools[parity])]) << parity
			}
			images := map[[2]uint64]bool{}
			rows, columns := draw(0)|draw(1), draw(0)|draw(1)
			for range 4 {
				rows, columns = columns, rows
				images[[2]uint64{rows, columns}] = true
				rows, columns = flip(rows)^swapColours, columns^swapColours
				images[[2]uint64{rows, columns}] = true
			}
			sum := 0
			for image := range images {
				r := rowSet{squeeze(image[0]), squeeze(image[0] >> 1)}
				sum += p.rowWeight(r) * min(p.evenWeight(r.even, squeeze(image[1])), p.oddWeight(r.even, squeeze(image[1]>>1)))
			}
			if sum != len(images) {
				t.Fatalf("N=%d, rows %b, columns %b: %d images weigh %d", n, rows, columns, len(images), sum)
			}
		}
	}
}

func TestPlanNumbersEachWeightedRowSetOnce(t *testing.T) {
	for n := 1; n <= 18; n++ {
		p, numbered := mustPlan(t, n), map[rowSet]int{}
		for number := range p.rowSets {
			numbered[p.rowSet(number)]++
		}
		for lines := range uint64(1) << n {
			rows, want := rowSet{squeeze(lines), squeeze(lines >> 1)}, 0
			if bits.OnesCount16(rows.odd) == p.oddSize(rows.even) && p.rowWeight(rows) > 0 {
				want = 1
			}
			if numbered[rows] != want {
				t.Fatalf("N=%d: rows %b are numbered %d times, want %d", n, lines, numbered[rows], want)
			}
		}
	}
}

func TestCountRefusesUnknownUnits(t *testing.T) {
	p := mustPlan(t, 12)
	for _, unit := range []int{-1, p.Units()} {
		if value, err := p.NewCounter(kernel.Portable).Count(t.Context(), unit); err == nil {
			t.Errorf("unit %d: got %v and no error", unit, value)
		}
	}
}

func TestCounterIsSoundAfterAnInterruption(t *testing.T) {
	p := mustPlan(t, 16)
	for name, counter := range allCounters(p) {
		want := mustCount(t, counter, 7)
		for patience := 0; patience < 32; patience += 7 {
			if _, err := counter.Count(countdown.Context(t.Context(), patience), 3); !errors.Is(err, context.Canceled) {
				t.Errorf("%s: got %v", name, err)
			}
			if got := mustCount(t, counter, 7); got != want {
				t.Errorf("%s: got %v after an interruption, and %v before", name, got, want)
			}
		}
	}
}

func TestTotalCarries(t *testing.T) {
	most := Total{Low: math.MaxUint64}
	if got := most.Plus(Total{High: 1, Low: 1}).String(); got != "36893488147419103232" {
		t.Errorf("2^65 is %s", got)
	}
	if got := most.Plus(most).times(1 << 40).String(); got != "40564819207303340845695479316480" {
		t.Errorf("2^105 - 2^41 is %s", got)
	}
}

func BenchmarkCount(b *testing.B) {
	for _, n := range []int{17, 18, 19, 22} {
		p := mustPlan(b, n)
		for _, k := range kernel.Available() {
			b.Run(fmt.Sprintf("N=%d/%v", n, k), func(b *testing.B) {
				counter, unit := p.NewCounter(k), 0
				for b.Loop() {
					mustCount(b, counter, unit)
					unit = (unit + 101) % p.Units()
				}
				b.ReportMetric(b.Elapsed().Seconds()/float64(b.N)*float64(p.Units()), "s/count")
			})
		}
	}
}
