package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/karioki/karioki/queens"
)

func init() { register("queens", newQueensListCommand) }

// maxPictured is the most solutions in one picture.
const maxPictured = 400

func newQueensListCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "list [N | FILE...]",
		Short: "List every solution, in lexicographic order",
		Long: `List every solution, one a line, in lexicographic order.

At most 32 rows may lack a queen. A blank line parts the lists of two boards.

` + boardHelp,
		Example: `  karioki queens list 6
  karioki queens list 8 --fundamental -o twelve.png
  karioki queens list 20 --place r1c10 --limit 5`,
	}
	l := &queensList{app: a, list: queens.List, picture: newQueensPicture(cmd, "also draw the solutions, at most 400,")}
	input := newBoardInput(a, cmd)
	fundamental := cmd.Flags().Bool("fundamental", false, "only the first of each class under the board's rotations and reflections")
	cmd.Flags().IntVar(&l.limit, "limit", 0, "stop after this many solutions for each board")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if cmd.Flags().Changed("limit") && l.limit < 1 {
			return fmt.Errorf("--limit %d: expected a number from 1", l.limit)
		}
		if err := cmp.Or(l.picture.check(), input.parse(args), input.requireFewRows()); err != nil {
			return err
		}
		if *fundamental {
			l.list = queens.ListFundamental
		}
		if err := a.printHeader("board", "status", "solution", "cause"); err != nil {
			return err
		}
		var err error
		if l.picture.wanted() {
			err = l.listAndDraw(cmd.Context(), input)
		} else {
			err = input.each(cmd.Context(), func(b *boardRecord) error { return l.listBoard(cmd.Context(), b) })
		}
		return cmp.Or(err, l.failures.verdict())
	}
	return cmd
}

// A queensList is one run of the command.
type queensList struct {
	*app
	list     func(context.Context, queens.Board) iter.Seq2[queens.Placement, error]
	limit    int // 0 for none
	picture  *queensPicture
	pictured []queens.Placement
	boards   int // so far
	failures report
}

func (l *queensList) listAndDraw(ctx context.Context, input *boardInput) error {
	b, err := input.one(ctx, "-o")
	if err != nil {
		return err
	}
	if err := l.listBoard(ctx, b); err != nil || l.failures.verdict() != nil {
		return err
	}
	return l.picture.write(b.board, l.pictured...)
}

func (l *queensList) listBoard(ctx context.Context, b *boardRecord) error {
	out := newSteadyWriter(l.stdout)
	if l.boards++; l.boards > 1 && l.format == formatLine {
		out.Write([]byte("\n"))
	}
	why, err := b.err, error(nil)
	if why == nil {
		why, err = l.writeSolutions(ctx, b.board, out)
	}
	if err := cmp.Or(err, out.Flush()); err != nil || why == nil {
		return err
	}
	status, cause, err := l.failQueens(&l.failures, b.at, why)
	switch {
	case err != nil:
	case l.format == formatJSON:
		err = l.failures.json(struct {
			Board  int    `json:"board"`
			Status string `json:"status"`
			Cause  string `json:"cause"`
		}{l.boards, status, cause})
	case l.format == formatCSV:
		err = l.failures.csv(strconv.Itoa(l.boards), status, "", cause)
	case !errors.Is(why, queens.ErrNoSolution): // an empty list has no lines
		l.failures.line(status)
	}
	return cmp.Or(err, l.failures.flush(l.app))
}

// writeSolutions returns why the list is empty or cut short, or an error that ends the run.
func (l *queensList) writeSolutions(ctx context.Context, board queens.Board, out *steadyWriter) (why, err error) {
	ctx, cancel := l.searchContext(ctx)
	defer cancel()
	label := "list"
	if l.stdout.isTerminal {
		label = "" // the list itself shows progress
	}
	bar := l.startProgress(label)
	defer bar.stop()

	var text []byte
	count := 0
	for solution, why := range l.list(ctx, board) {
		if why != nil {
			return why, nil
		}
		if l.picture.wanted() {
			if l.pictured = append(l.pictured, solution); len(l.pictured) > maxPictured {
				return nil, fmt.Errorf("-o draws at most %d solutions; add --limit", maxPictured)
			}
		}
		text = l.appendSolution(text[:0], board, solution)
		if _, err := out.Write(text); err != nil {
			return nil, err
		}
		if count++; count == l.limit {
			break
		}
		// A slow reader can stretch the time between the search's own looks.
		if why := ctx.Err(); why != nil {
			return why, nil
		}
		bar.add(1)
	}
	if count == 0 {
		return queens.ErrNoSolution, nil
	}
	return nil, nil
}

func (l *queensList) appendSolution(text []byte, board queens.Board, solution queens.Placement) []byte {
	ending := "\n"
	switch l.format {
	case formatJSON:
		array, _ := solution.MarshalJSON()
		return fmt.Appendf(text, `{"board":%d,"status":"solved","solution":%s}`+"\n", l.boards, array)
	case formatCSV:
		text, ending = fmt.Appendf(text, "%d,solved,", l.boards), ",\n"
	case formatGrid:
		text, ending = append(text, l.drawQueens(board, solution)...), "\n\n"
	}
	text, _ = solution.AppendText(text)
	return append(text, ending...)
}
