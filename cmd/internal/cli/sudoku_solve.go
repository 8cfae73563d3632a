package cli

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/karioki/karioki/sudoku"
	"github.com/karioki/karioki/sudoku/format"
)

func init() { register("sudoku", newSudokuSolveCommand) }

func newSudokuSolveCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve [FILE | PUZZLE | -]...",
		Short: "Solve puzzles, and prove that each solution is the only one",
		Long: `Solve puzzles, and prove that each solution is the only one.

Prints for each puzzle its solution, or none, multiple, invalid or timeout.
With --all it prints every solution, with an empty line between two puzzles.
With --first it prints the least solution in place of multiple.

` + inputHelp,
		Example: `  karioki sudoku solve puzzles.txt > solutions.txt
  karioki sudoku solve 1......2.3....4.
  karioki sudoku solve --first --to rows < grid.txt
  karioki sudoku solve --all --limit 5 1..4..1..1..4...`,
	}
	c := &solveCommand{app: a}
	input, flags := newPuzzleInput(a, cmd), cmd.Flags()
	all := flags.Bool("all", false, "list every solution, in dictionary order up to 9x9")
	first := flags.Bool("first", false, "of several solutions, print the least in dictionary order")
	limit := flags.Uint64("limit", defaultLimit, "with --all, list at most this many for a puzzle; 0 for no limit")
	to := flags.String("to", "", "write the solutions as "+strings.Join(formatNames(), ", "))
	completeFrom(cmd, "to", formatNames()...)
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		switch {
		case flags.Changed("limit") && !*all:
			return errors.New("--limit needs --all")
		case *first && *all:
			return errors.New("choose one of --first and --all")
		case flags.Changed("to") && flags.Changed("format"):
			return errors.New("choose one of --to and --format")
		case flags.Changed("to"):
			c.to, err = targetFormat(*to)
		default:
			err = a.printHeader("puzzle", "status", "solution", "cause")
		}
		switch {
		case err != nil:
			return err
		case *all:
			err = c.listSolutions(cmd.Context(), input, args, *limit)
		case *first:
			err = input.answerBatches(cmd, args, 32, c.workers(solveFirst))
		default:
			err = input.answerBatches(cmd, args, 1024, c.workers(sudoku.SolveBatch))
		}
		return cmp.Or(c.endFile(), err)
	}
	return cmd
}

type solveCommand struct {
	*app
	to      format.Format // Detect without --to
	started atomic.Bool   // the file of --to has its first record
}

func (c *solveCommand) workers(solve func(context.Context, []sudoku.Grid, []sudoku.Result) error) func() worker[puzzle] {
	return func() worker[puzzle] {
		search := batchSearch[sudoku.Result]{app: c.app, search: solve}
		return func(ctx context.Context, puzzles []puzzle, r *report) error {
			return search.run(ctx, puzzles, func(p *puzzle, result *sudoku.Result) error {
				return c.reportSolution(ctx, p, result, r)
			})
		}
	}
}

func solveFirst(ctx context.Context, grids []sudoku.Grid, results []sudoku.Result) (err error) {
	for i := 0; i < len(grids) && err == nil; i++ {
		results[i], err = sudoku.First(ctx, grids[i])
	}
	return err
}

type solveRecord struct {
	Puzzle   string `json:"puzzle,omitempty"`
	Status   string `json:"status"`
	Solution string `json:"solution,omitempty"`
	Cause    string `json:"cause,omitempty"`
}

func (c *solveCommand) reportSolution(ctx context.Context, p *puzzle, result *sudoku.Result, r *report) error {
	var record solveRecord
	switch {
	case result == nil:
		record.Status, record.Cause = c.failUnanswered(p, r)
	case result.Solution == sudoku.Grid{}:
		record.Status, record.Cause = result.Status.String(), c.causeOf(ctx, p, result.Status)
		r.fail(p.at, record.Cause)
	default:
		return c.reportSolved(p, result.Status.String(), &result.Solution, r)
	}
	return c.reportSolveRecord(p, record, r)
}

func (c *solveCommand) reportSolved(p *puzzle, status string, solution *sudoku.Grid, r *report) error {
	if c.to != format.Detect {
		return c.writeRecord(p, format.Record{Puzzle: *solution}, r)
	}
	switch c.format {
	case formatLine:
		r.out, _ = solution.AppendText(r.out)
		r.out = append(r.out, '\n')
	case formatGrid:
		r.line(c.drawSolution(p.grid, *solution))
	default:
		return c.reportSolveRecord(p, solveRecord{Status: status, Solution: solution.String()}, r)
	}
	return nil
}

func (c *solveCommand) reportSolveRecord(p *puzzle, record solveRecord, r *report) error {
	if c.to != format.Detect {
		return c.writeStatus(p, record.Status, r)
	}
	switch c.format {
	case formatJSON:
		record.Puzzle = p.text()
		return r.json(record)
	case formatCSV:
		return r.csv(p.text(), record.Status, record.Solution, record.Cause)
	}
	r.line(record.Status)
	return nil
}

// Finding a cause costs up to a thousand times as much as solving, so in a long
// run only the first puzzles get one that takes a search.
const diagnosedPuzzles = 100

func (a *app) causeOf(ctx context.Context, p *puzzle, status sudoku.Status) string {
	if status == sudoku.Invalid {
		return p.grid.Clashes()[0].String()
	}
	if p.index < diagnosedPuzzles {
		ctx, cancel := a.searchContext(ctx)
		defer cancel()
		if diagnosis, err := sudoku.Diagnose(ctx, p.grid); err == nil {
			return diagnosis.String()
		}
	}
	if status == sudoku.None {
		return "no solution"
	}
	return "more than one solution"
}
