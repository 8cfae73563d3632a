package cli

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/karioki/karioki/sudoku/logic"
)

func init() { register("sudoku", newSudokuExplainCommand) }

type explainCommand struct {
	*app
	options logic.ExplainOptions
	boards  bool
}

func newSudokuExplainCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "explain [FILE | PUZZLE | -]...",
		Short: "Show the steps from the givens to the solution",
		Long: `Show the steps from the givens to the solution, by one of these methods:

  brute-force  fill every blank and test only full grids; for a few blanks
  backtrack    try digits in reading order, and step back at a dead end
  singles      a cell with one digit left; a digit with one place in a house
  subsets      also n cells of a house that share n candidates
  guess        also a tentative digit in the cell with the fewest candidates
  logic        every technique that a player might know, and never a guess

A method that gets stuck shows the pencil marks where it stopped, and exits 1.
Of several solutions, backtrack and guess stop at the first.

` + boardLegend,
		Example: `  karioki sudoku explain puzzle.txt
  karioki sudoku explain --boards --lang ja puzzle.txt
  karioki sudoku explain --method backtrack 1......2.3....4.`,
	}
	c := &explainCommand{app: a, options: logic.ExplainOptions{Method: logic.ByLogic}}
	input, flags := newPuzzleInput(a, cmd), cmd.Flags()
	addChoiceFlag(cmd, &c.options.Method, "method", "how to solve; see above", logic.ParseMethod, logic.Methods())
	addLanguageFlag(cmd, &c.options.Language)
	flags.Int64Var(&c.options.MaxNodes, "max-nodes", logic.DefaultMaxNodes, maxNodesUsage)
	flags.IntVar(&c.options.MaxSteps, "max-steps", logic.DefaultMaxSteps, "most steps to show; the method goes on beyond them")
	flags.BoolVar(&c.options.FoldSingles, "fold", false, "fold each run of singles into one line (default true, but for json, csv and --method singles)")
	flags.BoolVar(&c.boards, "boards", false, "draw the board at each step, with its cells marked")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if c.options.MaxNodes < 1 {
			return fmt.Errorf("--max-nodes %d: expected at least 1", c.options.MaxNodes)
		}
		if c.options.MaxSteps < 1 || c.options.MaxSteps > mostSteps {
			return fmt.Errorf("--max-steps %d: expected 1 to %d", c.options.MaxSteps, mostSteps)
		}
		if !flags.Changed("fold") {
			c.options.FoldSingles = a.format != formatJSON && a.format != formatCSV && c.options.Method != logic.BySingles
		}
		if err := a.printHeader(stepColumns...); err != nil {
			return err
		}
		return input.answerEach(cmd, args, func(ctx context.Context, p *puzzle, r *report) error {
			return a.reasonAbout(ctx, p, r, len(stepColumns), func(ctx context.Context) error { return c.explain(ctx, p, r) })
		})
	}
	return cmd
}

// A trace is held in memory, at about a kilobyte a step.
const mostSteps = 1_000_000

type explainRecord struct {
	Status string `json:"status"`
	Puzzle string `json:"puzzle"` // hides the Explanation's, which has only the cells
	Cells  string `json:"position"`
	logic.Explanation
	Candidates []string `json:"candidates,omitempty"` // by cell, where a method is stuck
}

func (c *explainCommand) explain(ctx context.Context, p *puzzle, r *report) error {
	x, err := logic.Explain(ctx, p.grid, c.options)
	if err != nil {
		return err
	}
	switch x.Outcome {
	case logic.Refused:
		r.refuse(p.at, fmt.Sprintf("brute force would have %s grids to test; --max-nodes is %d", x.Space, c.options.MaxNodes))
	case logic.Limited:
		r.fail(p.at, fmt.Sprintf("not solved within --max-nodes %d", c.options.MaxNodes))
	case logic.Stuck:
		r.fail(p.at, fmt.Sprintf("the method %s is stuck", x.Method))
	}
	switch c.format {
	case formatJSON:
		record := explainRecord{Status: string(x.Outcome), Puzzle: p.text(), Cells: x.Position.String(), Explanation: x}
		if x.Outcome == logic.Stuck {
			for _, digits := range x.Position.Candidates() {
				record.Candidates = append(record.Candidates, digits.String())
			}
		}
		return r.json(record)
	case formatCSV:
		return r.csvSteps(p.text(), x.Outcome, x.Steps, x.Text)
	}
	c.print(&x, r)
	return nil
}

func (c *explainCommand) print(x *logic.Explanation, r *report) {
	if c.format == formatGrid {
		fmt.Fprint(r, c.drawSolution(x.Puzzle, x.Puzzle))
	} else {
		r.line(wholeLine(x.Puzzle))
	}
	number, width := 0, len(strconv.Itoa(len(x.Steps)))
	printStep := func(s *logic.Step) {
		number++
		margin := fmt.Sprintf("%*d. ", width, number)
		if x.Method == logic.ByGuessing {
			depth := s.Level
			if s.Technique == logic.Guess {
				depth-- // it stands level with its take-back
			}
			margin += strings.Repeat("  ", depth)
		}
		r.line(c.stepText(margin, s))
	}
	if c.boards {
		keepsCandidates := x.Method != logic.ByBruteForce && x.Method != logic.ByBacktracking
		for s, position := range x.Replay() {
			printStep(s)
			r.line(c.drawStep(x.Puzzle, position, s, keepsCandidates && needsCandidates(s)))
		}
	} else {
		for i := range x.Steps {
			printStep(&x.Steps[i])
		}
	}
	r.line(x.Text)
	switch {
	case x.Outcome == logic.Stuck:
		fmt.Fprint(r, c.drawStep(x.Puzzle, x.Position, new(logic.Step), true))
	case x.Outcome != logic.Solved:
	case c.format == formatGrid:
		fmt.Fprint(r, c.drawSolution(x.Puzzle, x.Position))
	default:
		r.line(x.Position.String())
	}
}
