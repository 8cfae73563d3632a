package cli

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/karioki/karioki/sudoku/logic"
)

func init() { register("sudoku", newSudokuRateCommand) }

var rateColumns = []string{"puzzle", "status", "er", "ep", "ed", "level", "effort", "techniques", "cause"}

func newSudokuRateCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "rate [FILE | PUZZLE | -]...",
		Short: "Grade puzzles on the Sudoku Explainer scale",
		Long: `Grade puzzles on the Sudoku Explainer 1.2.1 scale.

Prints each puzzle with ER/EP/ED and its level, or none, multiple, invalid or
timeout. ER is the hardest step, EP the hardest up to the first placement, and
ED the first. The levels by ER are easy to 1.5, medium to 2.5, hard to 4.1,
expert to 6.4 and extreme above. JSON and CSV add the techniques used and the
effort of the whole path.

The hardest known puzzles take many seconds each; --timeout bounds that.`,
		Example: `  karioki sudoku rate puzzles.txt
  karioki sudoku rate --format csv --timeout 1s puzzles.txt > ratings.csv`,
	}
	input := newPuzzleInput(a, cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := a.printHeader(rateColumns...); err != nil {
			return err
		}
		return input.answerEach(cmd, args, func(ctx context.Context, p *puzzle, r *report) error {
			return a.reasonAbout(ctx, p, r, len(rateColumns), func(ctx context.Context) error {
				rating, err := logic.Rate(ctx, p.grid, logic.RateOptions{})
				if err != nil {
					return err
				}
				return a.reportRating(p, rating, r)
			})
		})
	}
	return cmd
}

type rateRecord struct {
	Puzzle string `json:"puzzle"`
	Status string `json:"status"`
	logic.Rating
}

func (a *app) reportRating(p *puzzle, rating logic.Rating, r *report) error {
	switch a.format {
	case formatJSON:
		return r.json(rateRecord{p.text(), "unique", rating})
	case formatCSV:
		return r.csv(p.text(), "unique", rating.ER.String(), rating.EP.String(), rating.ED.String(),
			string(rating.Level), strconv.Itoa(rating.Effort), joinUses(rating.Techniques, "%s:%d", " "), "")
	}
	// Notes on the shape go last, so that the rating is always the second field.
	cells, notes, _ := strings.Cut(p.text(), " ")
	r.line(strings.TrimSpace(cells + " " + rating.String() + " " + notes))
	if a.format == formatGrid && rating.Effort > 0 {
		fmt.Fprintf(r, "  effort %d: %s\n", rating.Effort, joinUses(rating.Techniques, "%s ×%d", ", "))
	}
	return nil
}

func joinUses(uses []logic.Use, layout, separator string) string {
	texts := make([]string, len(uses))
	for i, use := range uses {
		texts[i] = fmt.Sprintf(layout, use.Technique, use.Count)
	}
	return strings.Join(texts, separator)
}
