package queens

import (
	"fmt"
	"iter"
	"slices"

	"github.com/karioki/karioki/internal/phrase"
)

// ExplainOptions tune [Explain]. The zero value is the whole search, in English.
type ExplainOptions struct {
	Language Language
	// Limit is the most steps: tries, steps back and solutions. 0 means no limit.
	Limit int
}

// Explain yields the textbook backtracking search, event by event. It tries the
// squares of each row from the left, and asks three arrays whether a queen above
// attacks the square. The board's own queens are in the arrays from the start,
// and their rows, which must leave at most [MaxFreeRows], are skipped.
//
// The events are one [EventStart], the steps, an [EventTotal] for each free row
// and one [EventEnd]. Each takes constant time, but for a copy of a solution.
func Explain(b Board, options ExplainOptions) (iter.Seq[Event], error) {
	if err := b.checkFreeRows(); err != nil {
		return nil, err
	}
	words, err := phrase.Find(options.Language)
	if err != nil {
		return nil, err
	}
	if options.Limit < 0 {
		return nil, fmt.Errorf("the limit cannot be %d", options.Limit)
	}
	return func(yield func(Event) bool) {
		listening := true
		newExplainer(b, options.Limit, func(e Event) bool {
			if listening {
				e.Text = describe(words, e, b.n)
				listening = yield(e)
			}
			return listening
		}).run()
	}, nil
}

type explainer struct {
	board    Board
	emit     func(Event) bool
	freeRows []int
	totals   []Tally // by free row
	columns  Placement
	// The three arrays. An entry is the queen who took it, or nil.
	takenBy [3][]*Square

	steps, limit, solutions int
}

func newExplainer(b Board, limit int, emit func(Event) bool) *explainer {
	x := &explainer{board: b, emit: emit, limit: limit, columns: slices.Repeat(Placement{-1}, b.n)}
	for i := range x.takenBy {
		x.takenBy[i] = make([]*Square, 2*b.n+1)
	}
	for _, queen := range b.Queens() {
		x.columns[queen.Row] = int32(queen.Col)
		x.hold(queen, &queen)
	}
	for row, col := range x.columns {
		if col < 0 {
			x.freeRows = append(x.freeRows, row)
		}
	}
	x.totals = make([]Tally, len(x.freeRows))
	return x
}

func (x *explainer) run() {
	x.emit(Event{Kind: EventStart})
	end := Event{Kind: EventEnd, Complete: x.fill(0)}
	for depth, row := range x.freeRows {
		total := x.totals[depth]
		x.emit(Event{Kind: EventTotal, Square: Square{Row: row}, Tally: total})
		end.Tally.Tried += total.Tried
		end.Tally.Rejected += total.Rejected
		end.Tally.Placed += total.Placed
		end.Tally.TakenBack += total.TakenBack
	}
	end.Solutions = x.solutions
	x.emit(end)
}

// fill searches the free rows from that depth on, and reports whether it finished.
func (x *explainer) fill(depth int) bool {
	if depth == len(x.freeRows) {
		return x.step(Event{Kind: EventSolution, Solution: slices.Clone(x.columns), Solutions: x.solutions + 1}, &x.solutions)
	}
	total := &x.totals[depth]
	for col := range x.board.n {
		s := Square{x.freeRows[depth], col}
		e := Event{Square: s, Index: x.indexes(s), Blocked: x.board.Blocked(s)}
		for i, index := range e.Index {
			if queen := x.takenBy[i][index]; queen != nil && !e.Blocked {
				e.RejectedBy = append(e.RejectedBy, Rejection{Array(i), *queen})
			}
		}
		if e.Blocked || e.RejectedBy != nil {
			if e.Kind = EventReject; !x.step(e, &total.Tried, &total.Rejected) {
				return false
			}
			continue
		}
		x.columns[s.Row] = int32(col)
		x.hold(s, &s)
		if e.Kind = EventPlace; !x.step(e, &total.Tried, &total.Placed) || !x.fill(depth+1) {
			return false
		}
		x.hold(s, nil)
		if e.Kind = EventBack; !x.step(e, &total.TakenBack) {
			return false
		}
	}
	return true
}

// step emits a step and counts it, if the limit allows, and reports whether to go on.
func (x *explainer) step(e Event, counters ...*int) bool {
	if x.limit > 0 && x.steps == x.limit {
		return false
	}
	x.steps++
	for _, counter := range counters {
		*counter++
	}
	return x.emit(e)
}

func (x *explainer) indexes(s Square) [3]int {
	row, col := s.Row+1, s.Col+1
	return [3]int{col, row + col, row - col + x.board.n - 1}
}

func (x *explainer) hold(s Square, queen *Square) {
	for i, index := range x.indexes(s) {
		x.takenBy[i][index] = queen
	}
}
