package api

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/karioki/karioki/internal/phrase"
	"github.com/karioki/karioki/sudoku"
)

// findings words a diagnosis, with a sentence for each finding.
type findings struct {
	sudoku.Diagnosis
	phrase.Language
}

func (f findings) all(symmetry string) (lines []string) {
	switch f.Status {
	case sudoku.Unique:
		lines = []string{f.spare()}
	case sudoku.Multiple:
		lines = f.ambiguity(symmetry)
	case sudoku.Invalid:
		for _, clash := range f.Clashes {
			lines = append(lines, clashIn(f.Language, clash))
		}
		lines = append(lines, f.typos()...)
	case sudoku.None:
		lines = append(f.conflict(), f.typos()...)
	}
	if f.Partial {
		lines = append(lines, f.Say("check.partial"))
	}
	return lines
}

func clashIn(words phrase.Language, clash sudoku.Clash) string {
	return sudoku.Diagnosis{Status: sudoku.Invalid, Clashes: []sudoku.Clash{clash}}.In(string(words))
}

// list writes "r1c2=5, r3c4", the latter for a cell that grid leaves empty.
func (f findings) list(grid sudoku.Grid, cells []int) string {
	names := make([]string, len(cells))
	for i, cell := range cells {
		names[i] = grid.Shape().CellName(cell)
		if grid.At(cell) != 0 {
			names[i] += fmt.Sprintf("=%d", grid.At(cell))
		}
	}
	return f.Join("list.comma", names...)
}

func (f findings) spare() string {
	givens := f.Puzzle.Filled()
	switch {
	case givens == 0:
		return f.Say("check.no-givens")
	case len(f.Spare) > 0:
		return f.Say("check.spare", "count", len(f.Spare), "givens", givens, "cells", f.list(f.Puzzle, f.Spare))
	case f.Partial:
		return f.Say("check.none-known-spare", "givens", givens)
	}
	return f.Say("check.minimal", "givens", givens)
}

func (f findings) ambiguity(symmetry string) []string {
	count, shape := "check.solutions", f.Puzzle.Shape()
	if f.AtLeast {
		count = "check.at-least"
	}
	lines := []string{f.Say(count, "count", f.Count), f.Say("check.differ", "cells", f.list(f.Puzzle, f.Differences))}
	if symmetry != "" {
		lines = append(lines, symmetry)
	}
	var singles []string
	for _, repair := range f.Repairs {
		singles = append(singles, f.Say("check.given", "digit", repair.Digit, "cell", shape.CellName(repair.Cell)))
	}
	switch {
	case len(singles) > 1:
		return append(lines, f.Say("check.add-any", "givens", f.Join("list.comma", singles...)))
	case len(f.Additions) == 1:
		cell := f.Additions[0]
		return append(lines, f.Say("check.add-one", "digit", f.Completion.At(cell), "cell", shape.CellName(cell)))
	}
	return append(lines, f.Say("check.add-all", "count", len(f.Additions), "cells", f.list(f.Completion, f.Additions)))
}

func (f findings) conflict() (lines []string) {
	if f.DeadEnd != nil || len(f.Conflict) == 0 {
		f.Repairs = nil // they get lines of their own
		lines = append(lines, strings.TrimPrefix(f.In(string(f.Language)), f.Say("diagnosis.obstacle", "obstacle", "")))
	}
	switch {
	case len(f.Conflict) == 0:
		return lines
	case f.Puzzle.HasMarks():
		return append(lines, f.Say("check.conflict-marks", "cells", f.list(f.Puzzle, f.Conflict)))
	}
	return append(lines, f.Say("check.conflict", "cells", f.list(f.Puzzle, f.Conflict)))
}

// typos returns a sentence for each cell that can be repaired.
func (f findings) typos() (lines []string) {
	if len(f.Repairs) == 0 && len(f.Conflict) > 0 && !f.Partial {
		return []string{f.Say("check.no-repair")}
	}
	var digits []string
	for i, repair := range f.Repairs {
		digits = append(digits, strconv.Itoa(repair.Digit))
		if i+1 < len(f.Repairs) && f.Repairs[i+1].Cell == repair.Cell {
			continue
		}
		change, given := "check.change", f.Puzzle.At(repair.Cell)
		if given == 0 {
			change = "check.fill"
		} else if repair.Removable {
			change = "check.remove"
		}
		lines = append(lines, f.Say(change, "given", given, "cell", f.Puzzle.Shape().CellName(repair.Cell), "digits", f.Join("list.either", digits...)))
		digits = nil
	}
	return lines
}
