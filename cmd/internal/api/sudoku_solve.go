package api

import (
	"context"
	"errors"
	"strconv"

	"github.com/karioki/karioki/sudoku"
	"github.com/karioki/karioki/sudoku/logic"
	"github.com/karioki/karioki/sudoku/symmetry"
)

// A SolveRequest asks to solve a puzzle, and prove that the solution is the only one.
type SolveRequest struct {
	Subject

	// Brief leaves out a cause that takes a search, which can cost a thousand solutions.
	Brief bool `json:"-"`
}

// A SolveAnswer is the solution, or why there is not exactly one.
type SolveAnswer struct {
	Puzzle   Puzzle `json:"puzzle"`
	Status   string `json:"status" enum:"unique,multiple,none,invalid"`
	Solution Line   `json:"solution,omitempty"`
	Cause    string `json:"cause,omitempty"`
}

func (r *SolveRequest) prepare(setup Setup) (Cost, error) {
	cost, err := r.Subject.prepare(setup)
	if r.Grid.Shape() == sudoku.Classic() && !r.Grid.HasMarks() {
		cost = Instant
	}
	return cost, err
}

// Run solves the puzzle.
func (r *SolveRequest) Run(ctx context.Context) (SolveAnswer, error) {
	result, err := sudoku.Solve(ctx, r.Grid)
	if err != nil {
		return SolveAnswer{}, err
	}
	return r.Answer(ctx, &result)
}

// Answer is the rest of Run, for a caller that solves many puzzles at once. With
// an error, the answer still holds, but its cause is brief.
func (r *SolveRequest) Answer(ctx context.Context, result *sudoku.Result) (SolveAnswer, error) {
	answer := SolveAnswer{Puzzle: PuzzleOf(r.Grid), Status: result.Status.String()}
	switch {
	case result.Solution != sudoku.Grid{}:
		answer.Solution = result.Solution.String()
		return answer, nil
	case result.Status == sudoku.Invalid:
		answer.Cause = clashIn(r.words(), r.Grid.Clashes()[0])
		return answer, nil
	case result.Status == sudoku.None:
		answer.Cause = r.words().Say("diagnosis.none")
	default:
		answer.Cause = r.words().Say("diagnosis.multiple")
	}
	if r.Brief {
		return answer, nil
	}
	diagnosis, err := sudoku.Diagnose(ctx, r.Grid)
	if err == nil {
		answer.Cause = diagnosis.In(string(r.Lang))
	}
	return answer, err
}

// NotUnique says that the puzzle does not have exactly one solution. The status
// invalid means that givens clash.
type NotUnique struct {
	Puzzle Puzzle `json:"puzzle"`
	Status string `json:"status" enum:"multiple,none,invalid"`
	Cause  string `json:"cause"`
}

func (n *NotUnique) Error() string { return n.Cause }

// diagnosed turns package logic's refusal into a [*NotUnique], joined with the
// error of ctx if that cut the diagnosis short. It keeps any other error.
func (w Wording) diagnosed(ctx context.Context, err error) error {
	refusal, ok := errors.AsType[*logic.NotUniqueError](err)
	if !ok {
		return err
	}
	request := SolveRequest{Subject: Subject{Wording: w, Grid: refusal.Puzzle}}
	answer, err := request.Answer(ctx, &sudoku.Result{Status: refusal.Status})
	verdict := &NotUnique{answer.Puzzle, answer.Status, answer.Cause}
	if err != nil {
		return errors.Join(verdict, err)
	}
	return verdict
}

// A CountRequest asks to count a puzzle's solutions.
type CountRequest struct {
	Subject
	Limit    uint64 // 0 for none
	Distinct bool   // count as one those that the puzzle's own symmetries exchange
}

// A CountAnswer is the number of solutions.
type CountAnswer struct {
	Puzzle Puzzle `json:"puzzle"`
	Status string `json:"status" enum:"exact,limit"`
	Count  Count  `json:"count"`
}

// Run counts the solutions.
func (r *CountRequest) Run(ctx context.Context) (CountAnswer, error) {
	count := sudoku.Count
	if r.Distinct {
		count = symmetry.CountDistinct
	}
	solutions, err := count(ctx, r.Grid, r.Limit)
	return r.Answer(solutions), err
}

// Answer is the rest of Run, for a caller that counts many puzzles at once.
func (r *CountRequest) Answer(solutions uint64) CountAnswer {
	answer := CountAnswer{PuzzleOf(r.Grid), "exact", strconv.FormatUint(solutions, 10)}
	if solutions == r.Limit && r.Limit != 0 {
		answer.Status = "limit"
	}
	return answer
}
