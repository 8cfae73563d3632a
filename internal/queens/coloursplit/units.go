package coloursplit

// Row sets of weight above 0 are numbered in order of their even half, then
// their odd half; halves go by size, rank and bit mask. With U units, unit u is the
// row sets u, u+U, u+2U and so on. Row sets differ greatly in cost, but a unit
// draws from the whole range, so units cost much the same and any few of them
// predict the whole count. On one AVX2 core a unit takes about a second at N=24,
// minutes at N=29 (of 1.2 million units) and hours at N=32.

import (
	"cmp"
	"context"
	"fmt"
	"math/bits"
	"slices"
	"sort"

	"github.com/karioki/karioki/internal/kernel"
)

// Version names the definition of the units. A unit's value depends on
// Version, N and its number, and on nothing else.
const Version = 1

const rowSetsPerUnit = 32

// A Plan divides the count for one N into units, whose values add up to Q(N).
// It takes under 3 MB and is safe for concurrent use.
type Plan struct {
	*board
	halves  [2][][]half // by parity and size, in order of rank
	groups  []group
	rowSets int
}

// A group is the row sets that share an even half. Their odd halves are the
// first few of the right size.
type group struct {
	even  half
	first int // the number of its first row set
}

// NewPlan returns the plan for the N×N board.
func NewPlan(n int) (*Plan, error) {
	if n < 1 || n > MaxN {
		return nil, fmt.Errorf("expected an N from 1 to %d, not %d", MaxN, n)
	}
	p := &Plan{board: newBoard(n)}
	p.halves = [2][][]half{p.sortedHalves(0), p.sortedHalves(1)}
	for _, even := range slices.Concat(p.halves[0][n%2:]...) {
		odds := p.halves[1][p.oddSize(even)]
		count := sort.Search(len(odds), func(i int) bool { return p.rowWeight(rowSet{even, odds[i]}) == 0 })
		if count > 0 {
			p.groups = append(p.groups, group{even, p.rowSets})
			p.rowSets += count
		}
	}
	return p, nil
}

func (b *board) sortedHalves(parity int) [][]half {
	bySize := make([][]half, b.lines(parity)+1)
	for h := range 1 << b.lines(parity) {
		size := bits.OnesCount(uint(h))
		bySize[size] = append(bySize[size], half(h))
	}
	for _, halves := range bySize {
		slices.SortFunc(halves, func(x, y half) int {
			return cmp.Or(cmp.Compare(b.ranks[parity][x], b.ranks[parity][y]), cmp.Compare(x, y))
		})
	}
	return bySize
}

// N returns the size of the board.
func (p *Plan) N() int { return p.n }

// Units returns the number of units. They are numbered from 0.
func (p *Plan) Units() int { return (p.rowSets + rowSetsPerUnit - 1) / rowSetsPerUnit }

func (p *Plan) rowSet(number int) rowSet {
	g := p.groups[sort.Search(len(p.groups), func(i int) bool { return p.groups[i].first > number })-1]
	return rowSet{g.even, p.halves[1][p.oddSize(g.even)][number-g.first]}
}

// A Counter counts the units of one plan. It is for one goroutine at a time.
type Counter struct {
	plan *Plan
	// terms returns the sum of a row set's terms, each times the weight of its columns.
	terms func(context.Context, rowSet) (Total, error)
}

// NewCounter returns a counter that runs on k, which must be one of
// [kernel.Available]. It takes under 5 MB.
func (p *Plan) NewCounter(k kernel.Kernel) *Counter {
	if k == kernel.Portable {
		return &Counter{p, newJoin(p, func() nodes[uint64] { return new(portableNodes) }).terms}
	}
	return &Counter{p, newJoin(p, func() nodes[uint32] { return newVectorNodes(k) }).terms}
}

// NewPlainCounter returns a counter that shares no search code with the
// kernels, to check their results. It is about 30 times slower than AVX2.
func (p *Plan) NewPlainCounter() *Counter { return &Counter{p, newPlain(p).terms} }

// Count returns the value of a unit, or the context's error within
// milliseconds of its end.
func (c *Counter) Count(ctx context.Context, unit int) (Total, error) {
	p := c.plan
	if unit < 0 || unit >= p.Units() {
		return Total{}, fmt.Errorf("there is no unit %d: N=%d has 0 to %d", unit, p.n, p.Units()-1)
	}
	var total Total
	for number := unit; number < p.rowSets; number += p.Units() {
		share, err := c.countRowSet(ctx, p.rowSet(number))
		if err != nil {
			return Total{}, err
		}
		total = total.Plus(share)
	}
	return total, nil
}
