package queens

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/karioki/karioki/internal/phrase"
)

// A Square is a row and a column, each from 0.
type Square struct{ Row, Col int }

// String counts from 1: the square {3, 6} is r4c7.
func (s Square) String() string { return fmt.Sprintf("r%dc%d", s.Row+1, s.Col+1) }

// ParseSquares reads squares such as "r1c2,r4c7", parted by commas or spaces.
func ParseSquares(text string) ([]Square, error) {
	var squares []Square
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		numbers, hasRow := strings.CutPrefix(strings.ToLower(word), "r")
		rowText, colText, _ := strings.Cut(numbers, "c")
		row, rowErr := strconv.ParseUint(rowText, 10, 31)
		col, colErr := strconv.ParseUint(colText, 10, 31)
		if !hasRow || rowErr != nil || colErr != nil || row == 0 || col == 0 {
			return nil, phrase.Error("board.square", "text", phrase.Quote(word, 30))
		}
		squares = append(squares, Square{int(row) - 1, int(col) - 1})
	}
	return squares, nil
}

// An AttackError names two queens that attack each other.
type AttackError struct {
	First, Second Square // in reading order
}

func (e *AttackError) Error() string { return e.Unwrap().Error() }

// Unwrap returns the same error as a plain message.
func (e *AttackError) Unwrap() error {
	line := "board.along-diagonal"
	switch {
	case e.First.Row == e.Second.Row:
		line = "board.along-row"
	case e.First.Col == e.Second.Col:
		line = "board.along-column"
	}
	return phrase.Error("board.attack", "first", e.First, "second", e.Second, "line", phrase.Error(line))
}

func (s Square) attacks(other Square) bool {
	rows, cols := s.Row-other.Row, s.Col-other.Col
	return rows == 0 || cols == 0 || rows == cols || rows == -cols
}
