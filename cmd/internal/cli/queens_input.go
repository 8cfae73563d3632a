package cli

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/width"

	"github.com/karioki/karioki/queens"
)

const boardHelp = `A board is N lines of . (free), x (blocked) and Q (placed). Blank lines part
boards, and # starts a comment.`

// A boardRecord is one board of the input.
type boardRecord struct {
	board queens.Board
	at    place
	err   error // why the record is invalid; board is then the zero Board
}

// boardInput gives a command its boards: the empty one of size N, or those in
// files, each with the squares of --place and --block added.
type boardInput struct {
	app             *app
	files           []string
	place, block    []string
	n               int // 0 if not given
	placed, blocked []queens.Square
}

// newBoardInput adds --board, --place and --block to cmd.
func newBoardInput(a *app, cmd *cobra.Command) *boardInput {
	in := &boardInput{app: a}
	cmd.Flags().StringArrayVar(&in.files, "board", nil, "read boards from `FILE`, or from standard input for -")
	cmd.Flags().StringArrayVar(&in.place, "place", nil, "put queens on these `SQUARES`, such as r1c2,r4c7")
	cmd.Flags().StringArrayVar(&in.block, "block", nil, "keep queens off these `SQUARES`")
	return in
}

// onlyN reports whether no flag or file asks for more than the empty board.
func (in *boardInput) onlyN() bool { return len(in.files)+len(in.place)+len(in.block) == 0 }

// requireFewRows refuses an empty board that is too large to count, list or explain.
func (in *boardInput) requireFewRows() error {
	if in.onlyN() && in.n > queens.MaxFreeRows {
		return fmt.Errorf("the size N=%d is too large: the limit is %d", in.n, queens.MaxFreeRows)
	}
	return nil
}

// parse takes the arguments, which are N and files. Without any, standard input
// gives N or boards. It must come before each or answerEach.
func (in *boardInput) parse(args []string) (err error) {
	if in.placed, err = queens.ParseSquares(width.Fold.String(strings.Join(in.place, ","))); err != nil {
		return fmt.Errorf("--place: %w", err)
	}
	if in.blocked, err = queens.ParseSquares(width.Fold.String(strings.Join(in.block, ","))); err != nil {
		return fmt.Errorf("--block: %w", err)
	}
	if len(args)+len(in.files) == 0 {
		if args, err = in.app.argumentsFromStdin(); err != nil {
			return err
		}
	}
	for _, arg := range args {
		if !isTypedNumbers(arg) {
			in.files = append(in.files, arg)
			continue
		}
		if in.n != 0 {
			return errors.New("expected only one N")
		}
		switch in.n, err = strconv.Atoi(strings.TrimSpace(width.Fold.String(arg))); { // out of range, the nearest int
		case in.n > queens.MaxN:
			return fmt.Errorf("the size N=%.40s is too large: the limit is %d", arg, queens.MaxN)
		case err != nil || in.n < 1:
			return fmt.Errorf("expected a whole number from 1 for N, not %.40q", arg)
		}
	}
	return nil
}

// argumentsFromStdin returns the numbers on standard input, or "-" if it holds something else.
func (a *app) argumentsFromStdin() ([]string, error) {
	missing := errors.New("expected N or a file of boards")
	if a.stdinIsTerminal {
		return nil, missing
	}
	input := bufio.NewReader(asNarrowUTF8(a.stdin))
	a.stdin = input
	if _, err := input.Peek(1); err == io.EOF {
		return nil, missing
	} else if err != nil {
		return nil, fmt.Errorf("stdin: %w", withoutPath(err))
	}
	head, _ := input.Peek(input.Buffered())
	if head = bytes.TrimSpace(head); len(head) == 0 || head[0] < '0' || head[0] > '9' {
		return []string{"-"}, nil
	}
	text, err := io.ReadAll(io.LimitReader(input, 100))
	if words := strings.Fields(string(text)); err != nil || len(words) == 1 {
		return words, err
	}
	return nil, errors.New("stdin: expected one N, or boards")
}

// isTypedNumbers tells numbers, even mistyped ones, from the name of a file.
func isTypedNumbers(arg string) bool {
	arg = width.Fold.String(arg)
	return arg == "" || strings.ContainsAny(arg, "0123456789") && strings.Trim(arg, "0123456789+-.,_e()[] \t\r\n") == ""
}

// each calls visit with every record in order, on the calling goroutine.
func (in *boardInput) each(ctx context.Context, visit func(*boardRecord) error) error {
	return in.scan(ctx, &queensFiles{app: in.app}, visit)
}

// one returns the only record, for a command or flag that takes no more.
func (in *boardInput) one(ctx context.Context, taker string) (only *boardRecord, err error) {
	err = in.each(ctx, func(b *boardRecord) error {
		if only != nil {
			return fmt.Errorf("%v: %s takes only one board", b.at, taker)
		}
		only = b
		return nil
	})
	return only, err
}

// answerEach runs answer on every record, invalid ones too, on all threads.
func (in *boardInput) answerEach(cmd *cobra.Command, answer func(context.Context, *boardRecord, *report) error) error {
	return answerQueens(cmd, in.app, in.files, in.scan, answer)
}

func (in *boardInput) scan(ctx context.Context, files *queensFiles, put func(*boardRecord) error) error {
	if len(in.files) == 0 {
		b := &boardRecord{at: place{"argument", 1}}
		b.board, b.err = queens.NewBoard(in.n)
		in.addSquares(b)
		if _, attack := errors.AsType[*queens.AttackError](b.err); b.err != nil && !attack {
			return b.err // wrong usage, not a wrong board
		}
		return put(b)
	}
	for _, name := range in.files {
		err := readQueensFile(ctx, files, name, "board", queens.ReadBoards, func(record queens.Record[queens.Board], at place) error {
			b := &boardRecord{record.Value, at, record.Err}
			if n := b.board.N(); b.err == nil && in.n != 0 && n != in.n {
				b.board, b.err = queens.Board{}, fmt.Errorf("the board has %d rows, but N is %d", n, in.n)
			}
			in.addSquares(b)
			return put(b)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (in *boardInput) addSquares(b *boardRecord) {
	if b.err == nil && in.blocked != nil {
		b.board, b.err = b.board.Block(in.blocked...)
	}
	if b.err == nil && in.placed != nil {
		b.board, b.err = b.board.Place(in.placed...)
	}
}

// failQueens reports why a board or placement got no answer, and returns the
// word that stands for its result, and the cause. Only Ctrl-C is an error.
func (a *app) failQueens(r *report, at place, why error) (status, cause string, err error) {
	status, cause = "invalid", why.Error()
	switch {
	case errors.Is(why, context.Canceled):
		return "", "", why
	case errors.Is(why, queens.ErrTooLarge):
		r.refuse(at, cause)
		return status, cause, nil
	case errors.Is(why, queens.ErrNoSolution):
		status = "none"
	case timedOut(why):
		status, cause = "timeout", "no answer within "+a.timeout.String()
	}
	r.fail(at, cause)
	return status, cause, nil
}
