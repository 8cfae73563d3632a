package format

// The sections of SadMan's .sdk files.

import (
	"strings"
	"unicode"

	"github.com/karioki/karioki/internal/phrase"
)

const (
	puzzleSection = "puzzle"
	stateSection  = "state"
	marksSection  = "pencilmarks"
)

// readSectionLine takes a heading such as [State], or a line of pencil marks.
func (r *reader) readSectionLine(text string) bool {
	trimmed := strings.TrimSpace(text)
	name := strings.ToLower(strings.TrimSuffix(strings.TrimPrefix(trimmed, "["), "]"))
	isHeading := len(name) == len(trimmed)-2 && name != "" && !strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) })
	switch {
	case isHeading && (name == puzzleSection || name == stateSection || name == marksSection || r.section != ""):
		r.endRows()
		if r.section = name; name == puzzleSection {
			r.release()
			r.addProse()
		}
	case r.section == marksSection && strings.Contains(trimmed, ","):
		r.addRow(row{text: text, line: r.source.line, cells: strings.Split(strings.ReplaceAll(trimmed, " ", ""), ",")})
	case r.section != "" && r.section != puzzleSection && r.gap >= blankGap && r.held != nil && len(r.rows) >= len(r.held.rowLines):
		r.leaveSection() // the next puzzle has no heading
		return false
	default:
		return false
	}
	return true
}

func (r *reader) leaveSection() {
	if r.section != "" && r.section != puzzleSection && len(r.rows) > 0 {
		r.endRows()
		r.section = ""
	}
}

// endSection gives the held puzzle a player's work. Other sections, such as
// colours, say nothing about the puzzle.
func (r *reader) endSection(rows []row) {
	if r.held == nil || r.section != stateSection && r.section != marksSection {
		return
	}
	var cells []string
	for _, row := range rows {
		if size := sizeFor(len(r.held.cells)); len(row.cells) != size {
			r.held.line, r.held.err = row.line, phrase.Error("read.position-row", "count", len(row.cells), "expected", size)
			return
		}
		cells = append(cells, row.cells...)
	}
	if r.section == stateSection {
		r.held.state = cells
	} else {
		r.held.marks = cells
	}
}
