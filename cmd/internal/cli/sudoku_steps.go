package cli

// How explain and hint show a step.

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/karioki/karioki/sudoku"
	"github.com/karioki/karioki/sudoku/logic"
)

const boardLegend = `On a board, * marks the cells of the pattern, =5 a digit to place, and -5 a
candidate to remove.`

var stepColumns = []string{"puzzle", "status", "step", "level", "technique", "rating", "place", "eliminate", "text"}

// csvSteps writes a row for each step, then one for the closing text, if any.
func (r *report) csvSteps(puzzle string, outcome logic.Outcome, steps []logic.Step, closing string) error {
	join := func(candidates []logic.Candidate) string { return strings.Trim(fmt.Sprint(candidates), "[]") }
	for i, s := range steps {
		rating := ""
		if s.Rating != 0 {
			rating = s.Rating.String()
		}
		if err := r.csv(puzzle, string(outcome), strconv.Itoa(i+1), strconv.Itoa(s.Level), string(s.Technique), rating, join(s.Place), join(s.Eliminate), s.Text); err != nil {
			return err
		}
	}
	if closing == "" {
		return nil
	}
	return r.csv(puzzle, string(outcome), "", "", "", "", "", "", closing)
}

// stepText returns the step's text after a margin, with its name in bold.
func (a *app) stepText(margin string, s *logic.Step) string {
	text := s.Text
	if rest, named := strings.CutPrefix(text, s.Name); named && s.Name != "" {
		text = a.paint(bold, s.Name) + rest
	}
	return margin + strings.ReplaceAll(text, "\n", "\n"+strings.Repeat(" ", len(margin)))
}

// drawStep draws a position with the step's cells marked. It shows the position's
// candidates if asked, and otherwise a dot for an empty cell.
func (a *app) drawStep(puzzle, position sudoku.Grid, s *logic.Step, withCandidates bool) string {
	size, line, candidates := position.Shape().Size(), position.String(), position.Candidates()
	evidence := cellsToMark(s, position.Shape())
	return a.drawBoard(position.Shape(), func(index int) (string, style) {
		cell := cellAt(index, size)
		text, look := line[index:index+1], plainStyle
		placed, removed := digitsAt(cell, s.Place, s.Restore), digitsAt(cell, s.Eliminate, s.Erase)
		switch {
		case puzzle.At(index) != 0:
			look = bold
		case position.At(index) != 0:
			look = cyan
		case withCandidates && candidates[index] != 0:
			text = (candidates[index] &^ removed).String()
		}
		switch {
		case placed != 0:
			return "=" + placed.String(), green
		case removed != 0 && position.At(index) != 0:
			return "-" + text, red
		case removed != 0:
			text, look = text+"-"+removed.String(), red
		case slices.Contains(evidence, cell):
			look = yellow
		}
		if slices.Contains(evidence, cell) {
			text = "*" + text
		}
		return text, look
	})
}

// cellsToMark returns the cells of the step's pattern or, for a hint that does
// not tell them yet, those of its area.
func cellsToMark(s *logic.Step, shape *sudoku.Shape) []logic.Cell {
	cells, size := slices.Clone(s.Cells), shape.Size()
	for _, c := range slices.Concat(s.Fins, slices.Concat(s.Groups...)) {
		cells = append(cells, c.Cell)
	}
	if len(cells) > 0 {
		return cells
	}
	for _, house := range shape.Houses() {
		if slices.Contains(s.Area, logic.House{Kind: house.Kind.String(), Number: house.Index + 1}) {
			for _, index := range house.Cells {
				cells = append(cells, cellAt(index, size))
			}
		}
	}
	return cells
}

func cellAt(index, size int) logic.Cell { return logic.Cell{Row: index/size + 1, Col: index%size + 1} }

func digitsAt(cell logic.Cell, lists ...[]logic.Candidate) sudoku.Digits {
	var digits sudoku.Digits
	for _, c := range slices.Concat(lists...) {
		if c.Cell == cell {
			digits |= sudoku.DigitsOf(c.Digit)
		}
	}
	return digits
}

// needsCandidates reports whether a step cannot be seen from the digits alone.
func needsCandidates(s *logic.Step) bool {
	return !slices.Contains([]logic.Technique{"", "full-house", "hidden-single", logic.SinglesRun, logic.Trial, logic.WrongEntry}, s.Technique)
}
