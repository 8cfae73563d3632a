package server

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/karioki/karioki/render"
	"github.com/karioki/karioki/sudoku"
	"github.com/karioki/karioki/sudoku/logic"
)

type printRequest struct {
	Puzzles []string `json:"puzzles"`
	Title   string   `json:"title"`
	PerPage int      `json:"per_page"`
	Paper   string   `json:"paper"`
	Answers bool     `json:"answers"`
	Marks   bool     `json:"marks"`
	Cover   bool     `json:"cover"`
}

func (r *printRequest) job(s *server) (job, error) {
	paper, isPaper := map[string]render.Paper{"": render.A4, "a4": render.A4, "letter": render.Letter}[strings.ToLower(r.Paper)]
	switch {
	case len(r.Puzzles) == 0:
		return job{}, malformed("puzzles is missing or empty")
	case len(r.Puzzles) > maxPuzzles:
		return job{}, tooLarge("puzzles: %d are past this server's limit of %d", len(r.Puzzles), maxPuzzles)
	case !isPaper:
		return job{}, malformed("paper: %.40q, expected a4 or letter", r.Paper)
	}
	booklet := render.Booklet{Title: r.Title, Font: s.Font, Paper: paper, PerPage: r.PerPage, Cover: r.Cover}
	return job{long, func(ctx context.Context) (any, error) {
		boards := make([]render.Puzzle, len(r.Puzzles))
		for i, text := range r.Puzzles {
			var err error
			if boards[i], err = r.boardOf(ctx, text); err != nil {
				return nil, fmt.Errorf("puzzle %d: %w", i+1, err)
			}
		}
		var pdf bytes.Buffer
		err := booklet.WritePDF(ctx, &pdf, boards)
		return document{"application/pdf", pdf.Bytes()}, err
	}}, booklet.Validate()
}

func (r *printRequest) boardOf(ctx context.Context, text string) (board render.Puzzle, err error) {
	record, err := parsePuzzle(text)
	if err != nil {
		return board, err
	}
	board = render.Puzzle{Grid: record.Puzzle, Marks: r.Marks || record.Puzzle.HasMarks()}
	_, hardestLevelAbove := logic.Expert.Range()
	rating, err := logic.Rate(ctx, board.Grid, logic.RateOptions{Ceiling: hardestLevelAbove})
	if _, notUnique := errors.AsType[*logic.NotUniqueError](err); notUnique && !r.Answers {
		return board, nil // a blank grid or a setter's draft prints without a level
	} else if notUnique {
		return board, failf(http.StatusUnprocessableEntity, "unsound", "%v, so its answer cannot be printed", err)
	}
	if board.Level = string(rating.Level); err != nil || !r.Answers {
		return board, err
	}
	result, err := sudoku.Solve(ctx, board.Grid)
	board.Solution = result.Solution
	return board, err
}
