package server

import (
	"bytes"
	"cmp"
	"context"
	"io"

	"github.com/karioki/karioki/sudoku"
	"github.com/karioki/karioki/sudoku/format"
	"github.com/karioki/karioki/sudoku/logic"
)

type readRequest struct {
	Text *string `json:"text"`
	File []byte  `json:"file"`
}

type readAnswer struct {
	Puzzles []readPuzzle `json:"puzzles"`
	Faults  []readFault  `json:"faults"`
	More    bool         `json:"more,omitempty"`
}

type readFault struct {
	Line  int    `json:"line"`
	Cause string `json:"cause"`
}

// A readPuzzle holds all that it takes to draw a puzzle.
type readPuzzle struct {
	Puzzle   string    `json:"puzzle"`
	Size     int       `json:"size"`
	Houses   []house   `json:"houses"`
	Givens   string    `json:"givens"`
	Marks    []string  `json:"marks,omitempty"`
	Progress *progress `json:"progress,omitempty"`
}

type house struct {
	logic.House
	Cells []int `json:"cells"`
}

type progress struct {
	Entries string   `json:"entries"`
	Marks   []string `json:"marks,omitempty"`
}

func (r *readRequest) job(*server) (job, error) {
	if (r.Text == nil) == (r.File == nil) {
		return job{}, malformed("expected either text or file")
	}
	content := r.File
	if r.Text != nil {
		content = []byte(*r.Text)
	}
	return job{unknown, func(ctx context.Context) (any, error) { return readPuzzles(ctx, content) }}, nil
}

func readPuzzles(ctx context.Context, content []byte) (readAnswer, error) {
	answer := readAnswer{Puzzles: []readPuzzle{}, Faults: []readFault{}}
	for record, err := range format.Read(untilDone{ctx, bytes.NewReader(content)}, format.Options{}) {
		if answer.More = len(answer.Puzzles)+len(answer.Faults) == maxPuzzles; answer.More {
			break
		}
		if err := cmp.Or(err, record.Err); err != nil {
			answer.Faults = append(answer.Faults, readFault{max(record.Line, 1), err.Error()})
		} else {
			answer.Puzzles = append(answer.Puzzles, describePuzzle(record))
		}
	}
	return answer, ctx.Err()
}

// untilDone reads in small pieces until ctx ends, since a little gzip can hold a great deal of text.
type untilDone struct {
	ctx context.Context
	in  io.Reader
}

func (u untilDone) Read(buffer []byte) (int, error) {
	if err := u.ctx.Err(); err != nil {
		return 0, err
	}
	return u.in.Read(buffer[:min(len(buffer), 512)])
}

func describePuzzle(record format.Record) readPuzzle {
	grid := record.Puzzle
	p := readPuzzle{Puzzle: wholeLine(grid), Size: grid.Shape().Size(), Givens: grid.String(), Marks: marksOf(grid)}
	for _, h := range grid.Shape().Houses() {
		p.Houses = append(p.Houses, house{logic.House{Kind: h.Kind.String(), Number: h.Index + 1}, h.Cells})
	}
	if record.Progress != nil {
		p.Progress = &progress{record.Progress.String(), marksOf(*record.Progress)}
	}
	return p
}

// marksOf gives "" for a cell that is filled or not marked, and nil for a grid without marks.
func marksOf(grid sudoku.Grid) []string {
	if !grid.HasMarks() {
		return nil
	}
	texts := make([]string, grid.Shape().Cells())
	for cell := range texts {
		if marks := grid.Marks(cell); grid.At(cell) == 0 && marks != grid.Shape().Digits() {
			texts[cell] = marks.String()
		}
	}
	return texts
}
