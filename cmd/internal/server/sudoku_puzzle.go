package server

// The fields that the Sudoku routes share.

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/karioki/karioki/sudoku"
	"github.com/karioki/karioki/sudoku/format"
	"github.com/karioki/karioki/sudoku/logic"
)

type puzzleField struct {
	Puzzle string `json:"puzzle"`
}

func (f puzzleField) read() (format.Record, error) {
	if f.Puzzle == "" {
		return format.Record{}, malformed("puzzle is missing")
	}
	record, err := parsePuzzle(f.Puzzle)
	return record, inField("puzzle", err)
}

func parsePuzzle(text string) (format.Record, error) {
	if len(text) == sudoku.Classic().Cells() { // spares the usual case the reader's buffers
		if grid, err := sudoku.Parse(text); err == nil {
			return format.Record{Puzzle: grid}, nil
		}
	}
	record, err := format.Parse(text, format.Options{})
	if err != nil && strings.Contains(strings.TrimSpace(text), "\n") {
		err = fmt.Errorf("line %d: %w", record.Line, err)
	}
	return record, err
}

// positionFields are a puzzle and a player's work on it.
type positionFields struct {
	puzzleField
	Entries string   `json:"entries"`
	Marks   []string `json:"marks"`
}

func (f positionFields) read() (puzzle, position sudoku.Grid, err error) {
	record, err := f.puzzleField.read()
	if err != nil {
		return puzzle, position, err
	}
	puzzle, position = record.Puzzle, *cmp.Or(record.Progress, &record.Puzzle)
	shape := puzzle.Shape()
	if f.Entries != "" {
		if position, err = shape.Parse(f.Entries); err != nil {
			return puzzle, position, inField("entries", err)
		}
	}
	if f.Marks != nil && len(f.Marks) != shape.Cells() {
		return puzzle, position, malformed("marks: %d cells, expected %d", len(f.Marks), shape.Cells())
	}
	marks := make([]sudoku.Digits, shape.Cells())
	for cell := range marks {
		if given := puzzle.At(cell); given != 0 && cmp.Or(position.At(cell), given) != given {
			return puzzle, position, malformed("entries: %s differs from the puzzle's given", shape.CellName(cell))
		} else if given != 0 {
			position = position.With(cell, given)
		}
		if marks[cell] = position.Marks(cell); f.Marks != nil {
			if marks[cell], err = parseMarks(f.Marks[cell], shape); err != nil {
				return puzzle, position, inField("marks of "+shape.CellName(cell), err)
			}
		}
		marks[cell] = cmp.Or(marks[cell], shape.Digits()) & puzzle.Marks(cell)
	}
	position, err = position.WithMarks(marks)
	return puzzle, position, err
}

func parseMarks(text string, shape *sudoku.Shape) (marks sudoku.Digits, err error) {
	symbols := shape.Digits().String()
	for _, symbol := range strings.ToUpper(text) {
		at := strings.IndexRune(symbols, symbol)
		if at < 0 {
			return 0, errors.New("expected symbols from " + symbols)
		}
		marks |= sudoku.DigitsOf(at + 1)
	}
	return marks, nil
}

func candidatesOf(position sudoku.Grid) []string {
	var texts []string
	for _, digits := range position.Candidates() {
		texts = append(texts, digits.String())
	}
	return texts
}

type languageField struct {
	Lang string `json:"lang"`
}

func (f languageField) language() (logic.Language, error) {
	language, err := logic.ParseLanguage(f.Lang)
	return language, inField("lang", err)
}

// parseChoice parses an optional name, and leaves "" as it is.
func parseChoice[T ~string](field, name string, parse func(string) (T, error)) (T, error) {
	if name == "" {
		return "", nil
	}
	choice, err := parse(name)
	return choice, inField(field, err)
}

// wholeLine keeps the shape and the pencil marks, which Grid.String does not.
func wholeLine(grid sudoku.Grid) string { return string(format.AppendLine(nil, grid)) }
