package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/karioki/karioki/sudoku/symmetry"
)

func init() { register("sudoku", newSudokuSameCommand) }

func newSudokuSameCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "same A B",
		Short: "Tell whether two puzzles are one in disguise",
		Long: `Tell whether two classic 9x9 puzzles are one in disguise.

Prints same and the steps that take A to B, or different with exit code 1. A and B
are files or puzzles; one file, or standard input, may also hold both.`,
		Example: `  karioki sudoku same monday.txt friday.txt
  head -2 puzzles.txt | karioki sudoku same`,
	}
	input := newPuzzleInput(a, cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		var pair []puzzle
		if err := input.each(cmd.Context(), args, func(p *puzzle) error {
			if pair = append(pair, *p); len(pair) > 2 {
				return fmt.Errorf("%v: a third puzzle, expected two; canon --dedupe compares many", p.at)
			}
			return nil
		}); err != nil {
			return err
		}
		if len(pair) < 2 {
			return errors.New("expected two puzzles, A and B")
		}
		var r report
		return cmp.Or(a.printHeader("a", "b", "status", "transformation", "cause"), a.reportSame(&pair[0], &pair[1], &r), r.flush(a), r.verdict())
	}
	return cmd
}

type sameRecord struct {
	A              string           `json:"a,omitempty"`
	B              string           `json:"b,omitempty"`
	Status         string           `json:"status"` // same, different or invalid
	Transformation *transformRecord `json:"transformation,omitempty"`
	Cause          string           `json:"cause,omitempty"`
}

func (a *app) reportSame(first, second *puzzle, r *report) error {
	record := sameRecord{A: first.text(), B: second.text(), Status: "invalid"}
	for _, p := range []*puzzle{first, second} {
		_, err := symmetry.Canonical(p.grid) // to learn which of the two is at fault
		record.Cause = cmp.Or(record.Cause, failSymmetry(p, err, r))
	}
	steps := ""
	if record.Cause == "" {
		transform, same, err := symmetry.Same(first.grid, second.grid)
		switch {
		case err != nil:
			return err
		case same:
			record.Status, record.Transformation, steps = "same", newTransformRecord(transform), transform.String()
		default:
			record.Status, r.unanswered = "different", true
		}
	}
	switch a.format {
	case formatJSON:
		return r.json(record)
	case formatCSV:
		return r.csv(record.A, record.B, record.Status, steps, record.Cause)
	case formatGrid:
		r.line(strings.TrimSuffix(record.Status+": "+steps, ": "))
	default:
		r.line(strings.TrimSpace(record.Status + " " + steps))
	}
	return nil
}

// A transformRecord counts rows and columns from 1.
type transformRecord struct {
	Text      string `json:"text"`
	Transpose bool   `json:"transpose"`
	Rows      [9]int `json:"rows"`
	Columns   [9]int `json:"columns"`
	Digits    [9]int `json:"digits"`
}

func newTransformRecord(t symmetry.Transform) *transformRecord {
	record := transformRecord{t.String(), t.Transposes(), t.Rows(), t.Columns(), t.Digits()}
	for i := range 9 {
		record.Rows[i]++
		record.Columns[i]++
	}
	return &record
}
