package format

// Finding the puzzles in what lists.go has parsed.

import (
	"slices"
	"strings"

	"github.com/karioki/karioki/internal/phrase"
	"github.com/karioki/karioki/sudoku"
)

// isAside reports whether a key holds something that only looks like a puzzle.
func isAside(key string) bool {
	return strings.Contains(key, "solution") || slices.Contains([]string{"solved", "answer", "answers", "steps", "regions", "entries", "marks"}, key)
}

func (n node) isCell() bool { return !n.isList && n.key == "" && len(n.text) <= 2 }

// cells returns the items of a flat list, most of which are short.
func (n node) cells() (cells []string, ok bool) {
	short := 0
	for _, item := range n.items {
		if item.isList || item.key != "" {
			return nil, false
		}
		if cells = append(cells, item.text); item.isCell() {
			short++
		}
	}
	return cells, 2*short > len(cells) && !n.spilled
}

// asRow takes a flat list, or a string that is no longer than a row.
func (n node) asRow() (row, bool) {
	if n.isList {
		cells, ok := n.cells()
		return row{cells: cells, line: n.line}, ok && len(cells) <= maxRowCells
	}
	r, ok := parseRow(n.text)
	r.line = n.line
	return r, ok && n.key == "" && r.kind <= letterRow && len(r.cells) >= sudoku.MinSize && len(r.cells) <= maxRowCells
}

// asGrid takes a list that is meant as one puzzle: its cells, or its rows.
func (n node) asGrid() (d draft, ok bool) {
	if cells, ok := n.cells(); ok {
		return draft{line: n.line, cells: cells}, len(cells) >= 14
	}
	var rows []row
	high := 0
	for _, item := range n.items {
		r, isRow := item.asRow()
		if isRow {
			high += highCells(r)
		} else {
			r.kind = ruleRow
		}
		rows = append(rows, r)
	}
	size := usualWidth(rows)
	fitting := len(slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return r.kind == ruleRow }))
	if 2*fitting <= len(rows) || size < sudoku.MinSize || size == 16 && 2*high <= len(rows) && (high > 0 || len(rows) != size) {
		return d, false // the last is a list of 4×4 puzzles
	}
	return block{rows: rows, size: size}.draft(), true
}

var errUnclosed = phrase.Error("read.bracket")

func draftsOf(n node) []draft {
	drafts := puzzlesIn(n)
	if last := len(n.items) - 1; n.unclosed && (last < 0 || !n.items[last].unclosed || len(drafts) == 0) && !slices.ContainsFunc(drafts, func(d draft) bool { return d.err == errUnclosed }) {
		drafts = append(drafts, draft{line: n.line, err: errUnclosed})
	}
	return drafts
}

func puzzlesIn(n node) (drafts []draft) {
	if !n.isList {
		if d, ok := findPuzzle(strings.ReplaceAll(n.text, "\n", ""), false); ok {
			d.line = n.line
			return []draft{d}
		}
		return nil
	}
	if slices.ContainsFunc(n.items, func(item node) bool { return item.key != "" }) {
		return puzzlesInObject(n)
	}
	if d, ok := n.asGrid(); ok && !n.spilled {
		if n.unclosed {
			d.err = errUnclosed
		}
		return []draft{d}
	}
	found, byItem := n.found, make([][]draft, len(n.items))
	for i, item := range n.items {
		byItem[i] = draftsOf(item)
		found = found || len(byItem[i]) > 0
	}
	for i, item := range n.items {
		if found && len(byItem[i]) == 0 && !item.found {
			byItem[i] = []draft{notPuzzle(item)}
		}
	}
	return slices.Concat(byItem...)
}

// notPuzzle describes an item that stands where a puzzle should.
func notPuzzle(n node) draft {
	d := draft{err: phrase.Error("read.empty-item")}
	if cells, ok := n.cells(); ok {
		d = draft{cells: cells}
	} else if censusOf(n.text).digits > 0 {
		d = draftOfText(n.text)
	}
	d.line = n.line
	return d
}

func puzzlesInObject(object node) (drafts []draft) {
	byItem, about := make([][]draft, len(object.items)), draft{}
	for i, item := range object.items {
		if about.describe(item); !isAside(item.key) {
			byItem[i] = draftsOf(item)
		}
	}
	drafts = slices.Concat(byItem...)
	for _, name := range puzzleNames {
		at := slices.IndexFunc(object.items, func(item node) bool { return item.key == name })
		if at >= 0 && (len(byItem[at]) > 0 || object.items[at].found) {
			drafts = byItem[at]
			break
		}
		// Under a vaguer name there may be a size or a title.
		if at >= 0 && name == puzzleNames[0] {
			drafts = []draft{notPuzzle(object.items[at])}
			break
		}
	}
	for i := range drafts {
		drafts[i].annotations = drafts[i].annotations.with(about.annotations)
	}
	if len(drafts) == 1 && (about.state != nil || about.marks != nil) {
		drafts[0].state, drafts[0].marks = about.state, about.marks
	}
	if len(drafts) == 1 && object.unclosed {
		drafts[0].err = errUnclosed
	}
	return drafts
}

// describe takes what an object's other keys say about its puzzle.
func (d *draft) describe(item node) {
	switch {
	case item.key == "regions" && len(item.items) > 0:
		labels, ok := item.asGrid()
		if d.annotations.regions = labels.cells; !ok || labels.err != nil {
			d.annotations.err = phrase.Error("read.regions")
		}
	case slices.Contains(annotationNames, item.key):
		d.annotations.set(item.key, item.text)
	case item.key == "entries" && len(item.text) >= 16:
		d.state = draftOfField(item.text).cells
	case item.key == "marks" && strings.Contains(item.text, ","):
		d.marks = strings.Split(item.text, ",")
	}
}
