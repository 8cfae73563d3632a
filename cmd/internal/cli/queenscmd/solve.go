package queenscmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/karioki/karioki/cmd/internal/api"
	"github.com/karioki/karioki/cmd/internal/cli/command"
	"github.com/karioki/karioki/cmd/internal/cli/queensio"
	"github.com/karioki/karioki/queens"
)

func newSolve(a *command.App) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve [N | FILE...]",
		Short: "Place N queens, or complete boards",
		Long: `Place N queens so that none attacks another, or complete boards.

Prints the queen's column in each row, or none, invalid or timeout. The search
is complete: none is a proof. N goes up to 100,000,000 on the empty board, and
to 1,000 with placed queens or blocked squares.

` + queensio.BoardHelp,
		Example: `  karioki queens solve 8
  karioki queens solve 1000000 --seed 7 | karioki queens check
  karioki queens solve 8 --place r1c2,r4c8 -o board.svg
  karioki queens solve --board boards.txt --timeout 10s`,
	}
	s := &solver{App: a, boards: queensio.NewBoards(a, cmd)}
	addPictureFlag(cmd, &s.picture, "also draw the solution")
	seed := command.AddSeedFlag(cmd, "find a random solution; a seed gives the same one everywhere")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		s.seed = seed()
		if err := s.boards.Parse(args); err != nil {
			return err
		}
		if s.picture != "" {
			return s.solveAndDraw(cmd.Context())
		}
		s.startTable()
		if s.boards.OnlyN() && s.boards.N > maxDrawnN {
			r := a.NewReport()
			return r.Finish(s.streamEmpty(cmd.Context(), s.boards.N, r))
		}
		return s.boards.AnswerEach(cmd, func(ctx context.Context, b *queensio.Record, r *command.Report) error {
			_, err := s.answer(ctx, b, r)
			return err
		})
	}
	return cmd
}

type solver struct {
	*command.App
	boards  *queensio.Boards
	picture picture
	seed    *api.Seed
}

func (s *solver) startTable() { s.StartTable("n", "status", "solution", "cause") }

// answer reports on one board, and returns its solution or nil.
func (s *solver) answer(ctx context.Context, b *queensio.Record, r *command.Report) (queens.Placement, error) {
	if b.Err != nil {
		return nil, showRefusal(r, b.At, b.Board.N(), b.Err)
	}
	ctx, cancel := s.SearchContext(ctx)
	defer cancel()
	request := api.QueensSolveRequest{BoardFields: fieldsOf(s.App, b.Board), Seed: s.seed}
	answer, why := request.Run(ctx)
	switch {
	case why != nil:
		return nil, showRefusal(r, b.At, answer.N, why)
	case answer.Solution == nil:
		r.Fail(b.At, answer.Cause)
		r.EmitLine(answer, answer.Status)
	case s.Format == command.Grid:
		r.Line(drawBoard(s.App, b.Board, answer.Solution) + answer.Solution.String() + "\n")
	default:
		r.EmitLine(answer, answer.Solution.String())
	}
	return answer.Solution, nil
}

func showRefusal(r *command.Report, at command.Place, n int, why error) error {
	refusal, err := queensio.Refuse(r, at, n, why)
	if err == nil {
		r.EmitLine(refusal, refusal.Status)
	}
	return err
}

func (s *solver) solveAndDraw(ctx context.Context) error {
	b, err := s.boards.One(ctx, "-o")
	if err != nil {
		return err
	}
	s.startTable()
	r, bar := s.NewReport(), s.StartProgress("solve")
	solution, err := s.answer(ctx, b, r)
	bar.Stop()
	if err := r.Finish(err); err != nil {
		return err
	}
	return s.picture.write(b.Board, solution)
}

// streamEmpty solves an empty board whose answer can be a gigabyte of text.
func (s *solver) streamEmpty(ctx context.Context, n int, r *command.Report) error {
	bounded, cancel := s.SearchContext(ctx)
	defer cancel()
	request := api.QueensSolveRequest{BoardFields: api.BoardFields{N: &n}, Seed: s.seed}
	bar := s.StartProgress("solve")
	columns, why := request.Columns(bounded)
	bar.Stop()
	if why != nil {
		return showRefusal(r, command.Argument(1), n, why)
	}
	return frameOf(s.App, func(solution queens.Placement) any {
		return api.QueensSolveAnswer{N: n, Status: "solved", Solution: solution}
	}).stream(ctx, columns, r)
}
