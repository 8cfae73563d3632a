package cli

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/karioki/karioki/sudoku/format"
	"github.com/karioki/karioki/sudoku/generate"
)

func init() { register("sudoku", newSudokuGenerateCommand) }

func newSudokuGenerateCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "generate",
		Short: "Make puzzles to order",
		Long: `Make puzzles to order.

Each has exactly one solution, and is minimal under its symmetry unless the order
needs more givens. No two 9x9 puzzles of a run are one in disguise. --timeout
bounds the whole run; what was made by then is kept.`,
		Example: `  karioki sudoku generate --count 20 --level hard --symmetry rotate180
  karioki sudoku generate --needs x-wing --seed 7
  karioki sudoku generate --shape 7x7 --regions random | karioki sudoku print -o jigsaw.png`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				return fmt.Errorf("unexpected argument %.40q; the number of puzzles is --count N", args[0])
			}
			return nil
		},
	}
	count := cmd.Flags().IntP("count", "n", 1, "how many puzzles to make")
	var flags orderFlags
	flags.addTo(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if *count < 1 {
			return fmt.Errorf("--count %d: expected a number from 1", *count)
		}
		order, err := flags.toOrder(cmd.Context())
		if err != nil {
			return err
		}
		if !cmd.Flags().Changed("seed") {
			order.Seed = rand.Uint64N(1 << 53) // safe in any JSON reader
			fmt.Fprintf(a.stderr, "karioki: drew --seed %d\n", order.Seed)
		}
		order.Threads = min(a.threads, runtime.GOMAXPROCS(0))
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(order.Threads))
		if err := a.printHeader("puzzle", "solution", "clues", "minimal"); err != nil {
			return err
		}
		return a.generate(cmd.Context(), order, *count)
	}
	return cmd
}

func (a *app) generate(ctx context.Context, order generate.Order, count int) error {
	ctx, cancel := a.searchContext(ctx)
	defer cancel()
	bar := a.startProgress("generate")
	defer bar.stop()

	// Puzzles come in bursts. The queue lets a burst go out in one write, yet
	// holds nothing back while the next is sought.
	queue := make(chan generate.Puzzle, 256)
	var stopped error
	go func() {
		defer close(queue)
		queued := 0
		for puzzle, err := range generate.Puzzles(ctx, order) {
			if stopped = err; err != nil {
				return
			}
			select {
			case queue <- puzzle:
			case <-ctx.Done():
				stopped = ctx.Err()
				return
			}
			if queued++; queued == count {
				return
			}
		}
	}()
	var r report
	made, unproved := 0, 0
	for puzzle := range queue {
		if err := a.reportGenerated(&puzzle, &r); err != nil {
			return err
		}
		if made++; !puzzle.Minimal {
			unproved++
		}
		if len(queue) == 0 || len(r.out) > outputChunk {
			if err := r.flush(a); err != nil {
				return err
			}
			bar.set(float64(made) / float64(count))
		}
	}
	bar.stop()
	if unproved > 0 && !mayNeedMoreGivens(order) {
		fmt.Fprintf(a.stderr, "karioki: %d of %d may have spare givens: at this size, proving otherwise takes too long\n", unproved, made)
	}
	return a.explainShortfall(stopped, made, count)
}

func mayNeedMoreGivens(o generate.Order) bool {
	return o.Level != "" || o.MaxRating != 0 || o.Needs != "" || o.Only != nil || o.MinClues != 0 || o.Pattern != nil
}

func (a *app) explainShortfall(stopped error, made, count int) error {
	cause, verdict := "", errUnanswered
	switch {
	case timedOut(stopped):
		cause = "the time ran out after " + a.timeout.String()
	case errors.Is(stopped, generate.ErrExhausted):
		cause = stopped.Error()
	case errors.Is(stopped, context.Canceled):
		cause, verdict = "interrupted", stopped
	default:
		return stopped
	}
	fmt.Fprintf(a.stderr, "karioki: %s: made %d of %d, %d missing\n", cause, made, count, count-made)
	return verdict
}

type generatedRecord struct {
	Puzzle   string `json:"puzzle"`
	Solution string `json:"solution"`
	Clues    int    `json:"clues"`
	Minimal  bool   `json:"minimal"`
}

func (a *app) reportGenerated(p *generate.Puzzle, r *report) error {
	switch a.format {
	case formatLine:
		r.out = append(format.AppendLine(r.out, p.Grid), '\n')
		return nil
	case formatGrid:
		if !a.stdout.isTerminal { // a file must read back, shape and all
			defer r.line("")
			return format.NewWriter(r, format.Grid).Write(format.Record{Puzzle: p.Grid})
		}
		r.line(a.drawGivens(p.Grid) + wholeLine(p.Grid) + "\n")
		return nil
	}
	record := generatedRecord{wholeLine(p.Grid), p.Solution.String(), p.Grid.Filled(), p.Minimal}
	if a.format == formatJSON {
		return r.json(record)
	}
	return r.csv(record.Puzzle, record.Solution, strconv.Itoa(record.Clues), strconv.FormatBool(record.Minimal))
}
