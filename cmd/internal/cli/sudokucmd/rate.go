package sudokucmd

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/karioki/karioki/cmd/internal/api"
	"github.com/karioki/karioki/cmd/internal/cli/command"
	"github.com/karioki/karioki/sudoku/logic"
)

func newRate(a *command.App) *cobra.Command {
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
	in := newInput(a, cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		a.StartTable("puzzle", "status", "er", "ep", "ed", "level", "effort", "techniques", "cause")
		return job[api.RateAnswer]{
			ask: func(ctx context.Context, p *puzzle) (api.RateAnswer, error) {
				request := api.RateRequest{Subject: in.subject(p)}
				return request.Run(ctx)
			},
			show: showRating,
		}.run(cmd, in, args)
	}
	return cmd
}

type rated struct{ api.RateAnswer }

func (r rated) Rows() [][]string {
	return [][]string{{
		r.Puzzle, r.Status, r.ER.String(), r.EP.String(), r.ED.String(),
		string(r.Level), strconv.Itoa(r.Effort), joinUses(r.Techniques, "%s:%d", " "), "",
	}}
}

func showRating(_ *puzzle, answer api.RateAnswer, r *command.Report) {
	r.Emit(rated{answer}, func() {
		// Annotations on the shape go last, so that the rating is always the second field.
		cells, annotations, _ := strings.Cut(answer.Puzzle, " ")
		r.Line(strings.TrimSpace(cells + " " + answer.Rating.String() + " " + annotations))
		if r.Format == command.Grid && answer.Effort > 0 {
			fmt.Fprintf(r, "  effort %d: %s\n", answer.Effort, joinUses(answer.Techniques, "%s ×%d", ", "))
		}
	})
}

func joinUses(uses []logic.Use, layout, separator string) string {
	texts := make([]string, len(uses))
	for i, use := range uses {
		texts[i] = fmt.Sprintf(layout, use.Technique, use.Count)
	}
	return strings.Join(texts, separator)
}
