package cli

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"github.com/karioki/karioki/sudoku/logic"
)

func init() { register("sudoku", newSudokuCompareCommand) }

var compareColumns = []string{"puzzle", "status", "method", "placements", "guesses", "dead_ends", "deepest_level", "seconds", "cause"}

func newSudokuCompareCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "compare [FILE | PUZZLE | -]...",
		Short: "Run every method of explain on a puzzle, and tabulate the work",
		Long: `Run every method of explain on a puzzle, and tabulate the work.

A method ends solved, stuck, at the limit of --max-nodes, refused because its
search space exceeds that, or in a timeout. Placements include tentative digits.
The deepest level is the most guesses in force at once.`,
		Example: `  karioki sudoku compare puzzle.txt
  karioki sudoku compare --format csv puzzles.txt`,
	}
	input := newPuzzleInput(a, cmd)
	maxNodes := cmd.Flags().Int64("max-nodes", logic.DefaultMaxNodes, maxNodesUsage)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *maxNodes < 1 {
			return fmt.Errorf("--max-nodes %d: expected at least 1", *maxNodes)
		}
		if err := a.printHeader(compareColumns...); err != nil {
			return err
		}
		return input.answerEach(cmd, args, func(ctx context.Context, p *puzzle, r *report) error {
			// The timeout is for each method, so Compare applies it.
			return a.reasonAbout(ctx, p, r, len(compareColumns), func(context.Context) error {
				runs, err := logic.Compare(ctx, p.grid, logic.CompareOptions{MaxNodes: *maxNodes, Timeout: a.timeout})
				if err != nil {
					return err
				}
				return a.reportRuns(p, runs, r)
			})
		})
	}
	return cmd
}

type compareRecord struct {
	Puzzle  string      `json:"puzzle"`
	Status  string      `json:"status"`
	Methods []logic.Run `json:"methods"`
}

func (a *app) reportRuns(p *puzzle, runs []logic.Run, r *report) error {
	for _, run := range runs {
		if run.Outcome == logic.TimedOut {
			r.fail(p.at, fmt.Sprintf("%s has no answer within %v", run.Method, a.timeout))
		}
	}
	switch a.format {
	case formatJSON:
		return r.json(compareRecord{p.text(), "unique", runs})
	case formatCSV:
		for _, run := range runs {
			row := append([]string{p.text(), string(run.Outcome), string(run.Method)}, countsOf(run)...)
			if err := r.csv(append(row, strconv.FormatFloat(run.Time.Seconds(), 'f', 6, 64), spaceNote(run))...); err != nil {
				return err
			}
		}
		return nil
	}
	r.line(p.text())
	table := tabwriter.NewWriter(r, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "method\tresult\tplacements\tguesses\tdead ends\tdeepest level\ttime")
	for _, run := range runs {
		took := fmt.Sprintf("%.3fms", float64(run.Time)/float64(time.Millisecond))
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", run.Method, run.Outcome, strings.Join(countsOf(run), "\t"), strings.TrimSpace(took+"  "+spaceNote(run)))
	}
	return table.Flush()
}

func countsOf(run logic.Run) []string {
	return strings.Fields(fmt.Sprint(run.Placements, run.Guesses, run.DeadEnds, run.DeepestLevel))
}

func spaceNote(run logic.Run) string {
	if run.Outcome != logic.Refused {
		return ""
	}
	return run.Space + " grids"
}
