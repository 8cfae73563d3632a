package queens

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/karioki/karioki/internal/phrase"
)

// A Record is one board or placement of a file.
type Record[T Board | Placement] struct {
	Value T
	// Err, if not nil, says why the record is invalid. Reading goes on after it.
	Err error
	// Line, from 1, is where the record starts, or where its fault is.
	Line int
}

// ParseBoard reads one board in the form that [ReadBoards] takes.
func ParseBoard(text string) (Board, error) { return readOneBoard(strings.NewReader(text)) }

func readOneBoard(r io.Reader) (board Board, _ error) {
	for record, err := range ReadBoards(r) {
		switch {
		case err != nil:
			return Board{}, err
		case board.n > 0:
			return Board{}, phrase.Error("board.several", "line", record.Line)
		case record.Err != nil:
			return Board{}, phrase.Error("read.line", "line", record.Line, "cause", record.Err)
		}
		board = record.Value
	}
	if board.n == 0 {
		return Board{}, phrase.Error("board.none")
	}
	return board, nil
}

// ReadBoards yields the boards of a text. A board is N lines of N squares:
// '.' is free, 'x' blocked and 'Q' a queen, in either case or width, and spaces
// between them are ignored. Blank lines part boards, and '#' starts a comment.
// Gzip and the encodings that docs/formats.md lists are decoded.
// An error, which comes last and with only a Line, means that r cannot be read on.
func ReadBoards(r io.Reader) iter.Seq2[Record[Board], error] {
	return records(r, (*scanner).board)
}

// ReadPlacements is [ReadBoards] for placements. Each is either a line of
// columns from 1, parted by spaces or commas and perhaps in brackets, or a board
// with a queen in every row. Pass each to [Check] to see if it is a solution.
func ReadPlacements(r io.Reader) iter.Seq2[Record[Placement], error] {
	return records(r, func(s *scanner) Record[Placement] {
		if symbolOf(s.peek()) == 0 {
			return s.placement()
		}
		drawn := s.board()
		record := Record[Placement]{Err: drawn.Err, Line: drawn.Line}
		if record.Err == nil {
			record.Value, record.Err = drawn.Value.placement()
		}
		return record
	})
}

// records calls read at the first character of each record. It leaves the
// scanner on the record's last line, or at the start of a line after it.
func records[T Board | Placement](r io.Reader, read func(*scanner) Record[T]) iter.Seq2[Record[T], error] {
	return func(yield func(Record[T], error) bool) {
		s := newScanner(r)
		for ; s.skipBlanks() != end; s.finishLine() {
			if endsContent(s.peek()) {
				continue
			}
			record := read(s)
			if s.failure() != nil {
				break
			}
			if !yield(record, nil) {
				return
			}
		}
		if err := s.failure(); err != nil {
			yield(Record[T]{Line: s.line}, err)
		}
	}
}

// board reads up to a blank line, or up to a comment that follows a whole board.
func (s *scanner) board() Record[Board] {
	record := Record[Board]{Line: s.line}
	var symbols []byte
	n, rows := 0, 0
	for ; !endsLine(s.skipBlanks()) && (s.peek() != '#' || rows < n); s.finishLine() {
		if s.peek() == '#' {
			continue
		}
		rows++
		if record.Err != nil {
			continue
		}
		before := len(symbols)
		symbols, record.Err = s.appendRow(symbols)
		switch width := len(symbols) - before; {
		case record.Err != nil:
		case rows == 1:
			n = width
		case width != n:
			record.Err = phrase.Error("board.row", "row", rows, "count", width, "n", n)
		case rows > n:
			record.Err = phrase.Error("board.long", "n", n)
		}
		if record.Err != nil {
			record.Line = s.line
		}
	}
	switch {
	case record.Err != nil:
	case rows < n:
		record.Err = phrase.Error("board.short", "n", n, "row", rows)
	default:
		record.Value, record.Err = boardOf(n, symbols)
	}
	return record
}

func (s *scanner) appendRow(symbols []byte) ([]byte, error) {
	for width := 0; !endsContent(s.skipBlanks()); width++ {
		symbol := symbolOf(s.peek())
		if symbol == 0 {
			return symbols, phrase.Error("board.symbol", "col", width+1, "text", fmt.Sprintf("%q", s.character()))
		}
		if width == MaxBoardN {
			return symbols, phrase.Error("board.wide", phrase.Is, ErrTooLarge, "most", MaxBoardN)
		}
		symbols = append(symbols, symbol)
		s.used++
	}
	return symbols, nil
}

// symbolOf returns the symbol that c stands for, or 0.
func symbolOf(c int) byte {
	switch c {
	case '.':
		return freeSymbol
	case 'x', 'X':
		return blockedSymbol
	case 'Q', 'q':
		return queenSymbol
	}
	return 0
}

func (b Board) placement() (Placement, error) {
	var p Placement
	for row, queen := range b.Queens() {
		if queen.Row != row {
			break
		}
		p = append(p, int32(queen.Col))
	}
	if len(p) < b.n {
		return nil, fmt.Errorf("row %d has no queen", len(p)+1)
	}
	return p, nil
}

func (s *scanner) placement() Record[Placement] {
	p, err := s.columns()
	if err == nil && len(p) == 0 {
		err = errors.New("there is no queen")
	}
	return Record[Placement]{p, err, s.line}
}

func (s *scanner) columns() (p Placement, _ error) {
	for c := s.skipBlanks(); !endsContent(c); c = s.skipBlanks() {
		if c == ',' || c == '[' || c == ']' || c == '(' || c == ')' {
			s.used++
			continue
		}
		if !isDigit(c) {
			return nil, fmt.Errorf("row %d has %q, expected a column number", len(p)+1, s.character())
		}
		col := s.number(MaxN)
		switch {
		case col == 0:
			return nil, fmt.Errorf("row %d has column 0, but columns count from 1", len(p)+1)
		case col > MaxN:
			return nil, fmt.Errorf("row %d has a column above %d, which is off any board", len(p)+1, MaxN)
		case len(p) == MaxN:
			return nil, fmt.Errorf("the placement is %w: the limit is %d queens", ErrTooLarge, MaxN)
		}
		if len(p) == cap(p) { // append alone would copy a long line five times over
			p = slices.Grow(p, min(len(p), MaxN-len(p)))
		}
		p = append(p, int32(col-1))
	}
	return p, nil
}
