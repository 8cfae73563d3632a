package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/karioki/karioki/sudoku"
	"github.com/karioki/karioki/sudoku/symmetry"
)

func init() { register("sudoku", newSudokuCanonCommand) }

func newSudokuCanonCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "canon [FILE | PUZZLE | -]...",
		Short: "Print the minlex form, which is the same for all disguises of a puzzle",
		Long: `Print the minlex form, which is the same for all disguises of a puzzle.

A disguise turns or mirrors the grid, reorders its bands, its stacks or the lines
within them, and relabels its digits. The minlex form is the one whose line sorts
first. It is defined for classic 9x9 grids with any number of solutions.`,
		Example: `  karioki sudoku canon puzzles.txt
  karioki sudoku canon --dedupe --original old.txt new.txt > merged.txt`,
	}
	input := newPuzzleInput(a, cmd)
	c := canonRun{app: a}
	cmd.Flags().BoolVar(&c.dedupe, "dedupe", false, "keep only the first puzzle of each class")
	cmd.Flags().BoolVar(&c.original, "original", false, "with --dedupe, print that puzzle as it was, not its minlex form")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if c.original && !c.dedupe {
			return errors.New("--original needs --dedupe")
		}
		if c.dedupe {
			a.threads = 1 // "first" needs the puzzles in order
			c.seen = make(map[[41]byte]bool)
		}
		if err := a.printHeader("puzzle", "status", "minlex", "cause"); err != nil {
			return err
		}
		return input.answerBatches(cmd, args, 1024, func() worker[puzzle] { return c.answer })
	}
	return cmd
}

type canonRun struct {
	*app
	dedupe, original bool
	seen             map[[41]byte]bool // minlex forms, two cells to a byte
}

type canonRecord struct {
	Puzzle string `json:"puzzle,omitempty"`
	Status string `json:"status"` // ok or invalid
	Minlex string `json:"minlex,omitempty"`
	Cause  string `json:"cause,omitempty"`
}

func (c *canonRun) answer(ctx context.Context, puzzles []puzzle, r *report) error {
	for i := range puzzles {
		p := &puzzles[i]
		form, err := symmetry.Canonical(p.grid)
		cause := failSymmetry(p, err, r)
		if cause == "" && c.dedupe && !c.isNew(form) {
			continue
		}
		if err := c.report(p, form, cause, r); err != nil {
			return err
		}
	}
	return ctx.Err()
}

func (c *canonRun) isNew(form sudoku.Grid) bool {
	var key [41]byte
	for cell, digit := range form.AppendDigits(make([]uint8, 0, 81)) {
		key[cell/2] = key[cell/2]<<4 | digit
	}
	before := len(c.seen)
	c.seen[key] = true
	return len(c.seen) > before
}

func (c *canonRun) report(p *puzzle, form sudoku.Grid, cause string, r *report) error {
	if c.format == formatJSON || c.format == formatCSV {
		record := canonRecord{p.text(), "ok", form.String(), cause}
		if cause != "" {
			record.Status, record.Minlex = "invalid", ""
		}
		if c.format == formatJSON {
			return r.json(record)
		}
		return r.csv(record.Puzzle, record.Status, record.Minlex, record.Cause)
	}
	if c.original {
		form = p.grid
	}
	switch {
	case cause != "":
		r.line("invalid")
	case c.format == formatGrid:
		r.line(c.drawGivens(form))
	default:
		r.out, _ = form.AppendText(r.out)
		r.out = append(r.out, '\n')
	}
	return nil
}

// failSymmetry reports a record that is invalid, or for which package symmetry
// gave err, and returns the cause. It returns "" for a sound record.
func failSymmetry(p *puzzle, err error, r *report) (cause string) {
	switch {
	case p.err != nil:
		err = p.err
		r.fail(p.at, err)
	case err == nil:
		return ""
	case errors.Is(err, symmetry.ErrClash):
		r.fail(p.at, err)
	default:
		r.refuse(p.at, err)
	}
	return err.Error()
}

// drawGivens draws a puzzle with a dot in each empty cell.
func (a *app) drawGivens(grid sudoku.Grid) string {
	line := grid.String()
	return a.drawBoard(grid.Shape(), func(cell int) (string, style) {
		if grid.At(cell) == 0 {
			return ".", plainStyle
		}
		return line[cell : cell+1], bold
	})
}
