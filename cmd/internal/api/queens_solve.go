package api

import (
	"context"
	"errors"
	"iter"

	"github.com/karioki/karioki/queens"
)

// A QueensSolveRequest asks to place N queens, or complete a board.
type QueensSolveRequest struct {
	BoardFields
	Seed *Seed `json:"seed,omitempty"`
}

// A QueensSolveAnswer is a solution, or the proof that there is none.
type QueensSolveAnswer struct {
	N        int              `json:"n"`
	Status   string           `json:"status" enum:"solved,none"`
	Solution queens.Placement `json:"solution,omitempty"`
	Cause    string           `json:"cause,omitempty"`
}

func (r *QueensSolveRequest) bounds(l Limits) []Bound { return []Bound{r.sizeBound(l.QueensN)} }

func (r *QueensSolveRequest) prepare(Setup) (Cost, error) {
	if r.isEmpty() { // it may be larger than any Board
		return Unknown, nil
	}
	return Unknown, r.read(queens.MaxBoardN)
}

// Run finds a solution.
func (r *QueensSolveRequest) Run(ctx context.Context) (QueensSolveAnswer, error) {
	answer := QueensSolveAnswer{N: r.Board.N(), Status: "solved"}
	if r.isEmpty() {
		answer.N = *r.N
	}
	columns, err := r.Columns(ctx)
	if errors.Is(err, queens.ErrNoSolution) {
		answer.Status, answer.Cause = "none", r.Say(err)
		return answer, nil
	} else if err != nil {
		return answer, err
	}
	for col := range columns {
		answer.Solution = append(answer.Solution, int32(col))
	}
	return answer, nil
}

// Columns yields the solution from 0, for a caller that cannot hold its text.
func (r *QueensSolveRequest) Columns(ctx context.Context) (_ iter.Seq[int], err error) {
	var solution queens.Placement
	switch {
	case r.isEmpty() && r.Seed == nil:
		return queens.Construct(*r.N)
	case r.isEmpty():
		solution, err = queens.Random(ctx, *r.N, uint64(*r.Seed))
	case r.Seed == nil:
		solution, err = queens.Solve(ctx, r.Board)
	default:
		solution, err = queens.SolveRandom(ctx, r.Board, uint64(*r.Seed))
	}
	return func(yield func(int) bool) {
		for _, col := range solution {
			if !yield(int(col)) {
				return
			}
		}
	}, err
}
