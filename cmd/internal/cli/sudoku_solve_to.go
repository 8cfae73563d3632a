package cli

// solve --to. The threads write their parts of one file apart, so each record
// gets a Writer of its own.

import (
	"bytes"
	"errors"

	"github.com/karioki/karioki/sudoku/format"
)

var noSolution = format.Record{Err: errUnanswered}

// writerTo returns a Writer that starts the file or else goes on with it.
func (c *solveCommand) writerTo(r *report, starts bool) *format.Writer {
	w, kept := format.NewWriter(r, c.to), len(r.out)
	if !starts {
		w.Write(noSolution) // a report takes every write
		r.out = r.out[:kept]
	}
	return w
}

func (c *solveCommand) writeRecord(p *puzzle, record format.Record, r *report) error {
	err := c.writerTo(r, p.index == 0 && !c.started.Swap(true)).Write(record)
	if errors.Is(err, format.ErrUnfit) {
		r.fail(p.at, err)
		return nil
	}
	return err
}

// writeStatus puts the status where the format has the word invalid.
func (c *solveCommand) writeStatus(p *puzzle, status string, r *report) error {
	start := len(r.out)
	err := c.writeRecord(p, noSolution, r)
	r.out = append(r.out[:start], bytes.Replace(r.out[start:], []byte("invalid"), []byte(status), 1)...)
	return err
}

// endFile writes nothing without --to.
func (c *solveCommand) endFile() error {
	var r report
	if err := c.writerTo(&r, !c.started.Load()).Close(); err != nil || len(r.out) == 0 {
		return err
	}
	return r.flush(c.app)
}
