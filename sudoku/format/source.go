package format

import (
	"bytes"
	"io"
	"iter"
	"unicode/utf8"

	"github.com/karioki/karioki/internal/textin"
)

const readSize = 64 << 10

// A source cuts input into lines. It reads only when it has no whole line left.
type source struct {
	in      *textin.Reader
	buffer  []byte
	rest    []byte // the part of buffer that is not yet taken
	err     error  // what in returned last
	afterCR bool   // so a line feed that comes next ends no line

	line int  // the number of the line last taken
	cut  bool // that line was too long, and only a piece of it was taken

	mayRead func() bool // asked when all that has arrived is taken
}

func newSource(in io.Reader) source {
	return source{in: textin.ReadUnfolded(in, fold), buffer: make([]byte, readSize)}
}

func (s *source) fill() {
	if len(s.rest) > len(s.buffer)/2 && len(s.buffer) <= maxLine {
		s.buffer = make([]byte, 2*len(s.buffer))
	}
	kept := len(s.rest)
	if kept > 0 && &s.rest[0] != &s.buffer[0] {
		copy(s.buffer, s.rest)
	}
	n, err := io.ReadAtLeast(s.in, s.buffer[kept:], 1)
	s.rest, s.err = s.buffer[:kept+n], err
}

func lineEnd(text []byte) int {
	for i, b := range text {
		if b <= '\r' && (b == '\n' || b == '\r') {
			return i
		}
	}
	return -1
}

// next returns the next line, or piece of a long line, until the next call. It
// reports false at the end, or on an error, which [source.failure] then gives.
func (s *source) next() ([]byte, bool) {
	for searched := 0; ; s.fill() {
		if s.afterCR && len(s.rest) > 0 {
			s.rest, s.afterCR = bytes.TrimPrefix(s.rest, []byte("\n")), false
		}
		switch end := lineEnd(s.rest[searched:min(len(s.rest), maxLine+1)]); {
		case end >= 0:
			return s.take(searched + end), true
		case len(s.rest) > maxLine:
			return s.takePiece(), true
		case s.err == io.EOF && len(s.rest) > 0:
			return s.take(len(s.rest)), true
		case s.err != nil:
			return nil, false
		case len(s.rest) == 0 && !s.in.MayHoldText() && s.mayRead != nil && !s.mayRead():
			return nil, false
		}
		searched = len(s.rest)
	}
}

// take returns the first n bytes as a line, and skips its end.
func (s *source) take(n int) []byte {
	line := s.rest[:n]
	if !s.cut {
		s.line++
	}
	s.cut = false
	if n < len(s.rest) {
		if s.rest[n] == '\r' {
			s.afterCR = n+1 == len(s.rest)
			if !s.afterCR && s.rest[n+1] == '\n' {
				n++
			}
		}
		n++
	}
	s.rest = s.rest[n:]
	return line
}

func (s *source) takePiece() []byte {
	n := maxLine
	for n > maxLine-utf8.UTFMax && !utf8.RuneStart(s.rest[n]) {
		n--
	}
	piece := s.rest[:n]
	if !s.cut {
		s.line++
	}
	s.rest, s.cut = s.rest[n:], true
	return piece
}

func (s *source) failure() error {
	if s.err == io.EOF {
		return nil
	}
	return s.err
}

// arrived yields the lines that can be seen without reading.
func (s *source) arrived() iter.Seq[string] {
	return func(yield func(string) bool) {
		for rest := s.rest[:min(len(s.rest), 4<<10)]; len(rest) > 0; {
			end := lineEnd(rest)
			if end < 0 {
				end = len(rest)
			}
			if end > 0 && !yield(plainText(rest[:end])) {
				return
			}
			rest = rest[min(end+1, len(rest)):]
		}
	}
}
