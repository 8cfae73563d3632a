package cli

import (
	"cmp"
	"context"
	"fmt"
	"math/big"

	"github.com/spf13/cobra"

	"github.com/karioki/karioki/queens"
)

func init() { register("queens", newQueensCountCommand) }

var countMethods = map[string]queens.Method{
	queens.ColourSplit.String(): queens.ColourSplit,
	queens.Backtrack.String():   queens.Backtrack,
}

func newQueensCountCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "count [N | FILE...]",
		Short: "Count the ways to place N queens",
		Long: `Count the ways to place N queens on an N×N board so that none attacks another.

N is from 1 to 32. Without it, reads standard input, where a pipe may give an N
on each line. N=18 takes a core about a second, and N=23 about an hour.

` + boardHelp + ` At most 32 rows may lack a queen.`,
		Example: `  karioki queens count 16
  echo 8 | karioki queens count
  karioki queens count 12 --method backtrack
  karioki queens count 12 --fundamental
  karioki queens count 14 --place r1c2,r4c7
  karioki queens count --board boards.txt
  karioki queens count 24 --estimate
  karioki queens count 24 --state q24`,
	}
	c := &queensCount{app: a, input: newBoardInput(a, cmd)}
	cmd.Flags().StringVar(&c.method, "method", queens.ColourSplit.String(), "colour-split, or backtrack for the textbook search")
	completeFrom(cmd, "method", queens.ColourSplit.String(), queens.Backtrack.String())
	cmd.Flags().BoolVar(&c.fundamental, "fundamental", false, "count one of each class under the board's rotations and reflections")
	dir := addStateFlag(cmd, "keep finished work in `DIR`, and go on from what is there")
	estimate := cmd.Flags().Bool("estimate", false, "say how long the count would take, after sampling for 3 s or for --timeout")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if stored := cmd.Flags().Changed("state"); stored || *estimate {
			return cmp.Or(c.runLong(cmd.Context(), args, *dir, stored, *estimate), c.results.verdict())
		}
		return cmp.Or(c.run(cmd.Context(), args), c.results.verdict())
	}
	return cmd
}

// A queensCount is one run of the command. It takes its inputs in turn, each on
// all threads.
type queensCount struct {
	*app
	input       *boardInput
	method      string // as typed; a key of countMethods once run has checked it
	fundamental bool
	results     report
	started     bool // a result has been printed
}

func (c *queensCount) run(ctx context.Context, args []string) error {
	method, known := countMethods[c.method]
	if !known {
		return fmt.Errorf("--method %q: expected %v or %v", c.method, queens.ColourSplit, queens.Backtrack)
	}
	if c.input.onlyN() && !c.holdsBoards(args) {
		return c.eachCountN(args, func(n int, at place) error {
			board, err := queens.NewBoard(n)
			return c.answer(ctx, &boardRecord{board, at, err})
		})
	}
	if method == queens.Backtrack {
		return fmt.Errorf("--method %v counts only the empty board: give just N", method)
	}
	if err := c.input.parse(args); err != nil {
		return err
	}
	return c.input.each(ctx, func(b *boardRecord) error { return c.answer(ctx, b) })
}

func (c *queensCount) count(ctx context.Context, b *boardRecord) (*big.Int, error) {
	if b.err != nil {
		return nil, b.err
	}
	count := queens.CountBoard
	if c.fundamental {
		count = queens.CountFundamental
	}
	ctx, cancel := c.searchContext(ctx)
	defer cancel()
	bar := c.startProgress(fmt.Sprintf("N=%d", b.board.N()))
	defer bar.stop()
	return count(ctx, b.board, queens.CountOptions{
		Method:   countMethods[c.method],
		Threads:  c.threads,
		Progress: func(p queens.Progress) { bar.set(float64(p.Done) / float64(max(p.Total, 1))) },
	})
}

type queensCountRecord struct {
	N      int    `json:"n,omitempty"`
	Status string `json:"status"`          // exact, invalid or timeout
	Count  string `json:"count,omitempty"` // a string, since it can pass 2^53
	Cause  string `json:"cause,omitempty"`
}

func (c *queensCount) answer(ctx context.Context, b *boardRecord) error {
	record := queensCountRecord{N: b.board.N(), Status: "exact"}
	count, err := c.count(ctx, b)
	if err == nil {
		record.Count = count.String()
	} else if record.Status, record.Cause, err = c.failQueens(&c.results, b.at, err); err != nil {
		return err
	}
	return c.print(record)
}

func (c *queensCount) print(record queensCountRecord) (err error) {
	if !c.started {
		c.started = true
		if err := c.printHeader("n", "status", "count", "cause"); err != nil {
			return err
		}
	}
	switch c.format {
	case formatJSON:
		err = c.results.json(record)
	case formatCSV:
		err = c.results.csv(numberOrBlank(record.N), record.Status, record.Count, record.Cause)
	default:
		c.results.line(cmp.Or(record.Count, record.Status))
	}
	return cmp.Or(err, c.results.flush(c.app))
}
