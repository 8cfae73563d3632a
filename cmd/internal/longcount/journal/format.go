// Package journal keeps the finished units of a long count on disk.
//
// A state directory holds three files. "journal" only grows, a line at a time:
//
//	karioki-journal VERSION N CRC
//	start TIME CRC
//	unit NUMBER VALUE MICROSECONDS TIME HOST CRC
//
// "partial" is replaced whole, and says how far slow units have come:
//
//	part NUMBER STEPS VALUE MICROSECONDS CRC
//
// "lock" is empty, and is locked by the one process that may write.
//
// Each CRC but the header's covers the header's text as well as its own line.
// So a line is good or bad on its own, means nothing in the journal of another
// N or version, and can stand in for a damaged header. docs/long-counts.md
// defines the fields. Users keep these files for good: see testdata.
package journal

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"hash/crc32"
	"io"
	"math/big"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/karioki/karioki/internal/queens/coloursplit"
)

// Version names both the layout of the files and the definition of the units.
const Version = coloursplit.Version

const (
	journalFile = "journal"
	partialFile = "partial"
	lockFile    = "lock"

	magic     = "karioki-journal"
	crcDigits = 8

	// maxValueBits is far above any unit's value, and keeps any sum in 128 bits.
	maxValueBits = 100
)

// A Result is a finished unit.
type Result struct {
	Unit  int
	Value coloursplit.Total
	Took  time.Duration // on one thread
	Host  string        // the machine that counted it
}

// A Part is the first few steps of a unit.
type Part struct {
	Unit, Steps int
	Value       coloursplit.Total
	Took        time.Duration
}

// A seal makes and checks the CRCs of one journal. It is the CRC of the text
// that comes before each line, which for the header is none.
type seal uint32

func headerText(n int) string { return fmt.Sprintf("%s %d %d", magic, Version, n) }

func header(n int) []byte { return seal(0).line(headerText(n)) }

func sealFor(n int) seal { return seal(crc32.ChecksumIEEE([]byte(headerText(n) + " "))) }

func (s seal) crc(text []byte) uint32 { return crc32.Update(uint32(s), crc32.IEEETable, text) }

func (s seal) line(text string) []byte {
	return fmt.Appendf(nil, "%s %08x\n", text, s.crc([]byte(text)))
}

// fields returns the fields of a line before its CRC, or nil if that is wrong.
func (s seal) fields(line []byte) []string {
	end := len(line) - crcDigits - 1
	if end < 1 || line[end] != ' ' {
		return nil
	}
	if crc, err := strconv.ParseUint(string(line[end+1:]), 16, 32); err != nil || uint32(crc) != s.crc(line[:end]) {
		return nil
	}
	return strings.Split(string(line[:end]), " ")
}

func (r Result) text(at time.Time) string {
	return fmt.Sprintf("unit %d %v %d %d %s", r.Unit, r.Value, r.Took.Microseconds(), at.UnixMilli(), PlainHost(r.Host))
}

func parseResult(fields []string) (r Result, at time.Time, ok bool) {
	if len(fields) != 6 || fields[0] != "unit" {
		return r, at, false
	}
	var p parser
	r = Result{p.index(fields[1]), p.value(fields[2]), p.duration(fields[3]), fields[5]}
	at = p.time(fields[4])
	return r, at, !p.failed
}

func startText(at time.Time) string { return fmt.Sprintf("start %d", at.UnixMilli()) }

func parseStart(fields []string) (at time.Time, ok bool) {
	if len(fields) != 2 || fields[0] != "start" {
		return at, false
	}
	var p parser
	at = p.time(fields[1])
	return at, !p.failed
}

func (p Part) text() string {
	return fmt.Sprintf("part %d %d %v %d", p.Unit, p.Steps, p.Value, p.Took.Microseconds())
}

func parsePart(fields []string) (part Part, ok bool) {
	if len(fields) != 5 || fields[0] != "part" {
		return part, false
	}
	var p parser
	part = Part{p.index(fields[1]), p.index(fields[2]), p.value(fields[3]), p.duration(fields[4])}
	return part, !p.failed
}

// A parser reads fields, and remembers if any was bad.
type parser struct{ failed bool }

func (p *parser) number(field string, bits int) int64 {
	number, err := strconv.ParseInt(field, 10, bits)
	p.failed = p.failed || err != nil
	return number
}

func (p *parser) index(field string) int { return int(p.number(field, 32)) }

func (p *parser) time(field string) time.Time { return time.UnixMilli(p.number(field, 64)) }

func (p *parser) duration(field string) time.Duration {
	return time.Duration(p.number(field, 64)) * time.Microsecond
}

func (p *parser) value(field string) coloursplit.Total {
	value, ok := ParseValue(field)
	p.failed = p.failed || !ok
	return value
}

// ParseValue reads a unit's value in decimal.
func ParseValue(text string) (value coloursplit.Total, ok bool) {
	if low, err := strconv.ParseUint(text, 10, 64); err == nil {
		return coloursplit.Total{Low: low}, true
	}
	if len(text) > maxValueBits {
		return value, false
	}
	whole, ok := new(big.Int).SetString(text, 10)
	if !ok || whole.Sign() < 0 || whole.BitLen() > maxValueBits {
		return value, false
	}
	high, low := new(big.Int).DivMod(whole, coloursplit.Total{High: 1}.Big(), new(big.Int))
	return coloursplit.Total{High: high.Uint64(), Low: low.Uint64()}, true
}

// Host returns this machine's name.
func Host() string {
	name, _ := os.Hostname() // it only labels results
	return PlainHost(name)
}

// PlainHost makes any name fit to be one field of a line.
func PlainHost(name string) string {
	name = strings.Map(func(r rune) rune {
		if r <= ' ' || r > '~' {
			return '_'
		}
		return r
	}, name)
	return cmp.Or(name[:min(len(name), 64)], "unknown")
}

// A line is one line of a file, without the spaces, CR or byte order mark that
// an editor may add.
type line struct {
	text   []byte // valid until the next line; only its end, if it is very long
	number int    // from 1
	offset int64  // of its first byte
	ended  bool   // by a newline
}

// eachLine visits the lines until visit returns false.
func eachLine(file io.Reader, visit func(line) bool) error {
	reader := bufio.NewReaderSize(file, 1<<16)
	var next int64
	for number := 1; ; number++ {
		offset := next
		text, err := reader.ReadSlice('\n')
		for err == bufio.ErrBufferFull {
			next += int64(len(text))
			text, err = reader.ReadSlice('\n')
		}
		next += int64(len(text))
		if err != nil && err != io.EOF {
			return err
		}
		text = bytes.TrimSpace(bytes.TrimPrefix(text, []byte("\ufeff")))
		if next == offset || !visit(line{text, number, offset, err == nil}) || err != nil {
			return nil
		}
	}
}
