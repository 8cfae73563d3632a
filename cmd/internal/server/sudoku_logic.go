package server

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"github.com/karioki/karioki/sudoku"
	"github.com/karioki/karioki/sudoku/generate"
	"github.com/karioki/karioki/sudoku/logic"
)

// reasoning is a job that needs a puzzle with one solution, and gives any other its verdict.
func reasoning(c cost, work func(context.Context) (any, error)) job {
	return job{c, func(ctx context.Context) (any, error) {
		result, err := work(ctx)
		if notUnique, ok := errors.AsType[*logic.NotUniqueError](err); ok {
			return solve(ctx, notUnique.Puzzle)
		}
		return result, err
	}}
}

type rateRequest struct{ puzzleField }

func (r *rateRequest) job(*server) (job, error) {
	record, err := r.read()
	return reasoning(unknown, func(ctx context.Context) (any, error) {
		rating, err := logic.Rate(ctx, record.Puzzle, logic.RateOptions{})
		return struct {
			verdict
			logic.Rating
		}{verdict{Puzzle: wholeLine(record.Puzzle), Status: sudoku.Unique.String()}, rating}, err
	}), err
}

type hintRequest struct {
	positionFields
	languageField
	Stage     *int   `json:"stage"`
	Technique string `json:"technique"`
	All       bool   `json:"all"`
}

func (r *hintRequest) job(*server) (job, error) {
	puzzle, position, readErr := r.read()
	language, languageErr := r.language()
	technique, techniqueErr := parseChoice("technique", r.Technique, logic.ParseTechnique)
	options := logic.HintOptions{Stage: *cmp.Or(r.Stage, new(4)), Technique: technique, All: r.All, Language: language}
	if options.Stage < 1 || options.Stage > 4 {
		return job{}, malformed("stage: %d, expected 1 to 4", options.Stage)
	}
	return reasoning(unknown, func(ctx context.Context) (any, error) {
		// Pencil marks in the puzzle are the player's work too, unless the givens need them.
		givens, _ := puzzle.WithMarks(nil)
		advice, err := logic.Hint(ctx, givens, position, options)
		if notUnique, ok := errors.AsType[*logic.NotUniqueError](err); ok && notUnique.Status == sudoku.Multiple && puzzle.HasMarks() {
			advice, err = logic.Hint(ctx, puzzle, position, options)
		}
		return struct {
			Status logic.Outcome `json:"status"`
			Puzzle string        `json:"puzzle"` // hides the Advice's, which has only the cells
			Cells  string        `json:"position"`
			logic.Advice
		}{advice.Outcome, wholeLine(advice.Puzzle), advice.Position.String(), advice}, err
	}), cmp.Or(readErr, languageErr, techniqueErr)
}

type compareRequest struct {
	puzzleField
	MaxNodes *int64 `json:"max_nodes"`
}

func (r *compareRequest) job(s *server) (job, error) {
	record, readErr := r.read()
	nodes, nodesErr := within("max_nodes", r.MaxNodes, maxNodes, 1, maxNodes)
	share := s.long.timeout / time.Duration(len(logic.Methods())+1) // one more for the proof of uniqueness
	return reasoning(unknown, func(ctx context.Context) (any, error) {
		runs, err := logic.Compare(ctx, record.Puzzle, logic.CompareOptions{MaxNodes: nodes, Timeout: share})
		return struct {
			verdict
			Methods []logic.Run `json:"methods"`
		}{verdict{Puzzle: wholeLine(record.Puzzle), Status: sudoku.Unique.String()}, runs}, err
	}), cmp.Or(readErr, nodesErr)
}

// canOrder tells which techniques a new puzzle can be asked to need.
var canOrder = sync.OnceValue(func() map[logic.Technique]bool {
	can := map[logic.Technique]bool{}
	for _, t := range logic.Techniques() {
		can[t] = generate.Order{Needs: t}.Validate() == nil
	}
	return can
})

type techniquesRequest struct{ languageField }

func (r *techniquesRequest) job(*server) (job, error) {
	language, err := r.language()
	type entry struct {
		Technique logic.Technique `json:"technique"`
		Name      string          `json:"name"`
		Rating    logic.Score     `json:"rating,omitempty"`
		CanOrder  bool            `json:"can_order"`
	}
	var entries []entry
	for _, t := range logic.Techniques() {
		entries = append(entries, entry{t, t.Name(language), t.Rating(), canOrder()[t]})
	}
	return answered(map[string][]entry{"techniques": entries}), err
}
