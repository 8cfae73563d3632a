package format

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/karioki/karioki/internal/phrase"
	"github.com/karioki/karioki/sudoku"
)

// A draft is a puzzle cut into cells that are still text: a blank, a symbol, a
// number, pencil marks ("159" or "(5)") or a player's entry ("u5" or "+5").
type draft struct {
	line  int
	cells []string
	err   error

	annotations shapeAnnotations
	rowLines    []int    // for a grid
	boxWidth    int      // as its walls show; 0 if unknown, -1 if they are irregular
	state       []string // a player's digits, with the givens
	marks       []string // a player's pencil marks
}

const (
	symbols = "123456789ABCDEFGHIJKLMNOP"
	blanks  = ".0_-*"
	// These are blanks only in a puzzle that has no other kind; else typos.
	rareBlanks = "xX?"
)

func isBlank(cell string) bool {
	return cell == "" || len(cell) <= 2 && isBlankSymbol(cell[0]) && isBlankSymbol(cell[len(cell)-1])
}

func isBlankSymbol(b byte) bool { return b == '.' || b == '0' || b == '_' || b == '-' || b == '*' }

func isRareBlank(cell string) bool { return cell == "x" || cell == "X" || cell == "?" }

// symbolValue returns the digit that a character stands for, or 0.
func symbolValue(r rune) int {
	switch {
	case '1' <= r && r <= '9':
		return int(r - '0')
	case 'a' <= r|0x20 && r|0x20 <= 'p':
		return int(r|0x20-'a') + 10
	}
	return 0
}

// cellValue returns the digit that a symbol or a number stands for, or 0.
func cellValue(cell string) int {
	if len(cell) == 1 {
		return symbolValue(rune(cell[0]))
	}
	if len(cell) != 2 || cell[0] < '0' {
		return 0
	}
	n, _ := strconv.Atoi(cell)
	return n
}

// sizeFor returns the size of a grid with that many cells, or 0.
func sizeFor(cells int) int {
	if size := int(math.Sqrt(float64(cells))); size*size == cells && sudoku.MinSize <= size && size <= sudoku.MaxSize {
		return size
	}
	return 0
}

// A cellError is damage in one cell.
type cellError struct {
	cell int
	error
}

func (c cellError) Unwrap() error { return c.error }

func (r *reader) record(d draft) Record {
	record, err := r.interpret(d)
	if err != nil {
		record = Record{Err: err}
	}
	record.Line = d.line
	if damage, ok := errors.AsType[cellError](err); ok && d.rowLines != nil {
		record.Line = d.rowLines[damage.cell/len(d.rowLines)]
	}
	return record
}

func (r *reader) interpret(d draft) (record Record, err error) {
	if err := cmp.Or(d.err, d.annotations.err); err != nil {
		return record, err
	}
	if looksLikeRegions(d.cells) {
		return record, phrase.Error("read.lone-labels")
	}
	shape, err := r.shapeOf(d)
	if err != nil {
		return record, err
	}
	b, err := readBoard(shape, d.cells, r.From == Marks)
	if err != nil {
		return record, err
	}
	if d.annotations.marks != "" {
		if b.hasEntries || b.marks != nil || d.state != nil || d.marks != nil {
			return record, phrase.Error("read.two-marks")
		}
		record.Puzzle, err = sudoku.Parse(string(AppendLine(nil, b.grid(b.givens, nil))) + " marks=" + d.annotations.marks)
		return record, err
	}
	if !b.hasEntries && d.state == nil && d.marks == nil {
		return Record{Puzzle: b.grid(b.givens, b.marks)}, nil
	}
	if err := cmp.Or(b.addState(d.state), b.addMarks(d.marks)); err != nil {
		return record, err
	}
	record.Puzzle = b.grid(b.givens, nil)
	if progress := b.grid(b.digits, b.marks); progress != record.Puzzle {
		record.Progress = &progress
	}
	return record, nil
}

// A board is a draft's cells as digits.
type board struct {
	shape      *sudoku.Shape
	givens     []uint8
	digits     []uint8 // the givens and the entries
	marks      []sudoku.Digits
	hasEntries bool
	notation
}

// A notation is what the cells as a whole say about how to read each.
type notation struct {
	fromZero  bool // the symbols are 0 to F
	listMarks bool // several symbols in a cell are its candidates
	rareBlank bool
}

func notationOf(cells []string, size int, marksExpected bool) notation {
	zeros, otherBlanks, highest, long := 0, 0, 0, false
	for _, cell := range cells {
		switch {
		case cell == "0" || cell == "00":
			zeros++
		case isBlank(cell):
			otherBlanks++
		case isRareBlank(cell), cell[0] == '(':
		default:
			value := cellValue(cell)
			highest, long = max(highest, value), long || len(cell) > 1 && (size <= 9 || value == 0 || value > size)
		}
	}
	return notation{
		fromZero:  size == 16 && zeros > 0 && zeros <= size && highest < size,
		listMarks: marksExpected || long && zeros+otherBlanks == 0,
		rareBlank: otherBlanks == 0 && (zeros == 0 || size == 16 && zeros <= size),
	}
}

func readBoard(shape *sudoku.Shape, cells []string, marksExpected bool) (*board, error) {
	b := &board{shape: shape, notation: notationOf(cells, shape.Size(), marksExpected)}
	b.givens, b.digits = make([]uint8, len(cells)), make([]uint8, len(cells))
	for cell, text := range cells {
		if !b.readCell(cell, text) {
			return nil, b.badCell(cell, text)
		}
	}
	return b, nil
}

func (b *board) badCell(cell int, text string) cellError {
	last := strconv.Itoa(b.shape.Size())
	if len(text) == 1 {
		last = symbols[b.shape.Size()-1:][:1]
	}
	return cellError{cell, phrase.Error("read.cell", "text", phrase.Quote(text, 20), "cell", b.shape.CellName(cell), "last", last)}
}

func (b *board) readCell(cell int, text string) bool {
	isEntry := len(text) > 1 && (text[0] == 'u' || text[0] == '+')
	if isEntry {
		text, b.hasEntries = text[1:], true
	}
	digit := cellValue(text)
	switch {
	case b.fromZero && (text == "0" || text == "00" || digit != 0):
		digit++
	case isBlank(text), b.rareBlank && isRareBlank(text):
		return !isEntry
	case text[0] == '(' && text[len(text)-1] == ')':
		return !isEntry && b.setMarks(cell, text[1:len(text)-1])
	case len(text) > 1 && b.listMarks && !isEntry:
		return b.setMarks(cell, text)
	}
	if digit < 1 || digit > b.shape.Size() {
		return false
	}
	if b.digits[cell] = uint8(digit); !isEntry {
		b.givens[cell] = uint8(digit)
	}
	return true
}

func (b *board) setMarks(cell int, text string) bool {
	if b.marks == nil {
		b.marks = slices.Repeat([]sudoku.Digits{b.shape.Digits()}, b.shape.Cells())
	}
	var set sudoku.Digits
	for _, symbol := range text {
		digit := symbolValue(symbol)
		if digit == 0 || digit > b.shape.Size() || set.Has(digit) {
			return false
		}
		set |= sudoku.DigitsOf(digit)
	}
	b.marks[cell] = set
	return true
}

func (b *board) addState(cells []string) error {
	if cells == nil {
		return nil
	}
	if len(cells) != len(b.digits) {
		return phrase.Error("read.position-cells", "count", len(cells), "expected", len(b.digits))
	}
	state, err := readBoard(b.shape, cells, false)
	if err != nil {
		return phrase.Error("read.in-position", "cause", errors.Unwrap(err)) // its cell is not on the puzzle's lines
	}
	for cell, given := range b.givens {
		if digit := state.digits[cell]; given == 0 {
			b.digits[cell] = digit
		} else if digit != 0 && digit != given {
			return phrase.Error("read.changed-given", "digit", digit, "cell", b.shape.CellName(cell), "given", given)
		}
	}
	return nil
}

// addMarks takes a cell without marks as one that the player has not marked.
func (b *board) addMarks(cells []string) error {
	if cells != nil && len(cells) != len(b.digits) {
		return phrase.Error("grid.marks", "count", len(cells), "expected", len(b.digits))
	}
	for cell, text := range cells {
		if text != "" && b.digits[cell] == 0 && !b.setMarks(cell, strings.Trim(text, "()")) {
			return phrase.Error("read.in-marks", "cause", b.badCell(cell, text).error)
		}
	}
	return nil
}

// grid leaves out marks that say no more than the digits do, so that such a
// puzzle is the same in every format.
func (b *board) grid(digits []uint8, marks []sudoku.Digits) sudoku.Grid {
	plain, _ := sudoku.NewGrid(b.shape, digits) // readCell has checked every digit
	if marks == nil {
		return plain
	}
	if marked, _ := plain.WithMarks(marks); !slices.Equal(marked.Candidates(), plain.Candidates()) {
		return marked
	}
	return plain
}
