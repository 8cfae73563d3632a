package format

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/karioki/karioki/internal/phrase"
	"github.com/karioki/karioki/sudoku"
)

// ErrUnfit is wrapped by the error for a puzzle that a format cannot hold.
var ErrUnfit = errors.New("cannot hold")

// A Writer writes puzzles so that [Read] gives them back. Marks, SDK and JSON
// also keep a player's progress. It is not safe for concurrent use.
type Writer struct {
	out     io.Writer
	format  Format
	started bool
	buffer  []byte
}

// NewWriter returns a Writer that hands out each puzzle in one call of Write.
func NewWriter(out io.Writer, format Format) *Writer { return &Writer{out: out, format: format} }

// Write writes a record's puzzle. For a record with an Err, or one that gets
// [ErrUnfit], it writes the word invalid, so that later records keep their
// places; the Writer can go on.
func (w *Writer) Write(record Record) error {
	if w.format == Detect || w.format > Rows {
		return fmt.Errorf("%v is no format to write", w.format)
	}
	text, unfit := w.appendLead(w.buffer[:0]), w.fit(&record.Puzzle)
	switch bad := record.Err != nil || unfit != nil; {
	case bad && w.format == OpenSudoku:
		text = append(text, "  <!-- invalid -->\n"...)
	case bad && w.format == JSON:
		text = append(text, `{"puzzle":"invalid"}`+"\n"...)
	case bad:
		text = append(text, placeholder+"\n"...)
	case w.format == Line || w.format == CSV:
		text = append(AppendLine(text, record.Puzzle), '\n')
	case w.format == OpenSudoku:
		text = fmt.Appendf(text, "  <game data=\"%s\"/>\n", strings.ReplaceAll(record.Puzzle.String(), ".", "0"))
	case w.format == JSON:
		text = appendJSON(text, record)
	default:
		text = appendGrid(text, record, w.format)
	}
	w.buffer, w.started = text, true
	_, err := w.out.Write(text)
	return cmp.Or(err, unfit)
}

// placeholder stands for a record that was no puzzle.
const placeholder = "invalid"

func (w *Writer) fit(puzzle *sudoku.Grid) error {
	switch {
	case w.format == OpenSudoku && puzzle.Shape() != sudoku.Classic():
		return phrase.Error("refusal.unfit-shape", "format", w.format, phrase.Is, ErrUnfit, "shape", puzzle.Shape())
	case puzzle.HasMarks() && (w.format == Grid || w.format == SDK || w.format == SS || w.format == Rows || w.format == OpenSudoku):
		return phrase.Error("refusal.unfit-marks", "format", w.format, phrase.Is, ErrUnfit)
	}
	return nil
}

// appendLead appends what starts the file, or parts two puzzles.
func (w *Writer) appendLead(text []byte) []byte {
	switch {
	case !w.started && w.format == CSV:
		return append(text, "puzzle\n"...)
	case !w.started && w.format == OpenSudoku:
		return append(text, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>karioki</name>\n"...)
	case w.started && (Grid <= w.format && w.format <= SS || w.format == Rows):
		return append(text, '\n')
	}
	return text
}

// Close ends the file. It does not close the underlying writer.
func (w *Writer) Close() error {
	var text []byte
	if !w.started {
		text = w.appendLead(nil)
	}
	if w.format == OpenSudoku {
		text = append(text, "</opensudoku>\n"...)
	}
	_, err := w.out.Write(text)
	return err
}

// AppendLine appends the puzzle as a line that loses nothing, without a line
// end. For most puzzles that is [sudoku.Grid.String]. With pencil marks it has a
// character for each candidate of each cell, and a shape that its size does not
// tell follows as in " variant=x box=3x2" or " regions=AAB…".
func AppendLine(dst []byte, puzzle sudoku.Grid) []byte {
	dst = appendCells(dst, puzzle)
	if annotations := spellAnnotations(puzzle.Shape()); annotations != "" {
		dst = append(append(dst, ' '), annotations...)
	}
	return dst
}

func appendCells(dst []byte, puzzle sudoku.Grid) []byte {
	if !puzzle.HasMarks() {
		dst, _ = puzzle.AppendText(dst)
		return dst
	}
	for cell := range puzzle.Shape().Cells() {
		marks := puzzle.Marks(cell)
		for i := range puzzle.Shape().Size() {
			if marks.Has(i + 1) {
				dst = append(dst, symbols[i])
			} else {
				dst = append(dst, '.')
			}
		}
	}
	return dst
}

func spellAnnotations(shape *sudoku.Shape) string {
	if shape == sudoku.Classic() {
		return ""
	}
	line, _ := sudoku.EmptyGrid(shape).MarshalText()
	_, annotations, _ := strings.Cut(string(line), " ")
	return annotations
}

func appendJSON(dst []byte, record Record) []byte {
	var object struct {
		Puzzle  string `json:"puzzle"`
		Variant string `json:"variant,omitempty"`
		Box     string `json:"box,omitempty"`
		Regions string `json:"regions,omitempty"`
		Entries string `json:"entries,omitempty"`
		Marks   string `json:"marks,omitempty"`
	}
	object.Puzzle = string(appendCells(nil, record.Puzzle))
	fields := map[string]*string{"variant": &object.Variant, "box": &object.Box, "regions": &object.Regions}
	for annotation := range strings.FieldsSeq(spellAnnotations(record.Puzzle.Shape())) {
		name, value, _ := strings.Cut(annotation, "=")
		*fields[name] = value
	}
	if progress := record.Progress; progress != nil {
		object.Entries, object.Marks = progress.String(), strings.Join(playersNotes(*progress), ",")
	}
	text, _ := json.Marshal(object) // strings cannot fail
	return append(append(dst, text...), '\n')
}

// playersNotes returns the marks of each empty cell, or nil if the grid has none.
func playersNotes(progress sudoku.Grid) []string {
	if !progress.HasMarks() {
		return nil
	}
	cells := make([]string, progress.Shape().Cells())
	for cell := range cells {
		switch marks := progress.Marks(cell); {
		case marks == 0:
			cells[cell] = "()"
		case progress.At(cell) == 0 && marks != progress.Shape().Digits():
			cells[cell] = marks.String()
		}
	}
	return cells
}
