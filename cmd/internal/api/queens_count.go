package api

import (
	"context"
	"iter"

	"github.com/karioki/karioki/queens"
)

// A QueensCountRequest asks to count the ways to place N queens.
type QueensCountRequest struct {
	BoardFields
	Fundamental bool `json:"fundamental,omitempty"` // only one from each class under the board's rotations and reflections

	Options queens.CountOptions `json:"-"`
}

// A QueensCountAnswer is the count.
type QueensCountAnswer struct {
	N      int    `json:"n"`
	Status string `json:"status" enum:"exact"`
	Count  Count  `json:"count"`
}

func (r *QueensCountRequest) bounds(l Limits) []Bound { return []Bound{r.sizeBound(l.CountedRows)} }

func (r *QueensCountRequest) prepare(setup Setup) (Cost, error) {
	r.Options.Threads = 1
	switch err := r.read(setup.CountedRows); {
	case err != nil || r.Board.N() <= 10:
		return Instant, err
	case r.freeRows() >= 16:
		return Long, nil
	}
	return Unknown, nil
}

// Run counts the solutions.
func (r *QueensCountRequest) Run(ctx context.Context) (QueensCountAnswer, error) {
	count := queens.CountBoard
	if r.Fundamental {
		count = queens.CountFundamental
	}
	total, err := count(ctx, r.Board, r.Options)
	return QueensCountAnswer{r.Board.N(), "exact", total.String()}, err
}

// A QueensListRequest asks to list solutions in lexicographic order.
type QueensListRequest struct {
	BoardFields
	Fundamental bool `json:"fundamental,omitempty"` // only one from each class under the board's rotations and reflections
	Offset      int  `json:"offset,omitempty"`
	Limit       int  `json:"limit,omitempty"`
}

// A QueensListAnswer is one page of solutions.
type QueensListAnswer struct {
	N         int                `json:"n"`
	Solutions []queens.Placement `json:"solutions"`
	More      bool               `json:"more,omitempty"`
}

func (r *QueensListRequest) bounds(l Limits) []Bound {
	return []Bound{r.sizeBound(queens.MaxFreeRows), {"offset", int64(r.Offset), 0, l.ListOffset}, {"limit", int64(r.Limit), 1, l.Listed}}
}

func (r *QueensListRequest) prepare(Setup) (Cost, error) { return Unknown, r.read(queens.MaxFreeRows) }

// Solutions yields all of them, for a caller that takes them as they come.
func (r *QueensListRequest) Solutions(ctx context.Context) iter.Seq2[queens.Placement, error] {
	if r.Fundamental {
		return queens.ListFundamental(ctx, r.Board)
	}
	return queens.List(ctx, r.Board)
}

// Run lists one page.
func (r *QueensListRequest) Run(ctx context.Context) (QueensListAnswer, error) {
	answer, skipped := QueensListAnswer{N: r.Board.N(), Solutions: []queens.Placement{}}, 0
	for solution, err := range r.Solutions(ctx) {
		switch {
		case err != nil:
			return answer, err
		case skipped < r.Offset:
			skipped++
		case len(answer.Solutions) < r.Limit:
			answer.Solutions = append(answer.Solutions, solution)
		default:
			answer.More = true
			return answer, nil
		}
	}
	return answer, nil
}
