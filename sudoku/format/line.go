package format

// A puzzle on one line, among whatever else the line holds.

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/karioki/karioki/internal/phrase"
	"github.com/karioki/karioki/sudoku"
)

func endsField(r rune) bool {
	switch r {
	case ' ', '\t', ',', ';', ':', '|', '#', '"', '\'', '`', '/', '=', '&', '(', ')', '[', ']', '<', '>':
		return true
	}
	return false
}

func fieldsOf(text string) []string {
	if strings.Contains(text, "://") || strings.Contains(text, "www.") {
		if unescaped, err := url.PathUnescape(text); err == nil {
			text = unescaped
		}
		text = strings.ReplaceAll(text, "?", " ")
	}
	return strings.FieldsFunc(text, endsField)
}

// A census counts the kinds of character in some text.
type census struct {
	length  int
	digits  int // 1 to 9
	dots    int // and zeros
	dashes  int // and the other blanks, which also draw lines
	letters int // that are symbols
	high    int // symbols that a 4×4 cannot hold
}

func censusOf(text string) (c census) {
	for _, r := range text {
		value := symbolValue(r)
		switch {
		case r == '+':
			continue
		case value > 9:
			c.letters++
		case value > 0:
			c.digits++
		case r == '.' || r == '0':
			c.dots++
		case strings.ContainsRune(blanks+rareBlanks, r):
			c.dashes++
		}
		if c.length++; value > 4 {
			c.high++
		}
	}
	return c
}

func (c census) blanks() int { return c.dots + c.dashes }

// isLongPuzzle reports whether a field is longer than any row and is meant as a
// puzzle, damaged or not, rather than as a word, a rule or a hash.
func (c census) isLongPuzzle() bool {
	cells := c.digits + c.blanks()
	switch {
	case c.length <= sudoku.MaxSize || c.digits+c.dots+c.letters == 0:
		return false
	case c.length >= 100 && c.digits+c.dots > 0 && 20*(cells+c.letters) >= 19*c.length:
		return true
	case c.length < 70:
		return cells >= c.length-2
	}
	return 10*cells >= 7*c.length
}

// isSmallPuzzle is isLongPuzzle for the fields that are as short as a row.
func (c census) isSmallPuzzle() bool {
	cells := c.digits + c.blanks()
	switch {
	case c.length == 25:
		return cells == c.length && c.high <= 5 && c.digits+c.dots > 0
	case c.length == 16 && c.dots+c.digits == 16 && c.high == 0:
		return true
	}
	return 14 <= c.length && c.length <= 18 && cells >= c.length-1 && c.high <= 1 && c.digits > 0 && c.blanks() > 0
}

// puzzleField picks the field that holds the puzzle, or -1: the first that has
// blanks, since a solution may stand beside it.
func puzzleField(fields []string, isPuzzle func(census) bool) int {
	first := -1
	for i, field := range fields {
		if c := censusOf(field); isPuzzle(c) && c.blanks() > 0 {
			return i
		} else if isPuzzle(c) && first < 0 {
			first = i
		}
	}
	return first
}

// findPuzzle returns the draft of a field of the text that is meant as a puzzle.
// A short field alone on its line may be a row, and is left to the caller.
func findPuzzle(text string, mayBeRow bool) (d draft, ok bool) {
	rest, annotations := cutAnnotations(text)
	fields := fieldsOf(rest)
	at := puzzleField(fields, census.isLongPuzzle)
	if at < 0 && (!mayBeRow || len(rest) < len(text) || len(fields) > 1) {
		at = puzzleField(fields, census.isSmallPuzzle)
	}
	if at < 0 {
		return d, false
	}
	d = draftOfField(fields[at])
	for i, field := range fields {
		if i != at && len(field) == len(d.cells) && looksLikeRegions(strings.Split(field, "")) {
			d.annotations.regions = strings.Split(field, "")
		}
	}
	d.annotations = d.annotations.with(annotations)
	return d, true
}

// draftOfField reads a character for each cell, or one for each candidate.
func draftOfField(field string) draft {
	length := utf8.RuneCountInString(field)
	for size := sudoku.MinSize; size <= sudoku.MaxSize && length == len(field); size++ {
		if size*size*size != length {
			continue
		}
		// 64 characters are an 8×8, unless they are flawless candidates of a 4×4.
		if d := draftOfCandidates(field, size); size > 4 || d.err == nil && !slices.Contains(d.cells, "()") {
			return d
		}
	}
	if length > maxCells*sudoku.MaxSize {
		return draft{err: phrase.Error("read.many-cells", "count", length, "most", maxCells)}
	}
	cells := make([]string, 0, length)
	for field != "" {
		_, n := utf8.DecodeRuneInString(field)
		if field[0] == '+' && len(field) > 1 && symbolValue(rune(field[1])) != 0 {
			n++
		}
		cells, field = append(cells, field[:n]), field[n:]
	}
	return draft{cells: cells}
}

const maxCells = sudoku.MaxSize * sudoku.MaxSize

func draftOfCandidates(field string, size int) (d draft) {
	for cell := range size * size {
		var marks []byte
		for i, symbol := range []byte(field[cell*size:][:size]) {
			if symbolValue(rune(symbol)) == i+1 {
				marks = append(marks, symbol)
			} else if strings.IndexByte(blanks, symbol) < 0 {
				return draft{err: phrase.Error("read.candidate", "text", fmt.Sprintf("%q", symbol), "row", cell/size+1, "col", cell%size+1, "symbol", string(symbols[i]))}
			}
		}
		if len(marks) == 1 {
			d.cells = append(d.cells, string(marks))
		} else {
			d.cells = append(d.cells, "("+string(marks)+")")
		}
	}
	return d
}

// spacedPuzzle reads a whole puzzle whose cells, or groups of them, stand apart.
// A rating after it is not taken for cells, since it is of another length.
func spacedPuzzle(text string) (d draft, ok bool) {
	text, d.annotations = cutAnnotations(text)
	if at := strings.IndexFunc(text, func(r rune) bool {
		return r == '#' || unicode.IsLetter(r) && symbolValue(r) == 0 && !strings.ContainsRune(rareBlanks+"u", r)
	}); at >= 0 {
		text = text[:max(strings.LastIndexAny(text[:at], " \t,;"), 0)] // a comment
	}
	if strings.Count(text, "/") >= 3 {
		text = strings.ReplaceAll(text, "/", " ")
	}
	words := strings.FieldsFunc(text, isRowSpace)
	if n := len(words); n > 3 && len(words[n-1]) != len(words[0]) && sizeFor(len(strings.Join(words[:n-1], ""))) != 0 && !strings.ContainsAny(text, ",;\t") {
		text = strings.Join(words[:n-1], " ")
	}
	row, ok := parseRow(text)
	d.cells = row.cells
	isEmpty := func(cell string) bool { return cell == "" }
	return d, ok && row.kind == solidRow && len(row.cells) > maxRowCells && (sizeFor(len(row.cells)) != 0 || !slices.ContainsFunc(row.cells, isEmpty) || len(row.cells) > 70)
}

func (r *reader) readPuzzleLine(text string) bool {
	const shortest = 14
	if len(text) < shortest || r.From != Detect && r.From != CSV && r.From != Marks {
		return false
	}
	if r.Size > 5 || r.widthInProgress() > 9 {
		if before, _, _ := strings.Cut(text, "#"); len(strings.TrimSpace(before)) <= sudoku.MaxSize {
			return false
		}
	}
	d, ok := findPuzzle(text, true)
	if !ok && len(text) > maxRowCells {
		d, ok = spacedPuzzle(text)
	}
	if labels := strings.TrimSpace(text); !ok && (len(labels) == 81 || r.held != nil && len(labels) == len(r.held.cells) && len(labels) > maxRowCells) && !strings.ContainsAny(labels, " -=+_*/|") {
		d, ok = draftOfField(labels), true
	}
	if ok {
		d.line = r.source.line
		r.emitLine(d)
	}
	return ok
}

// readStrictLine takes a line as a puzzle, whatever it looks like.
func (r *reader) readStrictLine(text string) {
	d := draftOfText(text)
	d.line = r.source.line
	r.emitLine(d)
}

// draftOfText reads text that is known to stand for one puzzle.
func draftOfText(text string) draft {
	if d, ok := findPuzzle(text, false); ok {
		return d
	}
	d, ok := spacedPuzzle(text)
	if first := strings.Fields(text); !ok && sizeFor(len(d.cells)) == 0 && len(first) > 0 {
		return draftOfField(first[0])
	}
	return d
}

// isSmallLine decides whether 14 to 18, or 25, cells are a 4×4 or 5×5 puzzle
// rather than a row of a large grid. Digits that are too high for the small
// puzzle tell, here and in the lines that have already arrived.
func (r *reader) isSmallLine(first row) bool {
	width := len(first.cells)
	switch {
	case r.held != nil && len(r.rows) == 0 && len(r.held.cells) == width && looksLikeRegions(first.cells):
		return true
	case r.From != Detect && r.From != CSV, first.kind != solidRow:
		return false
	case r.Size != 0:
		return r.Size*r.Size == width || r.Size == 4 && width > 8
	case r.widthInProgress() >= width-1:
		return false
	case width < 14 || width > 18 || slices.ContainsFunc(first.cells, func(cell string) bool { return len(cell) > 2 }):
		return false
	}
	rows, high, givens := 1, highCells(first), censusOf(first.text).digits
	if r.lineCells == width && high == 0 && givens >= 4 && r.lastLine == first.line-1 {
		return true
	}
	for text := range r.source.arrived() {
		next, ok := parseRow(text)
		if ok && rows > 1 && (next.kind == ruleRow || next.kind == dashRow && len(next.cells) != width) {
			return false // a wall between bands
		}
		if !ok || next.kind != solidRow || len(next.cells) != width || rows == width {
			break
		}
		rows, high, givens = rows+1, high+highCells(next), givens+censusOf(text).digits
	}
	isSpread := len(strings.TrimSpace(first.text)) > width
	if rows == width && (isSpread || width != 16 || givens < 2*rows) || rows < width && r.lineCells == 0 && r.gridSize == width {
		return false
	}
	return high < 2 || 2*high <= rows
}

func highCells(row row) (n int) {
	for _, cell := range row.cells {
		if cellValue(cell) > 4 {
			n++
		}
	}
	return n
}
