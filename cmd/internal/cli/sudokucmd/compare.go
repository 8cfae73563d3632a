package sudokucmd

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"github.com/karioki/karioki/cmd/internal/api"
	"github.com/karioki/karioki/cmd/internal/cli/command"
	"github.com/karioki/karioki/sudoku/logic"
)

func newCompare(a *command.App) *cobra.Command {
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
	in, options := newInput(a, cmd), api.DefaultCompare
	checkNodes := addMaxNodesFlag(cmd, &options.MaxNodes)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := checkNodes(); err != nil {
			return err
		}
		a.StartTable("puzzle", "status", "method", "placements", "guesses", "dead_ends", "deepest_level", "seconds", "cause")
		return job[api.CompareAnswer]{
			ask: func(ctx context.Context, p *puzzle) (api.CompareAnswer, error) {
				request := options
				request.Subject, request.Timeout = in.subject(p), a.Timeout
				return request.Run(ctx)
			},
			show:       showRuns,
			ownTimeout: true,
		}.run(cmd, in, args)
	}
	return cmd
}

// addMaxNodesFlag returns the flag's check.
func addMaxNodesFlag(cmd *cobra.Command, nodes *int64) func() error {
	cmd.Flags().Int64Var(nodes, "max-nodes", *nodes, "most tentative digits, or for brute force full grids, to try")
	return func() error {
		if *nodes < 1 {
			return fmt.Errorf("--max-nodes %d: expected at least 1", *nodes)
		}
		return nil
	}
}

type compared struct{ api.CompareAnswer }

func (c compared) Rows() (rows [][]string) {
	for _, run := range c.Methods {
		row := append([]string{c.Puzzle, string(run.Outcome), string(run.Method)}, countsOf(run)...)
		rows = append(rows, append(row, strconv.FormatFloat(run.Time.Seconds(), 'f', 6, 64), spaceNote(run)))
	}
	return rows
}

func showRuns(p *puzzle, answer api.CompareAnswer, r *command.Report) {
	for _, run := range answer.Methods {
		if run.Outcome == logic.TimedOut {
			r.Fail(p.at, fmt.Sprintf("%s has no answer within %v", run.Method, r.Timeout))
		}
	}
	r.Emit(compared{answer}, func() {
		r.Line(answer.Puzzle)
		table := tabwriter.NewWriter(r, 0, 0, 2, ' ', 0)
		fmt.Fprintln(table, "method\tresult\tplacements\tguesses\tdead ends\tdeepest level\ttime")
		for _, run := range answer.Methods {
			took := fmt.Sprintf("%.3fms", float64(run.Time)/float64(time.Millisecond))
			fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", run.Method, run.Outcome, strings.Join(countsOf(run), "\t"), strings.TrimSpace(took+"  "+spaceNote(run)))
		}
		table.Flush()
	})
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
