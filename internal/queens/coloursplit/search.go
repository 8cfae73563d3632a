package coloursplit

// The search lists the placements of one colour's queens on given rows.
// Backtracking would mispredict a branch at nearly every node, so nodes wait in
// one array for each level, and a pass over an array takes the same steps for
// all: place a queen on the first free square of the next row, append the
// child to the level below unless it is dead, and keep the parent if it has
// other squares to try.
//
// A pass takes at most PassSize nodes and starts only when the level below has
// fewer than PassSize, so no level outgrows twice that.

import (
	"context"

	"github.com/karioki/karioki/internal/poll"
	"github.com/karioki/karioki/internal/queens/coloursplit/layout"
)

// passesPerCheck is a few milliseconds' work at most.
const passesPerCheck = 256

type search[W word] struct {
	nodes   nodes[W]
	table   *table
	probing bool // or else tallying
	levels  []level[W]
	sizes   [MaxN + 1]int
	passes  uint

	// Set by prepare. A root is fixed | columns&chosen, word by word, with the
	// even columns in every field.
	rows          int
	fixed, chosen []W
	evenFlip      half // turns white's even columns into this colour's
	last          lastRow
	attacks       [MaxN]attack

	// Set by run.
	ctx context.Context
	sum Total
	err error
}

func newSearch[W word](nodes nodes[W], t *table, probing bool) *search[W] {
	return &search[W]{nodes: nodes, table: t, probing: probing}
}

// prepare turns the search to one colour of a row set.
func (s *search[W]) prepare(b *board, whites rowSet, colour int) {
	rows := b.orderRows(make([]row, 0, MaxN+1), whites, colour)
	s.rows = max(len(rows), 1)
	s.evenFlip, s.last.flip = 0, b.all(1)
	if colour == black {
		s.evenFlip, s.last.flip = b.all(0), 0
	}
	for k := len(s.levels); k <= s.rows; k++ {
		s.levels = append(s.levels, make(level[W], wordsAt[W](k)))
	}
	words := wordsAt[W](s.rows)
	s.fixed = append(s.fixed[:0], make([]W, words)...)
	s.chosen = append(s.chosen[:0], make([]W, words)...)
	s.fixed[0] = W(b.all(1))
	s.last.odd = 0
	if len(rows) == 0 {
		s.fixed[0] |= 1 << fieldBits // one way to place no queens
	} else if rows[0].parity == 1 {
		s.last.odd = ^half(0)
	}
	for i, r := range rows {
		k := i + 1
		w, shift := placeOf[W](k)
		if r.parity == 1 {
			s.fixed[w] |= W(b.all(1)) << shift
		} else {
			s.chosen[w] |= W(b.all(0)) << shift
		}
		s.attacks[0] = attack{left: uint16(r.parity)} // her column, if it is odd
		for f, later := range rows[:i] {
			s.attacks[f+1] = attacksOnRows[r.parity][max(r.y-later.y, later.y-r.y)]
		}
		s.nodes.aim(k, s.attacks[:k])
	}
}

// A root stands for the placements of one slot.
type root struct {
	slotBits    half
	evenColumns half // white's
}

// plant puts up to PassSize roots in the top level.
func (s *search[W]) plant(roots []root) {
	everyField, flip := lows[W](), s.evenFlip
	for w := range s.levels[s.rows] {
		words, fixed, chosen := s.levels[s.rows][w][:len(roots)], s.fixed[w], s.chosen[w]
		for i, r := range roots {
			words[i] = fixed | W(r.evenColumns^flip)*everyField&chosen
		}
	}
	for i, r := range roots {
		s.levels[s.rows][0][i] |= W(r.slotBits)
	}
	s.sizes[s.rows] = len(roots)
}

// run tallies or probes every placement that grows from the roots, and returns
// the sum of the probes.
func (s *search[W]) run(ctx context.Context, roots []root) (Total, error) {
	s.plant(roots)
	s.ctx, s.sum, s.err = ctx, Total{}, nil
	for k := s.rows; k > 0; k-- {
		s.drain(k, 1)
	}
	clear(s.sizes[:])
	return s.sum, s.err
}

// drain works on level k until it has fewer than floor nodes.
func (s *search[W]) drain(k, floor int) {
	for s.sizes[k] >= floor && s.err == nil {
		to := s.sizes[k]
		from := (max(to-layout.PassSize, 0) + layout.MaxLanes - 1) &^ (layout.MaxLanes - 1)
		switch {
		case k > 1:
			s.sizes[k], s.sizes[k-1] = s.nodes.expand(k, s.levels[k], s.levels[k-1], from, to, s.sizes[k-1])
			if s.sizes[k-1] >= layout.PassSize {
				s.drain(k-1, layout.PassSize/2)
			}
			s.passes++
			if s.passes%passesPerCheck == 0 && s.err == nil {
				s.err = poll.Err(s.ctx)
			}
		case s.probing:
			var sum Total
			s.sizes[k], sum.Low = s.nodes.probe(s.table, s.levels[k], from, to, s.last)
			s.sum = s.sum.Plus(sum)
		default:
			s.sizes[k] = s.nodes.tally(s.table, s.levels[k], from, to, s.last)
		}
	}
}
