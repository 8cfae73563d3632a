package format

// Each line is classed on its own. A whole puzzle is yielded at once (line.go),
// a bracket or a tag hands over to a parser (lists.go, opensudoku.go), a row is
// gathered until it is clear where its grid ends (gather.go), and the rest is
// titles. Every form ends as a draft, whose cells are judged in one place
// (draft.go).

import (
	"bytes"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/karioki/karioki/internal/phrase"
	"github.com/karioki/karioki/sudoku"
)

// Read yields the records of in, in bounded memory. A damaged record comes with
// a nil error and its own Err; so does text with no puzzle in it. An error ends
// the sequence, and its record has only a Line: in failed, is not text, or
// passed a limit.
func Read(in io.Reader, options Options) iter.Seq2[Record, error] {
	return func(yield func(Record, error) bool) {
		r := &reader{Options: options, source: newSource(in), yield: yield}
		if r.Shape != nil {
			r.Size = r.Shape.Size()
		}
		r.source.mayRead = func() bool {
			r.finishIfPaused()
			return !r.stopped
		}
		r.readAll()
	}
}

// Parse reads text that holds exactly one puzzle. The record's Err is returned
// as the error.
func Parse(text string, options Options) (Record, error) {
	only, found := Record{Err: phrase.Error("read.none")}, false
	for record, err := range Read(strings.NewReader(text), options) {
		switch {
		case err != nil:
			record.Err = err
		case found && record.Err == nil:
			record = Record{Line: record.Line, Err: phrase.Error("read.several")}
		}
		only, found = record, true
		if record.Err != nil {
			break
		}
	}
	return only, only.Err
}

type reader struct {
	Options
	source  source
	yield   func(Record, error) bool
	stopped bool

	records   int
	filler    int  // bytes since the last record
	lineCells int  // in the last record, if that was a line; else 0
	lastLine  int  // where that line was
	plain     bool // it was a classic one, and nothing is pending

	table           *table           // set under a header
	nextAnnotations shapeAnnotations // for the next puzzle
	prose           prose
	gatherer
}

// prose tracks lines of words, to tell titles from damaged puzzles.
type prose struct {
	first  int   // the line of the first, or 0
	titled bool  // some came before the first record
	amid   []int // those directly after a puzzle on one line
}

func (r *reader) emit(record Record) {
	r.records++
	r.filler = 0
	r.stopped = r.stopped || !r.yield(record, nil)
}

func (r *reader) reject(line int, err error) { r.emit(Record{Line: line, Err: err}) }

func (r *reader) fail(line int, err error) {
	if !r.stopped {
		r.yield(Record{Line: line}, err)
	}
	r.stopped = true
}

func (r *reader) readAll() {
	for {
		if r.plain {
			r.readPlainLines()
		}
		text, ok := r.nextText()
		if !ok {
			break
		}
		r.readLine(text)
	}
	r.finishGrids()
	if err := r.source.failure(); err != nil {
		line := r.source.line // 0 blames the input as a whole
		if line > 0 {
			line++
		}
		r.fail(line, err)
	}
	if r.records == 0 && r.prose.first != 0 {
		r.reject(r.prose.first, r.notFound())
	}
}

func (r *reader) notFound() error {
	if r.From == Detect {
		return phrase.Error("read.none")
	}
	return phrase.Error("read.none-as", "format", r.From)
}

// nextText returns the next line, or piece of one, as plain text.
func (r *reader) nextText() (string, bool) {
	if r.filler > maxFiller {
		r.fail(r.source.line, errFiller)
	}
	if r.stopped {
		return "", false
	}
	line, ok := r.source.next()
	r.filler += len(line) + 1
	return plainText(line), ok
}

// readPlainLines is the fast path, for classic lines with at most a rating, a
// comment or a solution after them. It leaves any other line untaken.
func (r *reader) readPlainLines() {
	const cells = 81
	var record Record
	for s := &r.source; !r.stopped; {
		if len(s.rest) <= cells {
			if s.err != nil || s.afterCR || lineEnd(s.rest) >= 0 {
				return
			}
			s.fill()
			continue
		}
		length := cells
		if s.rest[cells] != '\n' {
			tail := lineEnd(s.rest[cells:min(len(s.rest), 3*cells)])
			if tail < 0 || tail > 0 && !isPlainTail(s.rest[:cells], s.rest[cells:cells+tail]) {
				return
			}
			length += tail
		}
		if record.Puzzle.UnmarshalText(s.rest[:cells]) != nil {
			return
		}
		s.take(length)
		record.Line, r.lastLine, r.filler = s.line, s.line, 0
		r.stopped = !r.yield(record, nil)
	}
}

func isPlainTail(puzzle, tail []byte) bool {
	if !endsField(rune(tail[0])) || bytes.IndexByte(tail, '=') >= 0 {
		return false
	}
	if len(tail) <= len(puzzle) {
		return true
	}
	// A solution has no two equal neighbours; region labels have many.
	repeats := 0
	for i := 1; i < len(tail); i++ {
		if tail[i] == tail[i-1] || i >= 9 && tail[i] == tail[i-9] {
			repeats++
		}
	}
	return repeats < len(puzzle)/4 && bytes.ContainsAny(puzzle, ".0")
}

func (r *reader) readLine(text string) {
	r.plain = false
	text = strings.TrimLeft(text, ">") // quoted in a reply
	if strings.Contains(text, "#") {
		text = spreadsheetError.ReplaceAllString(text, "error($1)") // or it would start a comment
	}
	trimmed := strings.TrimSpace(text)
	start, isList := listStart(trimmed)
	switch {
	case r.allows(OpenSudoku) && isXML(trimmed):
		r.finishGrids()
		r.readOpenSudoku(trimmed)
	case r.allows(JSON) && isList:
		r.readLists(trimmed[start:])
	case r.source.cut:
		r.finishGrids()
		r.fail(r.source.line, errLongLine)
	case trimmed == "" && !strings.Contains(text, "\t\t\t"):
		r.prose.amid = nil
		r.addBlankLine(text)
	case isComment(trimmed):
		r.addComment()
	case r.From == JSON || r.From == OpenSudoku:
		r.addProse()
	case slices.Contains([]string{placeholder, "none", "multiple", "timeout"}, trimmed):
		r.emitLine(draft{line: r.source.line, err: phrase.Error("read.result", "text", fmt.Sprintf("%q", trimmed))})
	case r.From == Line:
		r.readStrictLine(text)
	case r.readSectionLine(text), r.readAnnotationsLine(trimmed), r.readTableLine(text), r.readPuzzleLine(text), r.readHeader(text), r.readRow(text):
	case censusOf(strings.Join(fieldsOf(text), "")).isLongPuzzle() && !strings.Contains(text, "://"):
		r.emitLine(draft{line: r.source.line, err: phrase.Error("read.stray")})
	default:
		r.endRows()
		r.addProse()
	}
}

func isComment(trimmed string) bool {
	return strings.HasPrefix(trimmed, "#") || strings.HasPrefix(trimmed, "//") || strings.HasPrefix(trimmed, "```")
}

func (r *reader) allows(f Format) bool { return r.From == Detect || r.From == f }

func (r *reader) addProse() { r.addProseAt(r.source.line) }

func (r *reader) addProseAt(line int) {
	const mostAmid = 1000
	if r.prose.first == 0 {
		r.prose.first, r.prose.titled = line, r.records == 0 && r.held == nil
	}
	if r.lineCells != 0 && line == r.lastLine+len(r.prose.amid)+1 && len(r.prose.amid) < mostAmid {
		r.prose.amid = append(r.prose.amid, line)
	}
}

// emitLine yields a puzzle that was on one line. In a list without titles, words
// that stand directly between two puzzles stand in place of a third.
func (r *reader) emitLine(d draft) {
	r.endRows()
	if r.attachRegions(d) {
		return
	}
	r.release()
	for _, line := range r.prose.amid {
		if !r.prose.titled {
			r.reject(line, phrase.Error("read.words"))
		}
	}
	r.prose.amid, r.lastLine = nil, d.line
	d.annotations, r.nextAnnotations = d.annotations.with(r.nextAnnotations), shapeAnnotations{}
	if d.err == nil && r.regionsHaveArrived(d) {
		r.held = &d
		return
	}
	record := r.record(d)
	r.emit(record)
	r.lineCells = max(r.lineCells, 1)
	if record.Err == nil {
		r.lineCells = len(d.cells)
		r.plain = record.Puzzle.Shape() == sudoku.Classic() && (r.table == nil || r.table.isPlain())
	}
}
