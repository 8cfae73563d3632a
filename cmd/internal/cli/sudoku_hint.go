package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/karioki/karioki/sudoku"
	"github.com/karioki/karioki/sudoku/logic"
)

func init() { register("sudoku", newSudokuHintCommand) }

type hintCommand struct {
	*app
	options logic.HintOptions
	givens  *sudoku.Grid
}

func newSudokuHintCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "hint [FILE | PUZZLE | -]...",
		Short: "Show the next step from a position",
		Long: `Show the next step from a position, or first any mistake in it.

A position is a puzzle with the player's entries and pencil marks. Where its
format cannot tell entries from givens, name the puzzle with --givens.

` + boardLegend + "\n\nTechniques, in the order in which they are tried (direct ones only if named):\n" + wrapTechniques(),
		Example: `  karioki sudoku hint --stage 1 puzzle.txt
  karioki sudoku hint --givens 1......2.3....4. 12.....2.3....4.
  karioki sudoku hint --technique x-wing --all pencilmarks.txt`,
	}
	c := &hintCommand{app: a}
	input, flags := newPuzzleInput(a, cmd), cmd.Flags()
	flags.IntVar(&c.options.Stage, "stage", 4, "1 where to look, 2 which technique, 3 why, 4 the move")
	addChoiceFlag(cmd, &c.options.Technique, "technique", "look only for this technique", logic.ParseTechnique, logic.Techniques())
	flags.BoolVar(&c.options.All, "all", false, "list every instance of the technique")
	givens := flags.String("givens", "", "the puzzle, or a file of it, that the inputs are positions of")
	addLanguageFlag(cmd, &c.options.Language)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if c.options.Stage < 1 || c.options.Stage > 4 {
			return fmt.Errorf("--stage %d: expected 1 to 4", c.options.Stage)
		}
		if flags.Changed("givens") {
			if err := c.readGivens(cmd.Context(), input, *givens); err != nil {
				return fmt.Errorf("--givens: %w", err)
			}
		}
		if err := a.printHeader(stepColumns...); err != nil {
			return err
		}
		return input.answerEach(cmd, args, func(ctx context.Context, p *puzzle, r *report) error {
			return a.reasonAbout(ctx, p, r, len(stepColumns), func(ctx context.Context) error { return c.hint(ctx, p, r) })
		})
	}
	return cmd
}

func wrapTechniques() string {
	lines := []string{" "}
	for _, t := range logic.Techniques() {
		if len(lines[len(lines)-1])+len(t) >= 80 {
			lines = append(lines, " ")
		}
		lines[len(lines)-1] += " " + string(t)
	}
	return strings.Join(lines, "\n")
}

func (c *hintCommand) readGivens(ctx context.Context, input *puzzleInput, arg string) error {
	err := input.each(ctx, []string{arg}, func(p *puzzle) error {
		if c.givens != nil {
			return errors.New("more than one puzzle")
		}
		c.givens = new(p.grid)
		return p.err
	})
	if err == nil && c.givens == nil {
		return errors.New("no puzzle")
	}
	return err
}

// advise takes pencil marks as the player's work, unless the givens need them
// to have just one solution.
func (c *hintCommand) advise(ctx context.Context, puzzle, position sudoku.Grid) (logic.Advice, error) {
	bare, err := puzzle.WithMarks(nil)
	if err != nil {
		return logic.Advice{}, err
	}
	advice, err := logic.Hint(ctx, bare, position, c.options)
	if notUnique, ok := errors.AsType[*logic.NotUniqueError](err); ok && notUnique.Status == sudoku.Multiple && puzzle.HasMarks() {
		return logic.Hint(ctx, puzzle, position, c.options)
	}
	return advice, err
}

type hintRecord struct {
	Status string `json:"status"`
	Puzzle string `json:"puzzle"` // hides the Advice's, which has only the cells
	Cells  string `json:"position"`
	logic.Advice
}

func (c *hintCommand) hint(ctx context.Context, p *puzzle, r *report) error {
	puzzle, position := p.grid, p.grid
	if p.progress != nil {
		position = *p.progress
	}
	if c.givens != nil {
		puzzle = *c.givens
	}
	advice, err := c.advise(ctx, puzzle, position)
	if errors.Is(err, logic.ErrWrongPuzzle) {
		p.err = err
	}
	if err != nil {
		return err
	}
	if advice.Outcome == logic.Stuck {
		r.fail(p.at, "no step found")
	}
	switch c.format {
	case formatJSON:
		return r.json(hintRecord{string(advice.Outcome), wholeLine(advice.Puzzle), advice.Position.String(), advice})
	case formatCSV:
		return r.csvSteps(wholeLine(advice.Puzzle), advice.Outcome, advice.Steps, advice.Text)
	}
	for i := range advice.Steps {
		s := &advice.Steps[i]
		if c.format == formatGrid {
			fmt.Fprint(r, c.drawStep(puzzle, advice.Position, s, needsCandidates(s) || position.HasMarks()))
		}
		r.line(c.stepText("", s))
	}
	if advice.Text != "" {
		r.line(advice.Text)
	}
	return nil
}
