package sudoku

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/karioki/karioki/internal/phrase"
)

// symbols holds each digit's character in a line.
const symbols = ".123456789ABCDEFGHIJKLMNOP"

// Parse reads a grid from a line with one character for each cell: '.' or '0'
// for an empty cell, then 1 to 9, then A, B, … in either case for 10, 11, ….
// The length chooses the [UsualShape], unless the annotations of [Grid.MarshalText]
// follow. Package format reads other notations.
func Parse(line string) (Grid, error) {
	var g Grid
	err := g.UnmarshalText([]byte(line))
	return g, err
}

// Parse is the package's [Parse] for a line of this shape.
func (s *Shape) Parse(line string) (Grid, error) {
	if cells := utf8.RuneCountInString(line); cells != s.Cells() {
		return Grid{}, phrase.Error("grid.cells", "count", cells, "expected", s.Cells())
	}
	digits := make([]uint8, 0, MaxSize*MaxSize)
	for _, symbol := range line {
		standard := symbol
		if symbol == '0' {
			standard = '.'
		} else if 'a' <= symbol && symbol <= 'z' {
			standard += 'A' - 'a'
		}
		digit := strings.IndexRune(symbols[:s.Size()+1], standard)
		if digit < 0 {
			return Grid{}, phrase.Error("grid.symbol", "text", fmt.Sprintf("%q", symbol), "cell", s.CellName(len(digits)), "last", string(symbols[s.Size()]))
		}
		digits = append(digits, uint8(digit))
	}
	return gridOf(s, digits), nil
}

// UnmarshalText sets g to the grid that [Parse] reads from line. On an error g
// is the zero Grid.
func (g *Grid) UnmarshalText(line []byte) error {
	if len(line) == classicCells && readClassicLine(&g.small, (*[classicCells]byte)(line)) {
		g.shape, g.large, g.marks = nil, "", ""
		return nil
	}
	var err error
	*g, err = parseWithAnnotations(string(line))
	return err
}

// AppendText appends the grid's cells as a line to dst, without the annotations that
// [Grid.MarshalText] adds. The error is always nil.
func (g Grid) AppendText(dst []byte) ([]byte, error) {
	start := len(dst)
	if g.shape == nil {
		dst = slices.Grow(dst, classicCells)[:start+classicCells]
		spellClassicLine((*[classicCells]byte)(dst[start:]), &g.small)
		return dst, nil
	}
	dst = g.AppendDigits(dst)
	for i := start; i < len(dst); i++ {
		dst[i] = symbols[dst[i]]
	}
	return dst, nil
}

// String returns the line of [Grid.AppendText].
func (g Grid) String() string {
	line, _ := g.AppendText(make([]byte, 0, classicCells))
	return string(line)
}

// A classic line is converted eight cells to a word: a byte at a time would
// cost a third as much as solving it.
const (
	eachByte = 0x0101010101010101
	highBits = 0x80 * eachByte
)

// readClassicLine reports whether line holds only dots and 0 to 9.
func readClassicLine(digits *[classicCells]uint8, line *[classicCells]byte) bool {
	// The last word overlaps the one before.
	bad := readWord(digits[classicCells-8:], line[classicCells-8:])
	for i := 0; i < classicCells-8; i += 16 {
		bad |= readWord(digits[i:i+8], line[i:i+8]) | readWord(digits[i+8:i+16], line[i+8:i+16])
	}
	return bad&highBits == 0
}

func readWord(digits, text []byte) (bad uint64) {
	word := binary.LittleEndian.Uint64(text)
	dots := (highBits - (word ^ '.'*eachByte)) & highBits >> 7
	value := (word + dots*('0'-'.')) ^ '0'*eachByte
	binary.LittleEndian.PutUint64(digits, value)
	return word | value | (value + (0x80-10)*eachByte)
}

func spellClassicLine(line *[classicCells]byte, digits *[classicCells]uint8) {
	for i := 0; i < classicCells-8; i += 16 {
		spellWord(line[i:i+8], digits[i:i+8])
		spellWord(line[i+8:i+16], digits[i+8:i+16])
	}
	line[classicCells-1] = symbols[digits[classicCells-1]]
}

func spellWord(text, digits []byte) {
	word := binary.LittleEndian.Uint64(digits)
	blanks := (highBits - word) & highBits >> 7
	binary.LittleEndian.PutUint64(text, word+'0'*eachByte-blanks*('0'-'.'))
}
