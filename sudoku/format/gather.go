package format

// Rows are gathered until it is plain where their grid ends, and a finished grid
// is held until it is plain that no regions or player's position follow it.

import (
	"cmp"
	"slices"
	"strings"

	"github.com/karioki/karioki/sudoku"
)

// How strongly each kind of line parts the rows round it. They add up.
const (
	ruleGap  = 1
	blankGap = 2
	titleGap = 100
)

// A drawn grid may have rows of padding, and headings.
const mostRowsOfOneGrid = 3*sudoku.MaxSize + 2

type gatherer struct {
	rows     []row
	bytes    int // in rows
	gap      int // since the last row
	held     *draft
	gridSize int // of the last grid
	section  string
}

func (g *gatherer) widthInProgress() int {
	if len(g.rows) == 0 {
		return 0
	}
	return len(g.rows[len(g.rows)-1].cells)
}

// addBlankLine keeps a line of spaces where spaces may stand for blanks.
func (r *reader) addBlankLine(text string) {
	if len(text) >= sudoku.MinSize && r.lineCells == 0 && r.section == "" && (len(r.rows) == 0 || !r.rows[len(r.rows)-1].hasBlank()) {
		r.addRow(row{text: text, kind: hollowRow, line: r.source.line})
	} else {
		r.gap += blankGap
	}
}

func (r *reader) addComment() {
	r.gap += blankGap
	r.leaveSection()
}

func (r *reader) readRow(text string) bool {
	next, ok := parseRow(text)
	next.line = r.source.line
	switch {
	case !ok:
	case next.kind == ruleRow:
		r.gap += ruleGap
	case len(next.cells) > maxRowCells && next.kind != solidRow:
		r.gap += blankGap
	default:
		r.addRowOrLine(next)
	}
	return ok
}

func (r *reader) addRowOrLine(next row) {
	// Most grids are known to be whole as soon as a row follows their gap.
	isStronger := func(earlier row) bool { return earlier.gap > r.gap }
	if r.gap >= blankGap && len(r.rows) >= sudoku.MinSize && len(r.rows) <= mostRowsOfOneGrid && !slices.ContainsFunc(r.rows[1:], isStronger) && r.hasWholeGrid(false) {
		r.endRows()
	}
	if r.isSmallLine(next) {
		r.emitLine(draft{line: next.line, cells: next.cells})
	} else {
		r.addRow(next)
	}
}

func (r *reader) addRow(next row) {
	const plenty = 500
	if r.gap > 0 && len(r.rows) >= plenty {
		r.endAllButLastGrid()
	}
	if len(r.rows) == 0 && r.section == "" && slices.Contains(next.cells, ".") {
		r.release()
	}
	next.gap, r.gap = r.gap, 0
	r.rows = append(r.rows, next)
	if r.bytes += len(next.text); r.bytes > maxRecord || len(r.rows) > maxRows {
		r.release()
		r.fail(r.rows[0].line, errManyRows)
		r.rows = nil
	}
}

// hasWholeGrid takes a grid with spaces for blanks as whole only if asked to,
// since its rows do not tell its size.
func (r *reader) hasWholeGrid(evenIfSpaced bool) bool {
	blocks := blocksOf(r.rows, r.Size)
	return isOneWholeGrid(blocks) && (!blocks[0].spaced || evenIfSpaced && blocks[0].size == cmp.Or(r.Size, 9))
}

func (r *reader) finishIfPaused() {
	if r.Paused == nil || r.section != "" || len(r.rows) > mostRowsOfOneGrid {
		return
	}
	if (len(r.rows) == 0 && r.held != nil || r.hasWholeGrid(true)) && r.Paused() {
		r.finishGrids()
	}
}

func (r *reader) finishGrids() {
	r.endRows()
	r.section = ""
	r.release()
}

func (r *reader) release() {
	if held := r.held; held != nil {
		r.held = nil
		r.emit(r.record(*held))
	}
}

func (r *reader) endAllButLastGrid() {
	blocks := blocksOf(r.rows, r.Size)
	var kept []row
	if n := len(blocks) - 1; n > 0 && len(blocks[n].rows) <= blocks[n].size {
		kept = slices.DeleteFunc(r.rows, func(earlier row) bool { return earlier.line < blocks[n].rows[0].line })
		blocks = blocks[:n]
	}
	r.rows, r.bytes = kept, 0
	for _, b := range blocks {
		r.addBlock(b)
	}
}

func (r *reader) endRows() {
	rows := r.rows
	r.rows, r.bytes = nil, 0
	switch {
	case len(rows) == 0:
	case r.section != "" && r.section != puzzleSection:
		r.endSection(rows)
	case len(rows) < sudoku.MinSize-1 || len(rows) < sudoku.MinSize && r.lineCells != 0:
		for _, lone := range rows {
			r.addLoneRow(lone)
		}
	default:
		blocks := blocksOf(rows, r.Size)
		for _, b := range blocks {
			r.addBlock(b)
		}
		if len(blocks) == 0 && r.prose.first == 0 {
			r.prose.first = rows[0].line
		}
	}
}

// addLoneRow takes a number or a year as a title, and more as a puzzle cut short.
func (r *reader) addLoneRow(lone row) {
	text := strings.Join(lone.cells, "")
	c := censusOf(text)
	isDay := len(text) == 8 && !strings.Contains(text, ".") && (text[:2] == "19" || text[:2] == "20")
	isRemark := (len(text) <= 4 || c.digits+c.dots < c.length && c.length < 12) && !strings.Contains(text, "..")
	switch {
	case lone.kind == hollowRow, lone.kind == dashRow:
	case lone.kind == letterRow, isRemark, isDay:
		r.addProseAt(lone.line)
	default:
		r.release()
		r.reject(lone.line, r.wrongCount(len(lone.cells)))
		r.lastLine = lone.line
	}
}

func (r *reader) addBlock(b block) {
	d := b.draft()
	if r.attachRegions(d) {
		return
	}
	r.release()
	d.annotations, r.nextAnnotations = r.nextAnnotations, shapeAnnotations{}
	r.lineCells, r.gridSize, r.prose.amid = 0, b.size, nil
	if d.err == nil {
		r.held = &d
		return
	}
	// One result for each grid that the rows seem to hold, so later ones keep their places.
	for range max(1, (len(b.rows)+b.size/2)/max(b.size, sudoku.MinSize)) {
		r.reject(d.line, d.err)
	}
}
