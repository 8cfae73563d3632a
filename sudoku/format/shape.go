package format

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/karioki/karioki/internal/phrase"
	"github.com/karioki/karioki/sudoku"
)

// shapeAnnotations are what the input says of a puzzle's shape, as in
// "variant=x box=3x2 regions=AAB…".
type shapeAnnotations struct {
	diagonal bool
	box      *sudoku.Shape
	regions  []string
	marks    string // as [sudoku.Grid.MarshalText] writes them
	err      error
}

var (
	annotationNames   = []string{"variant", "box", "regions"}
	annotationPattern = regexp.MustCompile(`\b(variant|box|regions|marks)=([^\s,;&"|]*)`)
)

// cutAnnotations returns the text without its annotations.
func cutAnnotations(text string) (string, shapeAnnotations) {
	var annotations shapeAnnotations
	if !strings.Contains(text, "=") {
		return text, annotations
	}
	for _, match := range annotationPattern.FindAllStringSubmatch(text, -1) {
		annotations.set(match[1], match[2])
	}
	return annotationPattern.ReplaceAllString(text, ""), annotations
}

func (n *shapeAnnotations) set(name, value string) {
	var err error
	switch lower := strings.ToLower(value); {
	case value == "":
	case name == "regions":
		n.regions = labelsOf(value)
	case name == "marks":
		n.marks = value
	case name == "box":
		var rows, columns int
		_, err = fmt.Sscanf(lower+"\n", "%dx%d\n", &rows, &columns)
		if err != nil {
			err = phrase.Error("grid.box-annotation", "text", phrase.Quote(value, 20))
		} else {
			n.box, err = sudoku.BoxShape(rows, columns)
		}
	case lower == "x" || lower == "diagonal":
		n.diagonal = true
	case !slices.Contains([]string{"classic", "standard", "jigsaw"}, lower):
		err = phrase.Error("read.variant", "text", phrase.Quote(value, 20))
	}
	n.err = cmp.Or(n.err, err)
}

func (n shapeAnnotations) with(other shapeAnnotations) shapeAnnotations {
	if n.regions == nil {
		n.regions = other.regions
	}
	return shapeAnnotations{n.diagonal || other.diagonal, cmp.Or(n.box, other.box), n.regions, cmp.Or(n.marks, other.marks), cmp.Or(n.err, other.err)}
}

func (r *reader) shapeOf(d draft) (*sudoku.Shape, error) {
	size := sizeFor(len(d.cells))
	shape, err := d.annotations.box, error(nil)
	switch {
	case size == 0 || r.Size != 0 && size != r.Size:
		return nil, r.wrongCount(len(d.cells))
	case d.annotations.regions != nil && len(d.annotations.regions) != len(d.cells):
		return nil, phrase.Error("read.labels", "count", len(d.annotations.regions), "expected", len(d.cells))
	case d.annotations.regions != nil:
		shape, err = jigsawOf(d.annotations.regions)
	case shape != nil:
	case r.Shape != nil:
		shape = r.Shape
	case d.boxWidth < 0:
		err = phrase.Error("read.walls")
	case d.boxWidth > 0:
		shape, err = sudoku.BoxShape(size/d.boxWidth, d.boxWidth)
	case d.rowLines == nil && size != 9 && isCutShort(d.cells, size):
		err = r.wrongCount(len(d.cells))
	default:
		shape, err = sudoku.UsualShape(size)
	}
	switch {
	case err != nil:
		return nil, err
	case shape.Size() != size:
		return nil, phrase.Error("read.box-cells", "count", len(d.cells), "expected", shape.Cells())
	case r.Shape != nil && !shape.WithDiagonals().Equal(r.Shape.WithDiagonals()):
		return nil, phrase.Error("read.other-shape", "shape", shape)
	case r.Diagonal || d.annotations.diagonal || r.Shape != nil && r.Shape.HasDiagonals():
		return shape.WithDiagonals(), nil
	}
	return shape, nil
}

// isCutShort reports whether a line is likelier part of a 9×9 than a small grid.
func isCutShort(cells []string, size int) bool {
	return 4 < size && size < 9 && slices.ContainsFunc(cells, func(cell string) bool {
		return len(cell) == 1 && size < cellValue(cell) && cellValue(cell) <= 9
	})
}

// wrongCount guesses which number of cells was meant.
func (r *reader) wrongCount(cells int) error {
	expected := 81
	for _, usual := range []int{16, 36, 144, 256, 625, 729, r.lineCells} {
		if usual != cells && max(usual-cells, cells-usual) <= 2+usual/16 && (usual > 81 || r.lineCells != 81) {
			expected = usual
		}
	}
	return phrase.Error("grid.cells", "count", cells, "expected", cmp.Or(r.Size*r.Size, expected))
}

// looksLikeRegions tells labels from digits: most cells are like a neighbour,
// which in a puzzle only blanks are.
func looksLikeRegions(cells []string) bool {
	size, alike := sizeFor(len(cells)), 0
	if size == 0 {
		return false
	}
	for i, cell := range cells {
		if cell == "0" {
			continue
		}
		if isBlank(cell) || isRareBlank(cell) && size < 24 || len(cell) > 1+size/10 || cell[0] == '(' {
			return false
		}
		if i%size > 0 && cell == cells[i-1] {
			alike++
		}
		if i >= size && cell == cells[i-size] {
			alike++
		}
	}
	return 2*alike >= len(cells) && len(slices.Compact(slices.Sorted(slices.Values(cells)))) >= size-1
}

// labelsOf cuts text into labels: its words if they fill a grid, else its characters.
func labelsOf(text string) []string {
	words := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t\n,;|+-=/[]\"", r) })
	isLong := func(word string) bool { return len(word) > 2 }
	if sizeFor(len(words)) != 0 && !slices.ContainsFunc(words, isLong) {
		return words
	}
	return strings.Split(strings.Join(words, ""), "")
}

func jigsawOf(labels []string) (*sudoku.Shape, error) {
	numbers := make([]int, len(labels))
	for cell, label := range labels[:min(len(labels), maxCells)] { // more are refused anyway
		numbers[cell] = slices.Index(labels, label)
	}
	return sudoku.JigsawShape(numbers)
}

// ParseRegions returns the jigsaw shape that text describes, as a line or a grid
// with a label for each cell. Cells with equal labels form a region.
func ParseRegions(text string) (*sudoku.Shape, error) {
	if len(text) > maxRecord {
		return nil, errLongRecord
	}
	s := newSource(strings.NewReader(text))
	var labels strings.Builder
	for line, ok := s.next(); ok; line, ok = s.next() {
		if labels.Len() > maxRecord || s.line > maxRecord {
			return nil, errLongRecord
		}
		if text := strings.TrimSpace(plainText(line)); !isComment(text) && !strings.HasSuffix(text, ":") {
			labels.WriteString(text + "\n")
		}
	}
	if err := s.failure(); err != nil {
		return nil, err
	}
	return jigsawOf(labelsOf(labels.String()))
}

// readAnnotationsLine takes a line of nothing but annotations. It belongs to the grid that
// it directly follows, or else to the next puzzle.
func (r *reader) readAnnotationsLine(trimmed string) bool {
	rest, annotations := cutAnnotations(trimmed)
	if strings.TrimSpace(rest) != "" || trimmed == "" {
		return false
	}
	follows := len(r.rows) > 0 && r.gap < blankGap
	r.endRows()
	if follows && r.held != nil {
		r.held.annotations = r.held.annotations.with(annotations)
	} else if !follows {
		r.release()
		r.nextAnnotations = r.nextAnnotations.with(annotations)
	}
	return true
}

// attachRegions gives the held puzzle its regions, if d holds them.
func (r *reader) attachRegions(d draft) bool {
	if r.held == nil || r.held.annotations.regions != nil || len(d.cells) != len(r.held.cells) || !looksLikeRegions(d.cells) {
		return false
	}
	r.held.annotations.regions = d.cells
	return true
}

// regionsHaveArrived reports whether the line after a puzzle's holds its
// regions. It does not wait for that line.
func (r *reader) regionsHaveArrived(d draft) bool {
	for next := range r.source.arrived() {
		return d.annotations.regions == nil && len(next) >= len(d.cells) && len(labelsOf(next)) == len(d.cells) && looksLikeRegions(labelsOf(next))
	}
	return false
}
