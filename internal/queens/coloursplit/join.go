package coloursplit

// The join computes the terms of one row set. Each even half of the columns
// that has a weight gets a slot in a table, with a cell for each odd half. One
// colour tallies its placements in the cells, the cells are multiplied by their
// weights, and each placement of the other colour adds the cell of the columns
// that it leaves free.
//
//	cell = (slot << slotShift | odd columns) >> 1
//
// All odd halves in a slot have one size, so their lowest bit can be dropped.
// Fixing the even half first keeps the table at 128 KB for any N, where a table
// of whole column sets would take 660 MB at N=32.
//
// The colour with more queens goes in the table. It has fewer placements, a
// tally costs more than a probe, and a slot that stays empty needs no probes.

import (
	"context"
	"math/bits"
	"slices"

	"github.com/karioki/karioki/internal/queens/coloursplit/layout"
)

type table [1 << (fieldBits - 1)]uint32

// A slot is an even half of the white queens' columns.
type slot struct {
	columns half
	weight  uint32
}

type join[W word] struct {
	*Plan
	nodes           nodes[W]
	table           *table
	tallier, prober *search[W]
	slotShift       int
	roots           []root
	slots           []slot
	oddWeights      []uint32 // by cell of a slot
}

func newJoin[W word](p *Plan, newNodes func() nodes[W]) *join[W] {
	// A slot is at least one vector of cells.
	slotShift := max(p.lines(1), bits.Len(layout.MaxLanes))
	t := new(table)
	return &join[W]{
		Plan:       p,
		nodes:      newNodes(),
		table:      t,
		tallier:    newSearch(newNodes(), t, false),
		prober:     newSearch(newNodes(), t, true),
		slotShift:  slotShift,
		oddWeights: make([]uint32, 1<<slotShift/2),
	}
}

// prepare turns the join to a row set.
func (j *join[W]) prepare(rows rowSet) {
	tallied := j.talliedColour(rows)
	j.tallier.prepare(j.board, rows, tallied)
	j.prober.prepare(j.board, rows, 1-tallied)

	for _, odd := range j.halves[1][j.oddSize(rows.even)] {
		j.oddWeights[odd>>1] = uint32(j.oddWeight(rows.even, odd))
	}
	j.slots = j.slots[:0]
	for _, even := range j.halves[0][bits.OnesCount16(rows.even)] {
		weight := j.evenWeight(rows.even, even)
		j.slots = append(j.slots, slot{even, uint32(weight)})[:len(j.slots)+oneIf(weight > 0)]
	}
}

func (j *join[W]) terms(ctx context.Context, rows rowSet) (Total, error) {
	j.prepare(rows)
	var total Total
	for slots := range slices.Chunk(j.slots, min(layout.PassSize, 1<<(fieldBits-j.slotShift))) {
		sum, err := j.fill(ctx, slots)
		if err != nil {
			return Total{}, err
		}
		total = total.Plus(sum)
	}
	return total, nil
}

// talliedColour returns the colour with more queens, unless its counts might
// not fit the cells. A cell holds at most 8!·7! placements of 15 queens, times
// a weight of 4. Only N=32 has to tally 16 queens, and 8!·8! times 2 still fits.
func (b *board) talliedColour(rows rowSet) int {
	whites := bits.OnesCount16(rows.even) + bits.OnesCount16(rows.odd)
	more := white
	if whites < b.n-whites {
		more = black
	}
	if max(whites, b.n-whites) > 15 {
		return 1 - more
	}
	return more
}

// fill returns the weighted sum of the terms in one table of slots.
func (j *join[W]) fill(ctx context.Context, slots []slot) (Total, error) {
	cellsPerSlot := len(j.oddWeights)
	defer clear(j.table[:len(slots)*cellsPerSlot])
	j.roots = j.roots[:0]
	for i, s := range slots {
		j.roots = append(j.roots, root{half(i << j.slotShift), s.columns})
	}
	if _, err := j.tallier.run(ctx, j.roots); err != nil {
		return Total{}, err
	}

	filled := 0
	for i, s := range slots {
		j.roots[filled] = j.roots[i]
		filled += oneIf(j.nodes.weigh(j.table[i*cellsPerSlot:][:cellsPerSlot], j.oddWeights, s.weight))
	}
	return j.prober.run(ctx, j.roots[:filled])
}
