package queens

import (
	"bytes"
	"strings"

	"github.com/karioki/karioki/internal/phrase"
	"github.com/karioki/karioki/internal/queens/completion"
)

// What a square holds, as it is written.
const (
	freeSymbol    = '.'
	blockedSymbol = 'x'
	queenSymbol   = 'Q'
)

// A Board is N×N squares, of which some may hold a queen and some may be
// blocked. A blocked square cannot take a queen, but attacks pass through it.
// No two queens of a Board attack each other.
//
// A Board never changes, and == compares two. The zero Board has no squares,
// and the functions that search a board refuse it.
type Board struct {
	n       int
	symbols string // row by row
}

// NewBoard returns the empty N×N board, for n from 1 to [MaxBoardN].
func NewBoard(n int) (Board, error) {
	if err := checkN(n, MaxBoardN); err != nil {
		return Board{}, err
	}
	return Board{n, strings.Repeat(string(freeSymbol), n*n)}, nil
}

// N returns the number of rows.
func (b Board) N() int { return b.n }

// Queens returns the squares that hold a queen, in reading order.
func (b Board) Queens() []Square {
	var queens []Square
	for from := 0; ; {
		i := strings.IndexByte(b.symbols[from:], queenSymbol)
		if i < 0 {
			return queens
		}
		queens = append(queens, Square{(from + i) / b.n, (from + i) % b.n})
		from += i + 1
	}
}

// Blocked reports whether s is a blocked square of the board.
func (b Board) Blocked(s Square) bool { return b.has(s) && b.at(s) == blockedSymbol }

// Place returns the board with queens on those squares too. It is an error if
// a square is off the board or blocked, and an [*AttackError] if two queens
// attack each other.
func (b Board) Place(squares ...Square) (Board, error) { return b.with(queenSymbol, squares) }

// Block returns the board with those squares blocked too. It is an error if a
// square is off the board or holds a queen.
func (b Board) Block(squares ...Square) (Board, error) { return b.with(blockedSymbol, squares) }

func (b Board) with(symbol byte, squares []Square) (Board, error) {
	symbols := []byte(b.symbols)
	for _, s := range squares {
		if !b.has(s) {
			return Board{}, phrase.Error("board.off", "square", s, "n", b.n)
		}
		if old := b.at(s); old != freeSymbol && old != symbol {
			return Board{}, phrase.Error("board.blocked-queen", "square", s)
		}
		symbols[s.Row*b.n+s.Col] = symbol
	}
	return boardOf(b.n, symbols)
}

// boardOf returns the board with those symbols, unless two queens attack each other.
func boardOf(n int, symbols []byte) (Board, error) {
	b := Board{n, string(symbols)}
	// A second queen in a row ends this, so there are under N² comparisons.
	queens := b.Queens()
	for i, second := range queens {
		for _, first := range queens[:i] {
			if first.attacks(second) {
				return Board{}, &AttackError{first, second}
			}
		}
	}
	return b, nil
}

// String returns N lines of '.' for a free square, 'x' for a blocked one and
// 'Q' for a queen. Each ends in a newline.
func (b Board) String() string {
	var text strings.Builder
	for row := range b.n {
		text.WriteString(b.symbols[row*b.n:][:b.n])
		text.WriteByte('\n')
	}
	return text.String()
}

// MarshalText returns what [Board.String] does.
func (b Board) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// UnmarshalText reads what [ParseBoard] does.
func (b *Board) UnmarshalText(text []byte) error {
	board, err := readOneBoard(bytes.NewReader(text))
	if err == nil {
		*b = board
	}
	return err
}

func (b Board) has(s Square) bool { return min(s.Row, s.Col) >= 0 && max(s.Row, s.Col) < b.n }
func (b Board) at(s Square) byte  { return b.symbols[s.Row*b.n+s.Col] }

func (b Board) isEmpty() bool { return strings.Count(b.symbols, string(freeSymbol)) == len(b.symbols) }

// allowed returns the squares that a solution may use: the queens' own, and the
// free ones in the other rows.
func (b Board) allowed() []completion.Square {
	var squares []completion.Square
	for row := range b.n {
		symbols := b.symbols[row*b.n:][:b.n]
		wanted := byte(freeSymbol)
		if strings.IndexByte(symbols, queenSymbol) >= 0 {
			wanted = queenSymbol
		}
		for col := range b.n {
			if symbols[col] == wanted {
				squares = append(squares, completion.Square{Row: int16(row), Col: int16(col)})
			}
		}
	}
	return squares
}
