package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"iter"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/karioki/karioki/queens"
)

func init() { register("queens", newQueensSolveCommand) }

func newQueensSolveCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve [N | FILE...]",
		Short: "Place N queens, or complete boards",
		Long: `Place N queens so that none attacks another, or complete boards.

Prints the queen's column in each row, or none, invalid or timeout. The search
is complete: none is a proof. N goes up to 100,000,000 on the empty board, and
to 1,000 with placed queens or blocked squares.

` + boardHelp,
		Example: `  karioki queens solve 8
  karioki queens solve 1000000 --seed 7 | karioki queens check
  karioki queens solve 8 --place r1c2,r4c8 -o board.svg
  karioki queens solve --board boards.txt --timeout 10s`,
	}
	s := &queensSolve{app: a, input: newBoardInput(a, cmd), picture: newQueensPicture(cmd, "also draw the solution")}
	cmd.Flags().Uint64Var(&s.seed, "seed", 0, "find a random solution; a seed gives the same one everywhere")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		s.random = cmd.Flags().Changed("seed")
		if err := cmp.Or(s.picture.check(), s.input.parse(args)); err != nil {
			return err
		}
		if s.picture.wanted() {
			return s.solveAndDraw(cmd.Context())
		}
		if err := s.printHeader(); err != nil {
			return err
		}
		if s.input.onlyN() && s.input.n > maxDrawnN {
			return s.streamEmpty(cmd.Context(), s.input.n)
		}
		return s.input.answerEach(cmd, func(ctx context.Context, b *boardRecord, r *report) error {
			_, err := s.answer(ctx, b, r)
			return err
		})
	}
	return cmd
}

// A queensSolve is one run of the command.
type queensSolve struct {
	*app
	input   *boardInput
	picture *queensPicture
	random  bool
	seed    uint64
}

func (s *queensSolve) printHeader() error {
	return s.app.printHeader("n", "status", "solution", "cause")
}

// answer reports on one board, and returns its solution or nil.
func (s *queensSolve) answer(ctx context.Context, b *boardRecord, r *report) (solution queens.Placement, err error) {
	bounded, cancel := s.searchContext(ctx)
	defer cancel()
	switch {
	case b.err != nil:
		err = b.err
	case s.random:
		solution, err = queens.SolveRandom(bounded, b.board, s.seed)
	default:
		solution, err = queens.Solve(bounded, b.board)
	}
	if err != nil {
		return nil, s.reportFailure(r, b.board.N(), b.at, err)
	}
	if s.format == formatGrid {
		io.WriteString(r, s.drawQueens(b.board, solution))
		defer r.line("")
	}
	return solution, s.writeSolution(ctx, r, len(solution), columnsOf(solution))
}

func (s *queensSolve) solveAndDraw(ctx context.Context) error {
	b, err := s.input.one(ctx, "-o")
	if err != nil {
		return err
	}
	var r report
	bar := s.startProgress("solve")
	solution, err := s.answer(ctx, b, &r)
	bar.stop()
	if err := cmp.Or(err, s.printHeader(), r.flush(s.app)); err != nil || solution == nil {
		return cmp.Or(err, r.verdict())
	}
	return s.picture.write(b.board, solution)
}

// streamEmpty solves an empty board whose answer can be a gigabyte of text.
func (s *queensSolve) streamEmpty(ctx context.Context, n int) error {
	columns, err := queens.Construct(n)
	if s.random {
		bounded, cancel := s.searchContext(ctx)
		defer cancel()
		bar := s.startProgress("solve")
		var solution queens.Placement
		solution, err = queens.Random(bounded, n, s.seed)
		bar.stop()
		columns = columnsOf(solution)
	}
	if err != nil {
		var r report
		return cmp.Or(s.reportFailure(&r, n, place{"argument", 1}, err), r.flush(s.app), r.verdict())
	}
	return s.writeSolution(ctx, s.stdout, n, columns)
}

func columnsOf(p queens.Placement) iter.Seq[int] {
	return func(yield func(int) bool) {
		for _, col := range p {
			if !yield(int(col)) {
				return
			}
		}
	}
}

// writeSolution writes the record of a solved board, a piece at a time.
func (s *queensSolve) writeSolution(ctx context.Context, w io.Writer, n int, columns iter.Seq[int]) error {
	var text []byte
	separator, ending := byte(' '), "\n"
	switch s.format {
	case formatJSON:
		text, separator, ending = fmt.Appendf(nil, `{"n":%d,"status":"solved","solution":[`, n), ',', "]}\n"
	case formatCSV:
		text, ending = fmt.Appendf(nil, "%d,solved,", n), ",\n"
	}
	for col := range columns {
		if len(text) >= outputChunk {
			if _, err := w.Write(text); err != nil || ctx.Err() != nil {
				return cmp.Or(err, ctx.Err())
			}
			text = text[:0]
		}
		text = append(strconv.AppendInt(text, int64(col)+1, 10), separator)
	}
	_, err := w.Write(append(text[:len(text)-1], ending...))
	return err
}

func (s *queensSolve) reportFailure(r *report, n int, at place, why error) error {
	status, cause, err := s.failQueens(r, at, why)
	switch {
	case err != nil:
		return err
	case s.format == formatJSON:
		return r.json(struct {
			N      int    `json:"n,omitempty"`
			Status string `json:"status"`
			Cause  string `json:"cause"`
		}{n, status, cause})
	case s.format == formatCSV:
		return r.csv(numberOrBlank(n), status, "", cause)
	}
	r.line(status)
	return nil
}

func numberOrBlank(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}
