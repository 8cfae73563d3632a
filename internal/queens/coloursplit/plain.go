package coloursplit

// The plain path finds the same sums as join.go and search.go by recursion on
// the whole board's lines, with 64-bit tallies. It is written to be plainly
// right, and shares only the plan and its weights with them.

import (
	"context"
	"math/bits"

	"github.com/karioki/karioki/internal/poll"
)

const evenLines = 0x55555555

type plain struct {
	*Plan
	ctx   context.Context
	tally []uint64 // by the odd half of a placement's columns
}

func newPlain(p *Plan) *plain { return &plain{Plan: p} }

func (p *plain) terms(ctx context.Context, rows rowSet) (Total, error) {
	p.ctx = ctx
	var sum Total
	for _, even := range p.halves[0][bits.OnesCount16(rows.even)] {
		if p.evenWeight(rows.even, even) > 0 {
			sum = sum.Plus(p.termsWith(rows, even))
		}
		if err := poll.Err(ctx); err != nil {
			return Total{}, err
		}
	}
	return sum, nil
}

// termsWith sums the terms whose columns have the given even half.
func (p *plain) termsWith(rows rowSet, even half) (sum Total) {
	whites := p.placements(white, rows, even)
	blacks := p.placements(black, rowSet{p.all(0) &^ rows.even, p.all(1) &^ rows.odd}, p.all(0)&^even)
	for _, odd := range p.halves[1][p.oddSize(even)] {
		weight := min(p.evenWeight(rows.even, even), p.oddWeight(rows.even, odd))
		sum = sum.Plus(Total{Low: whites[odd]}.times(blacks[p.all(1)&^odd]).times(uint64(weight)))
	}
	return sum
}

// placements counts the ways to put a queen on the colour in each of the rows,
// using just the given even columns, by the odd columns that they use.
func (p *plain) placements(colour int, rows rowSet, evenColumns half) []uint64 {
	var queue []plainRow
	// Rows in even columns have the fewest choices, so they go first.
	for columnParity, columns := range [2]half{evenColumns, p.all(1)} {
		rowParity := columnParity ^ colour
		for left := spread([2]half{rows.even, rows.odd}[rowParity]) << rowParity; left != 0; left &= left - 1 {
			queue = append(queue, plainRow{uint(bits.TrailingZeros64(left)), spread(columns) << columnParity})
		}
	}
	p.tally = make([]uint64, 1<<p.lines(1))
	p.place(queue, 0, 0, 0)
	return p.tally
}

type plainRow struct {
	y       uint
	squares uint64 // bit x is column x
}

// place fills the rows. A queen at row y and column x takes bit x of columns,
// bit x+y of sums and bit x+MaxN-y of differences.
func (p *plain) place(rows []plainRow, columns, sums, differences uint64) {
	if len(rows) == 0 {
		p.tally[squeeze(columns>>1)]++
		return
	}
	// Looking at the context at every node would double the time.
	if len(rows) > 5 && poll.Err(p.ctx) != nil {
		return
	}
	y := rows[0].y
	for free := rows[0].squares &^ (columns | sums>>y | differences>>(MaxN-y)); free != 0; free &= free - 1 {
		queen := free & -free
		p.place(rows[1:], columns|queen, sums|queen<<y, differences|queen<<(MaxN-y))
	}
}

// spread moves bit i to bit 2i.
func spread(h half) (lines uint64) {
	for ; h != 0; h &= h - 1 {
		lines |= 1 << (2 * bits.TrailingZeros16(h))
	}
	return lines
}

// squeeze moves bit 2i to bit i, and drops the odd bits.
func squeeze(lines uint64) (h half) {
	for lines &= evenLines; lines != 0; lines &= lines - 1 {
		h |= 1 << (bits.TrailingZeros64(lines) / 2)
	}
	return h
}
