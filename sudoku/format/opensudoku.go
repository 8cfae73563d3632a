package format

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/karioki/karioki/internal/phrase"
	"github.com/karioki/karioki/sudoku"
)

func isXML(trimmed string) bool {
	return strings.HasPrefix(trimmed, "<?xml") || strings.HasPrefix(trimmed, "<opensudoku") || strings.HasPrefix(trimmed, "<game ")
}

// An xmlText feeds the rest of the input to a decoder, a byte at a time so that
// the decoder holds nothing back.
type xmlText struct {
	r       *reader
	line    string
	at      int
	inToken int // bytes since the last token
}

func (x *xmlText) ReadByte() (byte, error) {
	for x.at == len(x.line) {
		text, ok := x.r.nextText()
		if !ok {
			return 0, io.EOF
		}
		x.start(text)
	}
	if x.inToken++; x.inToken > maxRecord {
		return 0, errLongRecord
	}
	x.at++
	return x.line[x.at-1], nil
}

func (x *xmlText) start(text string) {
	if x.line, x.at = text, 0; !x.r.source.cut {
		x.line += "\n"
	}
}

func (x *xmlText) Read(to []byte) (n int, err error) {
	if to[0], err = x.ReadByte(); err != nil {
		return 0, err
	}
	return 1, nil
}

func (x *xmlText) newDecoder() *xml.Decoder {
	decoder := xml.NewDecoder(x)
	decoder.Strict = false
	decoder.CharsetReader = func(_ string, in io.Reader) (io.Reader, error) { return in, nil } // decoded already
	return decoder
}

// readOpenSudoku reads to the end of the root element.
func (r *reader) readOpenSudoku(first string) {
	r.addProse()
	text := &xmlText{r: r}
	text.start(first)
	decoder := text.newDecoder()
	for depth := 0; !r.stopped; text.inToken = 0 {
		line := r.source.line
		token, err := decoder.RawToken()
		switch {
		case errors.Is(err, ErrLimit):
			r.fail(line, err)
		case err == io.EOF && depth > 0 && r.source.failure() == nil:
			r.reject(line, phrase.Error("read.xml-cut"))
			return
		case err == io.EOF:
			return
		case err != nil:
			if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
				err = errors.New(syntax.Msg)
			}
			r.reject(line, phrase.Error("read.xml", "cause", fmt.Sprintf("%.100v", err)))
			if text.at > 0 && text.line[text.at-1] == '<' && text.inToken > 1 {
				text.at-- // it starts the next tag
			}
			decoder = text.newDecoder()
		}
		switch tag := token.(type) {
		case xml.StartElement:
			if tag.Name.Local == "game" {
				d := draftOfGame(tag.Attr)
				d.line = line
				r.emit(r.record(d))
			} else if depth++; depth > maxNesting {
				r.fail(line, errDeep)
			}
		case xml.EndElement:
			if tag.Name.Local != "game" {
				depth = max(depth-1, 0)
			}
			if depth == 0 && !r.source.cut && strings.TrimSpace(text.line[text.at:]) == "" {
				return
			}
		}
	}
}

// draftOfGame reads 81 digits, or a game in progress:
//
//	version: 3
//	digit|marks|editable|digit|marks|editable|…
//
// Marks are a list in version 1, and later a number with bit d-1 for digit d.
// Versions 4 and 5 put more fields before editable.
func draftOfGame(attributes []xml.Attr) (d draft) {
	data := ""
	for _, attribute := range attributes {
		if attribute.Name.Local == "data" {
			data = strings.TrimSpace(attribute.Value)
		}
	}
	words := strings.Fields(data)
	if len(words) != 3 || words[0] != "version:" {
		return draftOfField(data)
	}
	perCell := map[string]int{"1": 3, "2": 3, "3": 3, "4": 4, "5": 5}[words[1]]
	fields := strings.FieldsFunc(words[2], func(r rune) bool { return r == '|' })
	if perCell == 0 || len(fields) != 81*perCell {
		return draft{err: phrase.Error("read.saved-game", "version", fmt.Sprintf("%.10s", words[1]), "count", len(fields))}
	}
	for ; len(fields) > 0; fields = fields[perCell:] {
		given, marks := fields[0], strings.NewReplacer(",", "", "-", "").Replace(fields[1])
		if fields[perCell-1] == "1" {
			given = "0"
		}
		if set, err := strconv.ParseUint(marks, 10, 16); err == nil && words[1] != "1" {
			marks = sudoku.Digits(set).String()
		}
		d.cells, d.state, d.marks = append(d.cells, given), append(d.state, fields[0]), append(d.marks, marks)
	}
	return d
}
