package cli

import (
	"context"

	"github.com/karioki/karioki/sudoku"
	"github.com/karioki/karioki/sudoku/format"
)

// A batchSearch runs a library batch call under --timeout, which bounds each
// puzzle and not the batch. It keeps its buffers, so each thread has its own.
type batchSearch[Answer any] struct {
	app    *app
	search func(ctx context.Context, grids []sudoku.Grid, answers []Answer) error

	grids   []sudoku.Grid
	answers []Answer
}

// run calls answered for each puzzle in order. The answer is nil if the record
// is invalid or its search timed out.
func (b *batchSearch[Answer]) run(ctx context.Context, puzzles []puzzle, answered func(*puzzle, *Answer) error) error {
	b.grids = b.grids[:0]
	for i := range puzzles {
		if puzzles[i].err == nil {
			b.grids = append(b.grids, puzzles[i].grid)
		}
	}
	if len(b.answers) < len(b.grids) {
		b.answers = make([]Answer, cap(b.grids))
	}
	bounded, cancel := b.app.searchContext(ctx)
	err := b.search(bounded, b.grids, b.answers[:len(b.grids)])
	cancel()
	if err != nil && !timedOut(err) {
		return err
	}
	if err != nil && len(puzzles) > 1 {
		// Only alone does each puzzle get the whole time.
		for i := range puzzles {
			if err := b.run(ctx, puzzles[i:i+1], answered); err != nil {
				return err
			}
		}
		return nil
	}
	next := 0
	for i := range puzzles {
		var answer *Answer
		if puzzles[i].err == nil && err == nil {
			answer = &b.answers[next]
			next++
		}
		if err := answered(&puzzles[i], answer); err != nil {
			return err
		}
	}
	return nil
}

// failUnanswered reports a puzzle that got a nil answer, and returns the word
// that stands for its result, and the cause.
func (a *app) failUnanswered(p *puzzle, r *report) (status, cause string) {
	status, cause = "timeout", "no answer within "+a.timeout.String()
	if p.err != nil {
		status, cause = "invalid", p.err.Error()
	}
	r.fail(p.at, cause)
	return status, cause
}

// text returns the puzzle as a line, or "" if the record is invalid.
func (p *puzzle) text() string {
	if p.err != nil {
		return ""
	}
	return wholeLine(p.grid)
}

// wholeLine keeps the shape and the pencil marks, which Grid.String does not.
func wholeLine(grid sudoku.Grid) string { return string(format.AppendLine(nil, grid)) }

// printHeader starts CSV output, and does nothing for other formats.
func (a *app) printHeader(columns ...string) error {
	if a.format != formatCSV {
		return nil
	}
	var r report
	if err := r.csv(columns...); err != nil {
		return err
	}
	return r.flush(a)
}
