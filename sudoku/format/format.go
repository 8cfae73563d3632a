// Package format reads Sudoku puzzles as people have them, and writes them for
// other programs.
//
// [Read] streams the puzzles of a file and [Parse] takes one from a string. Both
// tell the form from the content: lines, drawn grids, pencil marks, tables,
// JSON and Python lists, links, and the files of SadMan, SudoCue, Simple Sudoku,
// OpenSudoku and qqwing, in any common encoding, with or without gzip. A
// damaged puzzle gets a [Record] that names the cause, and the next is read as
// usual. A [Writer] writes what Read reads back. The project's docs/formats.md
// shows each form.
package format

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/karioki/karioki/internal/phrase"
	"github.com/karioki/karioki/sudoku"
)

// A Format is a way to write puzzles down.
type Format uint8

// The formats.
const (
	Detect     Format = iota // for reading: tell it from the content
	Line                     // a puzzle a line
	Grid                     // a row a line, perhaps with walls drawn
	Marks                    // a grid that lists each cell's candidates
	SDK                      // SadMan and SudoCue
	SS                       // Simple Sudoku
	OpenSudoku               // XML
	CSV                      // a column of puzzles or, for reading, a grid
	JSON                     // an object a line or, for reading, any nesting
	Rows                     // numbers parted by spaces, with 0 for a blank
)

var names = []string{"auto", "line", "grid", "marks", "sdk", "ss", "opensudoku", "csv", "json", "rows"}

// String returns the format's name in lower case; for Detect it is "auto".
func (f Format) String() string {
	if int(f) >= len(names) {
		return fmt.Sprintf("Format(%d)", uint8(f))
	}
	return names[f]
}

// Named returns the format whose [Format.String] is name. It also knows sdm,
// sdx, pencilmarks, xml and tsv.
func Named(name string) (Format, error) {
	aliases := map[string]Format{"sdm": Line, "sdx": Marks, "pencilmarks": Marks, "pencil-marks": Marks, "xml": OpenSudoku, "tsv": CSV}
	if f, ok := aliases[strings.ToLower(name)]; ok {
		return f, nil
	}
	if f := slices.Index(names, strings.ToLower(name)); f >= 0 {
		return Format(f), nil
	}
	return Detect, fmt.Errorf("no format is named %q: expected one of %s", name, strings.Join(names[Line:], ", "))
}

// Options settle what the content leaves in doubt. The zero Options detect
// everything.
type Options struct {
	From Format

	// Size, unless 0, is the number of rows that every puzzle must have.
	Size int
	// Shape, unless nil, is the shape of every puzzle.
	Shape *sudoku.Shape
	// Diagonal makes the long diagonals houses in every puzzle.
	Diagonal bool

	// Paused, unless nil, reports whether the input has nothing more to give for
	// now. A grid is normally held until what follows shows that it has no
	// further row and no regions; during a pause it is yielded at once. A puzzle
	// on one line is never held.
	Paused func() bool
}

// A Record is one puzzle of the input.
type Record struct {
	// Puzzle holds the givens, and any pencil marks that are part of the puzzle.
	Puzzle sudoku.Grid
	// Progress is nil unless the input keeps a player's work apart. Then it holds
	// the givens with the player's entries and pencil marks.
	Progress *sudoku.Grid
	// Line is where the puzzle starts, from 1, or where its damage lies.
	Line int
	// Err, unless nil, says why the record is no puzzle. Clashing givens are no
	// error here.
	Err error
}

// The limits on input.
const (
	maxLine    = 1 << 20 // bytes; JSON and XML may have longer lines
	maxRecord  = 1 << 20 // bytes
	maxRows    = 25_000  // with no gap between them
	maxNesting = 64      // brackets or elements
	maxFiller  = 4 << 20 // bytes between two puzzles
)

// ErrLimit is wrapped by the error for input that passes a limit: 1 MiB for a
// line or a record, 25,000 rows with no gap, 64 levels of nesting, or 4 MiB
// without a puzzle.
var ErrLimit = errors.New("past the limit")

var (
	errLongLine   = phrase.Error("read.long-line", phrase.Is, ErrLimit)
	errLongRecord = phrase.Error("read.long-record", phrase.Is, ErrLimit)
	errManyRows   = phrase.Error("read.many-rows", phrase.Is, ErrLimit, "most", maxRows)
	errDeep       = phrase.Error("read.deep", phrase.Is, ErrLimit, "most", maxNesting)
	errFiller     = phrase.Error("read.filler", phrase.Is, ErrLimit)
)
