package render

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"unicode"
	"unicode/utf8"

	"github.com/karioki/karioki/internal/phrase"
)

// MaxPuzzles is the greatest number of puzzles in a booklet, which is built in
// memory.
const MaxPuzzles = 10_000

// Paper is a page size.
type Paper uint8

// The page sizes.
const (
	A4 Paper = iota
	Letter
)

var paperSizes = map[Paper]point{A4: {595.28, 841.89}, Letter: {612, 792}}

// A Booklet says how to lay out puzzles for printing. The zero Booklet puts one
// on each A4 page.
type Booklet struct {
	Title   string // heads every page; "Sudoku" if empty; at most MaxTitle characters
	Font    *Font  // for the title
	Paper   Paper
	PerPage int  // 1, 2, 4 or 6; 0 means 1
	Cover   bool // begin with a title page that gives the rules
}

// Validate returns the error that [Booklet.WritePDF] would give for b itself,
// whatever the puzzles. A title that the font cannot draw gives [ErrGlyph].
func (b Booklet) Validate() error {
	if _, ok := paperSizes[b.Paper]; !ok {
		return fmt.Errorf("paper %d is neither A4 nor Letter", b.Paper)
	}
	if !slices.Contains([]int{0, 1, 2, 4, 6}, b.PerPage) {
		return fmt.Errorf("a page holds 1, 2, 4 or 6 puzzles, not %d", b.PerPage)
	}
	title, err := cleanTitle(b.Title)
	if err != nil {
		return err
	}
	return b.Font.titleFont().canDraw(cmp.Or(title, defaultTitle))
}

const defaultTitle = "Sudoku"

// WritePDF writes the puzzles, numbered from 1, and then the answers of those
// that have a Solution. It writes nothing unless the whole booklet is sound.
func (b Booklet) WritePDF(ctx context.Context, w io.Writer, puzzles []Puzzle) error {
	if err := b.Validate(); err != nil {
		return err
	}
	if len(puzzles) == 0 {
		return errors.New("no puzzles to print")
	} else if len(puzzles) > MaxPuzzles {
		return fmt.Errorf("a booklet holds at most %d puzzles", MaxPuzzles)
	}
	var questions, answers []entry
	largest := 0
	for i, puzzle := range puzzles {
		level, err := caption(puzzle.Level)
		if err == nil {
			err = puzzle.checkAnswer()
		}
		if err != nil {
			return phrase.Error("refusal.puzzle", "number", i+1, "cause", err)
		}
		number := strconv.Itoa(i + 1)
		questions = append(questions, entry{Puzzle{Grid: puzzle.Grid, Marks: puzzle.Marks}, number, level})
		if puzzle.hasAnswer() {
			answers = append(answers, entry{puzzle, number, ""})
			largest = max(largest, puzzle.Grid.Shape().Size())
		}
	}

	title, _ := cleanTitle(b.Title)
	p := pages{size: paperSizes[b.Paper], title: cmp.Or(title, defaultTitle), titleFont: b.Font.titleFont()}
	p.pdfCanvas = newPDF(p.size, p.title)
	if b.Cover {
		p.drawCover(questions)
	}
	if err := p.drawSection(ctx, "Puzzles", questions, max(b.PerPage, 1)); err != nil {
		return err
	}
	if err := p.drawSection(ctx, "Answers", answers, answersPerPage(largest, len(answers))); err != nil {
		return err
	}
	return p.document.Output(w)
}

// caption returns a level as it is printed.
func caption(level string) (string, error) {
	if level == "" {
		return "", nil
	}
	clean, err := cleanTitle(level)
	if err != nil || clean == "" || regularFont().canDraw(clean) != nil {
		return "", fmt.Errorf("the built-in font cannot draw the level %.40q", level)
	}
	first, length := utf8.DecodeRuneInString(clean)
	return string(unicode.ToTitle(first)) + clean[length:], nil
}

// answersPerPage keeps the digits of that size of grid readable.
func answersPerPage(size, answers int) int {
	switch {
	case size > 16:
		return 2
	case size > 10 || answers <= 6:
		return 6
	}
	return 12
}
