package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"

	"github.com/karioki/karioki/queens"
)

// boardFields give a board by its size or its drawing, and further pieces on it.
type boardFields struct {
	N     *int   `json:"n"`
	Board string `json:"board"`
	Place string `json:"place"`
	Block string `json:"block"`
}

func (f boardFields) isEmpty() bool { return f.N != nil && f.Board+f.Place+f.Block == "" }

// read refuses a board on which more than mostRows rows lack a queen.
func (f boardFields) read(mostRows int) (board queens.Board, err error) {
	switch {
	case (f.N == nil) == (f.Board == ""):
		return board, malformed("expected either n or board")
	case f.N == nil:
		board, err = queens.ParseBoard(f.Board)
		err = inField("board", err)
	case f.isEmpty():
		_, err = within("n", f.N, 0, 1, mostRows)
	default:
		_, err = within("n", f.N, 0, 1, queens.MaxBoardN)
	}
	if err == nil && f.N != nil {
		board, err = queens.NewBoard(*f.N)
	}
	put := func(field, names string, add func(queens.Board, ...queens.Square) (queens.Board, error)) {
		if err != nil || names == "" {
			return
		}
		var squares []queens.Square
		if squares, err = queens.ParseSquares(names); err == nil {
			board, err = add(board, squares...)
		}
		err = inField(field, err)
	}
	put("block", f.Block, queens.Board.Block)
	put("place", f.Place, queens.Board.Place)
	if free := freeRows(board); err == nil && free > mostRows {
		err = tooLarge("%d rows lack a queen, which is past this server's limit of %d", free, mostRows)
	}
	return board, err
}

func freeRows(board queens.Board) int { return board.N() - len(board.Queens()) }

type queensCountRequest struct {
	boardFields
	Fundamental bool `json:"fundamental"`
}

// queensAnswer is the answer of count and of solve.
type queensAnswer struct {
	N        int              `json:"n"`
	Status   string           `json:"status"`
	Count    string           `json:"count,omitempty"` // a string, since it can pass 2^53
	Solution queens.Placement `json:"solution,omitempty"`
	Cause    string           `json:"cause,omitempty"`
}

func (r *queensCountRequest) job(*server) (job, error) {
	board, err := r.read(maxCountedRows)
	count := queens.CountBoard
	if r.Fundamental {
		count = queens.CountFundamental
	}
	j := job{unknown, func(ctx context.Context) (any, error) {
		total, err := count(ctx, board, queens.CountOptions{Threads: 1})
		if err != nil {
			return nil, err
		}
		return queensAnswer{N: board.N(), Status: "exact", Count: total.String()}, nil
	}}
	if board.N() <= 10 {
		j.cost = instant
	} else if freeRows(board) >= 16 {
		j.cost = long
	}
	return j, err
}

type queensSolveRequest struct {
	boardFields
	Seed *seed `json:"seed"`
}

func (r *queensSolveRequest) job(*server) (job, error) {
	var n int
	var board queens.Board
	var err error
	if r.isEmpty() {
		n, err = within("n", r.N, 0, 1, maxQueensN)
	} else {
		board, err = r.read(queens.MaxBoardN)
		n = board.N()
	}
	return job{unknown, func(ctx context.Context) (any, error) {
		solution, err := r.solve(ctx, n, board)
		if errors.Is(err, queens.ErrNoSolution) {
			return queensAnswer{N: n, Status: "none", Cause: err.Error()}, nil
		}
		return queensAnswer{N: n, Status: "solved", Solution: solution}, err
	}}, err
}

func (r *queensSolveRequest) solve(ctx context.Context, n int, board queens.Board) (solution queens.Placement, err error) {
	switch {
	case r.isEmpty() && r.Seed != nil:
		return queens.Random(ctx, n, uint64(*r.Seed))
	case r.Seed != nil:
		return queens.SolveRandom(ctx, board, uint64(*r.Seed))
	case !r.isEmpty():
		return queens.Solve(ctx, board)
	}
	columns, err := queens.Construct(n)
	if err != nil {
		return nil, err
	}
	for col := range columns {
		solution = append(solution, int32(col))
	}
	return solution, nil
}

type queensListRequest struct {
	boardFields
	Fundamental bool `json:"fundamental"`
	Offset      *int `json:"offset"`
	Limit       *int `json:"limit"`
}

type queensListAnswer struct {
	N         int                `json:"n"`
	Solutions []queens.Placement `json:"solutions"`
	More      bool               `json:"more,omitempty"`
}

func (r *queensListRequest) job(*server) (job, error) {
	board, readErr := r.read(queens.MaxFreeRows)
	offset, offsetErr := within("offset", r.Offset, 0, 0, maxListOffset)
	limit, limitErr := within("limit", r.Limit, 100, 1, maxListed)
	list := queens.List
	if r.Fundamental {
		list = queens.ListFundamental
	}
	return job{unknown, func(ctx context.Context) (any, error) {
		answer, seen := queensListAnswer{N: board.N(), Solutions: []queens.Placement{}}, 0
		for solution, err := range list(ctx, board) {
			if err != nil {
				return nil, err
			}
			if answer.More = len(answer.Solutions) == limit; answer.More {
				break
			}
			if seen++; seen > offset {
				answer.Solutions = append(answer.Solutions, solution)
			}
		}
		return answer, nil
	}}, cmp.Or(readErr, offsetErr, limitErr)
}

type queensExplainRequest struct {
	boardFields
	languageField
	Limit *int `json:"limit"`
}

func (r *queensExplainRequest) job(*server) (job, error) {
	board, readErr := r.read(queens.MaxFreeRows)
	language, languageErr := r.language()
	limit, limitErr := within("limit", r.Limit, maxQueensEvents, 1, maxQueensEvents)
	j := job{long, func(ctx context.Context) (any, error) {
		events, err := queens.Explain(board, queens.ExplainOptions{Language: queens.Language(language), Limit: limit})
		if err != nil {
			return nil, err
		}
		return encodeEvents(ctx, board.N(), events)
	}}
	if limit <= 1000 || board.N() <= 6 {
		j.cost = unknown
	}
	return j, cmp.Or(readErr, languageErr, limitErr)
}

// encodeEvents encodes each event as it comes. That is most of the work, and
// done in one call it could not be stopped.
func encodeEvents(ctx context.Context, n int, events iter.Seq[queens.Event]) (document, error) {
	content, separator := fmt.Appendf(nil, `{"n":%d,"events":[`, n), ""
	for event := range events {
		text, err := event.MarshalJSON()
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return document{}, err
		}
		content, separator = append(append(content, separator...), text...), ","
	}
	return document{jsonType, append(content, "]}\n"...)}, nil
}
