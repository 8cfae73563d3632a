package cli

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
)

// A place is where an input came from.
type place struct {
	file string // a path, "stdin" or "argument"
	line int    // from 1; for an argument, its position; 0 for the whole file
}

func (p place) String() string {
	if p.line == 0 {
		return p.file
	}
	return fmt.Sprintf("%s:%d", p.file, p.line)
}

// A report gathers what a batch of inputs prints, until it is that batch's turn.
type report struct {
	out        []byte
	messages   []message
	unanswered bool
	refused    bool
}

type message struct {
	offset int // the length of out when it was added
	text   string
}

// Write appends to the results. It never fails.
func (r *report) Write(text []byte) (int, error) {
	r.out = append(r.out, text...)
	return len(text), nil
}

func (r *report) line(text string) { r.out = append(append(r.out, text...), '\n') }

// json appends value as one line. Only a type that JSON cannot hold fails.
func (r *report) json(value any) error {
	encoder := json.NewEncoder(r)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// csv appends one record. A field that a spreadsheet would run as a formula
// gets a leading apostrophe.
func (r *report) csv(fields ...string) error {
	safe := make([]string, len(fields))
	for i, field := range fields {
		if safe[i] = field; field != "" && bytes.IndexByte([]byte("=+-@\t\r"), field[0]) >= 0 {
			safe[i] = "'" + field
		}
	}
	return csv.NewWriter(r).WriteAll([][]string{safe})
}

// note adds the message "file:line: cause".
func (r *report) note(at place, cause any) {
	r.messages = append(r.messages, message{len(r.out), fmt.Sprintf("%v: %v\n", at, cause)})
}

// fail is note for an input that makes the exit code 1.
func (r *report) fail(at place, cause any) {
	r.note(at, cause)
	r.unanswered = true
}

// refuse is note for an input that makes the exit code 2.
func (r *report) refuse(at place, cause any) {
	r.note(at, cause)
	r.refused = true
}

// verdict returns what the command should return for these inputs.
func (r *report) verdict() error {
	switch {
	case r.refused:
		return errRefused
	case r.unanswered:
		return errUnanswered
	}
	return nil
}

// flush prints and forgets the results and messages; the verdict stays. On a
// terminal each message stands beside its result.
func (r *report) flush(a *app) error {
	written := 0
	var messages []byte
	for _, m := range r.messages {
		if !a.stdout.isTerminal {
			messages = append(messages, m.text...)
			continue
		}
		if _, err := a.stdout.Write(r.out[written:m.offset]); err != nil {
			return err
		}
		written = m.offset
		fmt.Fprint(a.stderr, m.text)
	}
	_, err := a.stdout.Write(r.out[written:])
	a.stderr.Write(messages) // nowhere is left to report its failure
	r.out, r.messages = r.out[:0], r.messages[:0]
	return err
}
