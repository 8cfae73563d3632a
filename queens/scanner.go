package queens

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"unicode/utf8"

	"github.com/karioki/karioki/internal/textin"
)

// end stands for the end of the input, in place of a byte.
const end = -1

// A scanner reads text a byte at a time, since one line can be a gigabyte. It
// takes LF, CRLF and CR as line ends, and waits for no input before it must.
type scanner struct {
	input   *bufio.Reader
	window  []byte // what input holds, up to any zero byte
	used    int    // of window
	line    int
	afterCR bool
	err     error
}

func newScanner(r io.Reader) *scanner {
	return &scanner{input: bufio.NewReader(textin.Read(r)), line: 1}
}

func (s *scanner) peek() int {
	if s.used < len(s.window) {
		return int(s.window[s.used])
	}
	return s.refill(1)
}

// refill drops what has been used, waits for that many bytes, and peeks.
func (s *scanner) refill(size int) int {
	if s.err == nil {
		s.input.Discard(s.used)
		_, s.err = s.input.Peek(size)
		s.window, _ = s.input.Peek(s.input.Buffered())
		s.used = 0
		if zero := bytes.IndexByte(s.window, 0); zero >= 0 {
			s.window, s.err = s.window[:zero], errors.New("a zero byte: this is not UTF-8 text")
		}
	}
	if s.used == len(s.window) {
		return end
	}
	return int(s.window[s.used])
}

// failure returns what cut the input short, once the scanner has come to it.
func (s *scanner) failure() error {
	if s.err == io.EOF || s.used < len(s.window) {
		return nil
	}
	return s.err
}

// character returns the character that peek starts.
func (s *scanner) character() rune {
	for s.err == nil && !utf8.FullRune(s.window[s.used:]) {
		s.refill(len(s.window) - s.used + 1)
	}
	r, _ := utf8.DecodeRune(s.window[s.used:])
	return r
}

// skipBlanks skips spaces, and the LF of a CRLF, and peeks.
func (s *scanner) skipBlanks() int {
	for {
		c := s.peek()
		isBlank := c == ' ' || c == '\t' || c == '\n' && s.afterCR
		s.afterCR = false
		if !isBlank {
			return c
		}
		s.used++
	}
}

// number reads digits, but no more once their value is above most.
func (s *scanner) number(most int) (value int) {
	for isDigit(s.peek()) && value <= most {
		window, used := s.window, s.used // in registers
		for ; used < len(window) && isDigit(int(window[used])) && value <= most; used++ {
			value = 10*value + int(window[used]-'0')
		}
		s.used = used
	}
	return value
}

// finishLine skips the rest of the line.
func (s *scanner) finishLine() {
	for !endsLine(s.peek()) {
		s.used++
	}
	if c := s.peek(); c != end {
		s.afterCR = c == '\r'
		s.used++
		s.line++
	}
}

func isDigit(c int) bool     { return '0' <= c && c <= '9' }
func endsLine(c int) bool    { return c == '\n' || c == '\r' || c == end }
func endsContent(c int) bool { return c == '#' || endsLine(c) }
