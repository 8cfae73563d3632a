package server

import (
	"cmp"
	"context"

	"github.com/karioki/karioki/sudoku"
)

type solveRequest struct{ puzzleField }

// A verdict is the answer of solve, and that of the other routes for a puzzle
// without exactly one solution.
type verdict struct {
	Puzzle   string `json:"puzzle"`
	Status   string `json:"status"`
	Solution string `json:"solution,omitempty"`
	Cause    string `json:"cause,omitempty"`
}

func (r *solveRequest) job(*server) (job, error) {
	record, err := r.read()
	j := job{unknown, func(ctx context.Context) (any, error) { return solve(ctx, record.Puzzle) }}
	if record.Puzzle.Shape() == sudoku.Classic() && !record.Puzzle.HasMarks() {
		j.cost = instant
	}
	return j, err
}

func solve(ctx context.Context, puzzle sudoku.Grid) (verdict, error) {
	diagnosis, err := sudoku.Diagnose(ctx, puzzle)
	answer := verdict{Puzzle: wholeLine(puzzle), Status: diagnosis.Status.String()}
	if diagnosis.Status == sudoku.Unique {
		answer.Solution = diagnosis.Solution.String()
	} else {
		answer.Cause = diagnosis.String()
	}
	return answer, err
}

type checkRequest struct {
	puzzleField
	Limit *int `json:"limit"`
}

func (r *checkRequest) job(s *server) (job, error) {
	record, readErr := r.read()
	limit, limitErr := within("limit", r.Limit, 10_000, 2, maxCheckCount)
	return job{unknown, func(ctx context.Context) (any, error) {
		content, err := s.Check(ctx, record.Puzzle, uint64(limit))
		return document{jsonType, content}, err
	}}, cmp.Or(readErr, limitErr)
}

type candidatesRequest struct{ positionFields }

func (r *candidatesRequest) job(*server) (job, error) {
	_, position, err := r.read()
	if err != nil {
		return job{}, err
	}
	return answered(map[string][]string{"candidates": candidatesOf(position)}), nil
}
