package api

import (
	"fmt"
	"strings"

	"github.com/karioki/karioki/sudoku"
)

// diagnosisInWords returns a sentence for each finding.
func diagnosisInWords(d sudoku.Diagnosis, symmetry string) (lines []string) {
	switch d.Status {
	case sudoku.Unique:
		lines = []string{spareInWords(d)}
	case sudoku.Multiple:
		lines = ambiguityInWords(d, symmetry)
	case sudoku.Invalid:
		for _, clash := range d.Clashes {
			lines = append(lines, clash.String())
		}
		lines = append(lines, typosInWords(d)...)
	case sudoku.None:
		lines = append(conflictInWords(d), typosInWords(d)...)
	}
	if d.Partial {
		lines = append(lines, "some searches were too hard and were given up, so these lists may not be the best")
	}
	return lines
}

// listCells writes "r1c2=5, r3c4", the latter for a cell that grid leaves empty.
func listCells(grid sudoku.Grid, cells []int) string {
	names := make([]string, len(cells))
	for i, cell := range cells {
		if names[i] = grid.Shape().CellName(cell); grid.At(cell) != 0 {
			names[i] += fmt.Sprintf("=%d", grid.At(cell))
		}
	}
	return strings.Join(names, ", ")
}

func spareInWords(d sudoku.Diagnosis) string {
	givens := d.Puzzle.Filled()
	switch {
	case givens == 0:
		return "no givens: the pencil marks alone leave one solution"
	case len(d.Spare) == 1:
		return fmt.Sprintf("not minimal: 1 of the %d givens is spare: %s", givens, listCells(d.Puzzle, d.Spare))
	case len(d.Spare) > 1:
		return fmt.Sprintf("not minimal: %d of the %d givens are spare, one at a time: %s", len(d.Spare), givens, listCells(d.Puzzle, d.Spare))
	case d.Partial:
		return fmt.Sprintf("none of the %d givens is known to be spare", givens)
	}
	return fmt.Sprintf("minimal: each of the %d givens is needed", givens)
}

func ambiguityInWords(d sudoku.Diagnosis, symmetry string) []string {
	lines := []string{fmt.Sprintf("%d solutions", d.Count), "two of them differ at " + listCells(d.Puzzle, d.Differences)}
	if d.AtLeast {
		lines[0] = "at least " + lines[0]
	}
	if symmetry != "" {
		lines = append(lines, symmetry)
	}
	var singles []string
	for _, repair := range d.Repairs {
		singles = append(singles, fmt.Sprintf("%d at %s", repair.Digit, d.Puzzle.Shape().CellName(repair.Cell)))
	}
	switch {
	case len(singles) > 1:
		return append(lines, "any one of these givens makes it unique: "+strings.Join(singles, ", "))
	case len(d.Additions) == 1:
		cell := d.Additions[0]
		return append(lines, fmt.Sprintf("a given %d at %s makes it unique", d.Completion.At(cell), d.Puzzle.Shape().CellName(cell)))
	}
	return append(lines, fmt.Sprintf("these %d givens together make it unique: %s", len(d.Additions), listCells(d.Completion, d.Additions)))
}

func conflictInWords(d sudoku.Diagnosis) (lines []string) {
	if d.DeadEnd != nil || len(d.Conflict) == 0 {
		d.Repairs = nil // they get lines of their own
		lines = append(lines, strings.TrimPrefix(d.String(), "no solution: "))
	}
	switch {
	case len(d.Conflict) == 0:
		return lines
	case d.Puzzle.HasMarks():
		return append(lines, "the givens and pencil marks of these cells cannot stand together: "+listCells(d.Puzzle, d.Conflict))
	}
	return append(lines, "these givens cannot stand together: "+listCells(d.Puzzle, d.Conflict))
}

func typosInWords(d sudoku.Diagnosis) (lines []string) {
	if len(d.Repairs) == 0 && len(d.Conflict) > 0 && !d.Partial {
		return []string{"no change to a single cell leaves exactly one solution"}
	}
	for i, repair := range d.Repairs {
		if i > 0 && d.Repairs[i-1].Cell == repair.Cell {
			lines[len(lines)-1] += fmt.Sprintf(" or %d", repair.Digit)
			continue
		}
		name, given := d.Puzzle.Shape().CellName(repair.Cell), d.Puzzle.At(repair.Cell)
		change := fmt.Sprintf("change the %d at %s to", given, name)
		if given == 0 {
			change = fmt.Sprintf("despite its pencil marks, fill %s with", name)
		} else if repair.Removable {
			change = fmt.Sprintf("remove the %d at %s, or change it to", given, name)
		}
		lines = append(lines, fmt.Sprintf("likely typo: for exactly one solution, %s %d", change, repair.Digit))
	}
	return lines
}
