package format

// CSV, TSV and Markdown with a column of puzzles under a header.

import (
	"encoding/csv"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/karioki/karioki/internal/phrase"
)

// puzzleNames are the names of a column or key that holds the puzzle, the
// surest first.
var puzzleNames = []string{"puzzle", "puzzles", "quiz", "quizzes", "question", "problem", "mission", "問題", "문제", "sudoku", "board", "grid"}

func plainName(name string) string {
	return strings.ToLower(strings.TrimFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }))
}

type table struct {
	separator rune
	names     []string
	column    int
	confirmed bool // a puzzle was found in the column, so the header was no title
}

func splitFields(text string, separator rune) []string {
	if !strings.Contains(text, `"`) {
		return strings.Split(text, string(separator))
	}
	records := csv.NewReader(strings.NewReader(text))
	records.Comma, records.LazyQuotes, records.TrimLeadingSpace = separator, true, separator != '\t'
	fields, _ := records.Read() // with lazy quotes, one line cannot fail
	return fields
}

// readHeader takes a line that names a puzzle column.
func (r *reader) readHeader(text string) bool {
	for _, separator := range "\t,;|" {
		if !strings.ContainsRune(text, separator) {
			continue
		}
		names := splitFields(text, separator)
		for i := range names {
			names[i] = plainName(names[i])
		}
		for _, name := range puzzleNames {
			if column := slices.Index(names, name); column >= 0 {
				r.table = &table{separator: separator, names: names, column: column}
				r.endRows()
				r.addProse()
				return true
			}
		}
	}
	return false
}

// isPlain reports whether a line's first 81 characters are all that matters.
func (t *table) isPlain() bool {
	return t.column == 0 && !slices.ContainsFunc(t.names, func(name string) bool { return slices.Contains(annotationNames, name) })
}

var (
	roundedNumber    = regexp.MustCompile(`^\d([.,]\d+)?[eE]\+?\d+$`)
	spreadsheetError = regexp.MustCompile(`#(N/A|DIV/0|REF|VALUE|NUM|NULL|NAME)\b[!?]?`)
)

// readTableLine takes a record under a header. Above all, it does not let a
// solution pass for the puzzle that is missing beside it.
func (r *reader) readTableLine(text string) bool {
	t := r.table
	if t == nil || !strings.ContainsRune(text, t.separator) {
		return false
	}
	fields := splitFields(text, t.separator)
	if len(fields) <= t.column || len(fields) < len(t.names)-1 {
		return false
	}
	field := strings.TrimSpace(fields[t.column])
	d, found := findPuzzle(field, false)
	elsewhere := !found && puzzleField(fieldsOf(text), census.isLongPuzzle) >= 0
	switch isCells := strings.Trim(field, blanks+symbols[:9]) == "" && censusOf(field).digits+censusOf(field).dots > 1; {
	case found:
		t.confirmed = true
	case roundedNumber.MatchString(field):
		d.err = phrase.Error("read.rounded", "text", fmt.Sprintf("%.30s", field))
	case elsewhere && len(fields) > len(t.names), !elsewhere && !(t.confirmed && isCells):
		return false
	case field == "":
		d.err = phrase.Error("read.empty-column", "name", fmt.Sprintf("%q", t.names[t.column]))
	default:
		d = draftOfText(field)
	}
	for i, name := range t.names[:min(len(t.names), len(fields))] {
		if slices.Contains(annotationNames, name) {
			d.annotations.set(name, strings.TrimSpace(fields[i]))
		}
	}
	d.line = r.source.line
	r.emitLine(d)
	return true
}
