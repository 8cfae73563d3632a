package completion

// The weighted search is exhaustive on a board of any size. It branches on the
// row or column with the fewest free squares for its weight, and a line gains
// weight whenever it runs out of squares (dom/wdeg, of Boussemart and others).
// Restarts then bring the hard part of a board to the top of the tree, so that
// a small contradiction is not refuted again under every placement of the rest.
// Each run is longer than the last, so one of them finishes.

import (
	"math"
	"math/rand/v2"
	"slices"
)

type weighted struct {
	*trail
	random  *rand.Rand
	weight  []float64
	latest  []bool // by square: it was in the fullest placement so far
	fullest []int32
	guesses []guess
	// The dead ends of this run, and how many it is allowed.
	deadEnds, patience int
}

type guess struct {
	before moment
	square int32
}

func newWeighted(p *problem, random *rand.Rand) *weighted {
	return &weighted{
		trail:    newTrail(p),
		random:   random,
		weight:   slices.Repeat([]float64{1}, 2*p.size),
		latest:   make([]bool, len(p.squares)),
		patience: 100,
	}
}

// advance searches until it has done that much work or has the answer: a
// solution, or nil for none.
func (w *weighted) advance(work int) (columns []int32, done bool) {
	for w.work = 0; w.work < work; {
		starved := w.propagate()
		switch {
		case starved != none && len(w.guesses) == 0:
			return nil, true
		case starved != none:
			w.weight[starved]++
			w.deadEnds++
			wrong := w.guesses[len(w.guesses)-1]
			w.guesses = w.guesses[:len(w.guesses)-1]
			w.backTo(wrong.before)
			w.remove(wrong.square)
		case w.complete():
			return w.columns(), true
		case w.deadEnds >= w.patience && len(w.guesses) > 0:
			w.backTo(w.guesses[0].before)
			w.guesses, w.deadEnds = w.guesses[:0], 0
			w.patience += w.patience / 4
		default:
			w.remember()
			square := w.likeliestSquare(w.tightestLine())
			w.guesses = append(w.guesses, guess{w.now(), square})
			w.place(square)
		}
	}
	return nil, false
}

// remember keeps the fullest placement, so that a restart returns to the parts
// that were solved already.
func (w *weighted) remember() {
	if len(w.queens) <= len(w.fullest) {
		return
	}
	for _, square := range w.fullest {
		w.latest[square] = false
	}
	w.fullest = append(w.fullest[:0], w.queens...)
	for _, square := range w.fullest {
		w.latest[square] = true
	}
}

func (w *weighted) tightestLine() (tightest line) {
	w.work += len(w.open)
	least := math.Inf(1)
	for _, l := range w.open {
		if !w.closed[l] && float64(w.count[l]) < least*w.weight[l] {
			tightest, least = l, float64(w.count[l])/w.weight[l]
		}
	}
	return tightest
}

// likeliestSquare returns the square of l whose crossing row or column has the
// fewest other chances.
func (w *weighted) likeliestSquare(l line) (likeliest int32) {
	least := int64(math.MaxInt64)
	for _, square := range w.members[l] {
		if !w.free[square] {
			continue
		}
		if w.latest[square] {
			return square
		}
		lines := w.squares[square]
		chances := int64(w.count[lines[byRow]]+w.count[lines[byColumn]])<<32 | int64(w.random.Uint32())
		if chances < least {
			likeliest, least = square, chances
		}
	}
	return likeliest
}
