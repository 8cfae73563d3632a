// Package dispatch picks the engine for a Sudoku search. The public packages
// reach the engines only through it.
//
//	classic 9×9, no pencil marks   triads, many puzzles at once
//	classic 9×9 with pencil marks  triads, unless the effort is bounded
//	any other geometry             encoder
//
// Counts never depend on the engine, but which of several solutions comes first
// does. A caller that shows that solution, or builds on it, uses [Repeatable].
package dispatch

import (
	"context"

	"github.com/karioki/karioki/internal/kernel"
	"github.com/karioki/karioki/internal/sudoku/encoder"
	"github.com/karioki/karioki/internal/sudoku/geometry"
	"github.com/karioki/karioki/internal/sudoku/triads"
)

// Solve counts solutions up to a limit of at least 1. If there are any, it
// overwrites the givens in digits with one of them.
//
// Marks is empty, or has bit d-1 set for an empty cell that may hold digit d.
// Effort is as in a [Problem]. Puzzles that share lanes are never hard, and
// spend none of it.
func Solve(ctx context.Context, g *geometry.Geometry, digits []uint8, marks []uint32, limit uint64, effort *int) (count uint64, err error) {
	marked := len(marks) > 0
	if g != geometry.Classic || marked && effort != nil {
		problem := Repeatable(g, digits, marks)
		problem.Effort = effort
		count, solution, err := problem.Count(ctx, limit)
		copy(digits, solution)
		return count, err
	}
	jobs := [1]Job{{Digits: [81]uint8(digits)}}
	if marked {
		var narrow triads.Marks
		for cell := range narrow {
			narrow[cell] = uint16(allowed(g, digits, marks, cell))
		}
		err = triads.SolveMarked(ctx, kernel.Active(), jobs[:], &narrow, limit)
	} else {
		err = SolveJobs(ctx, jobs[:], limit)
	}
	*(*[81]uint8)(digits) = jobs[0].Digits
	return jobs[0].Count, err
}

// SharesLanes reports whether such a puzzle can be a [Job].
func SharesLanes(g *geometry.Geometry, marked bool) bool { return g == geometry.Classic && !marked }

// A Job is a puzzle that is searched together with others, and its answer.
type Job = triads.Job

// CountJobs sets each job's Count, up to a limit of at least 1.
func CountJobs(ctx context.Context, jobs []Job, limit uint64) error {
	return triads.Count(ctx, kernel.Active(), jobs, limit)
}

// SolveJobs is [CountJobs], and also puts a solution in each job that has one.
func SolveJobs(ctx context.Context, jobs []Job, limit uint64) error {
	return triads.Solve(ctx, kernel.Active(), jobs, limit)
}

// A Problem is a puzzle whose searches find the same solutions, in the same order
// and with the same effort, on every machine.
type Problem = encoder.Puzzle

// Repeatable returns the problem with the digits and marks that [Solve] takes.
func Repeatable(g *geometry.Geometry, digits []uint8, marks []uint32) Problem {
	problem := Problem{Geometry: g, Allowed: make([]uint32, len(digits))}
	for cell := range digits {
		problem.Allowed[cell] = allowed(g, digits, marks, cell)
	}
	return problem
}

func allowed(g *geometry.Geometry, digits []uint8, marks []uint32, cell int) uint32 {
	switch {
	case digits[cell] != 0:
		return 1 << (digits[cell] - 1)
	case len(marks) > 0:
		return marks[cell]
	}
	return 1<<g.Size() - 1
}
