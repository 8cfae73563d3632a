package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/karioki/karioki/sudoku"
	"github.com/karioki/karioki/sudoku/symmetry"
)

func init() { register("sudoku", newSudokuCheckCommand) }

func newSudokuCheckCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check [FILE | PUZZLE | -]...",
		Short: "Say what is wrong with a puzzle, and how to mend it",
		Long: `Say what is wrong with a puzzle, and how to mend it.

Prints for each puzzle one word, and then its diagnosis on indented lines:

  unique    whether it is minimal, and which givens are spare
  multiple  how many solutions, where two differ, and givens that make it unique
  none      givens that cannot stand together, and the likely typos
  invalid   the cells that clash, or why the record cannot be read

` + inputHelp,
		Example: `  karioki sudoku check puzzle.txt
  karioki sudoku check 1..4..1..1..4..1`,
	}
	input := newPuzzleInput(a, cmd)
	limit := cmd.Flags().Uint64("limit", 10_000, "stop counting solutions here; 0 for no limit")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := a.printHeader("puzzle", "status", "count", "diagnosis"); err != nil {
			return err
		}
		return input.answerEach(cmd, args, func(ctx context.Context, p *puzzle, r *report) error {
			return a.check(ctx, p, *limit, r)
		})
	}
	return cmd
}

type checkRecord struct {
	Puzzle      string        `json:"puzzle,omitempty"`
	Status      string        `json:"status"`
	Cause       string        `json:"cause,omitempty"`
	Count       string        `json:"count,omitempty"` // a string, since it can pass 2^53
	AtLeast     bool          `json:"at_least,omitempty"`
	Solution    string        `json:"solution,omitempty"`
	Other       string        `json:"other,omitempty"`
	Minimal     *bool         `json:"minimal,omitempty"`
	Spare       []checkedCell `json:"spare,omitempty"`
	Clashes     []checkedCell `json:"clashes,omitempty"`
	Conflict    []checkedCell `json:"conflict,omitempty"`
	Repairs     []checkedCell `json:"repairs,omitempty"`
	Differences []checkedCell `json:"differences,omitempty"`
	Additions   []checkedCell `json:"additions,omitempty"`
	Symmetry    string        `json:"symmetry,omitempty"`
	Partial     bool          `json:"partial,omitempty"`
	Diagnosis   []string      `json:"diagnosis"`
}

type checkedCell struct {
	Row       int  `json:"row"`
	Col       int  `json:"col"`
	Digit     int  `json:"digit,omitempty"`
	Removable bool `json:"removable,omitempty"`
}

func (a *app) check(ctx context.Context, p *puzzle, limit uint64, r *report) error {
	var d sudoku.Diagnosis
	var record checkRecord
	err := p.err
	if err == nil {
		bounded, cancel := a.searchContext(ctx)
		defer cancel()
		if d, err = sudoku.Check(bounded, p.grid, limit); err == nil {
			record = checkRecordOf(d)
			record.Symmetry, err = explainingSymmetry(bounded, d)
		}
	}
	switch {
	case p.err != nil || timedOut(err):
		record = checkRecord{}
		record.Status, record.Cause = a.failUnanswered(p, r)
		record.Diagnosis = []string{record.Cause}
	case err != nil:
		return err
	default:
		if record.Diagnosis = diagnosisInWords(d, record.Symmetry); d.Status != sudoku.Unique {
			record.Cause = d.String()
			r.fail(p.at, record.Cause)
		}
	}
	switch record.Puzzle = p.text(); a.format {
	case formatJSON:
		return r.json(record)
	case formatCSV:
		if record.AtLeast {
			record.Count += "+"
		}
		return r.csv(record.Puzzle, record.Status, record.Count, strings.Join(record.Diagnosis, "; "))
	}
	r.line(record.Status + "\n  " + strings.Join(record.Diagnosis, "\n  "))
	if a.format == formatGrid && err == nil {
		r.line(a.drawDiagnosis(d))
	}
	return nil
}

// explainingSymmetry returns "" unless a symmetry is why there are several solutions.
func explainingSymmetry(ctx context.Context, d sudoku.Diagnosis) (string, error) {
	if d.Status != sudoku.Multiple {
		return "", nil
	}
	explanation, found, err := symmetry.Explain(ctx, d.Puzzle)
	if errors.Is(err, symmetry.ErrShape) || errors.Is(err, symmetry.ErrMarks) {
		return "", nil
	}
	if err != nil || !found {
		return "", err
	}
	return explanation.String(), nil
}

func checkRecordOf(d sudoku.Diagnosis) checkRecord {
	size := d.Puzzle.Shape().Size()
	cellsOf := func(grid sudoku.Grid, cells []int) (checked []checkedCell) {
		for _, cell := range cells {
			checked = append(checked, checkedCell{Row: cell/size + 1, Col: cell%size + 1, Digit: grid.At(cell)})
		}
		return checked
	}
	record := checkRecord{
		Status: d.Status.String(), Count: strconv.FormatUint(d.Count, 10), AtLeast: d.AtLeast, Partial: d.Partial,
		Spare: cellsOf(d.Puzzle, d.Spare), Clashes: cellsOf(d.Puzzle, clashingCells(d)), Conflict: cellsOf(d.Puzzle, d.Conflict),
		Differences: cellsOf(d.Puzzle, d.Differences), Additions: cellsOf(d.Completion, d.Additions),
	}
	for _, repair := range d.Repairs {
		record.Repairs = append(record.Repairs, checkedCell{repair.Cell/size + 1, repair.Cell%size + 1, repair.Digit, repair.Removable})
	}
	switch d.Status {
	case sudoku.Unique:
		if record.Solution = d.Solution.String(); len(d.Spare) > 0 || !d.Partial {
			record.Minimal = new(len(d.Spare) == 0)
		}
	case sudoku.Multiple:
		record.Solution, record.Other = d.Solution.String(), d.Other.String()
	}
	return record
}

func clashingCells(d sudoku.Diagnosis) (cells []int) {
	for _, clash := range d.Clashes {
		cells = append(cells, clash.Cells[:]...)
	}
	slices.Sort(cells)
	return slices.Compact(cells)
}

// drawDiagnosis draws the puzzle with a sign after each cell that is spoken of.
func (a *app) drawDiagnosis(d sudoku.Diagnosis) string {
	cells, sign, meaning, colour := d.Conflict, "!", "cannot stand together", red
	switch d.Status {
	case sudoku.Invalid:
		cells, meaning = clashingCells(d), "clash"
	case sudoku.Multiple:
		cells, sign, meaning, colour = d.Differences, "?", "two solutions differ here", yellow
	case sudoku.Unique:
		cells, sign, meaning, colour = d.Spare, "*", "spare", green
	}
	line := d.Puzzle.String()
	board := a.drawBoard(d.Puzzle.Shape(), func(cell int) (string, style) {
		if slices.Contains(cells, cell) {
			return line[cell:cell+1] + sign, colour
		}
		return line[cell:cell+1] + " ", plainStyle
	})
	if len(cells) == 0 {
		return board
	}
	return fmt.Sprintf("%s%s %s\n", board, a.paint(colour, sign), meaning)
}
