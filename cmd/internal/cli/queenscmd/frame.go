package queenscmd

import (
	"bytes"
	"context"
	"iter"
	"strconv"

	"github.com/karioki/karioki/cmd/internal/cli/command"
	"github.com/karioki/karioki/queens"
)

// A frame is the text round a solution's columns in one format. A solution can
// be a gigabyte of text, and a list millions of solutions, so their records are
// emitted once, with stand-ins for the columns, and then filled in.
type frame struct{ opening, separator, closing []byte }

// frameOf takes a function that returns the record of a solution.
func frameOf(a *command.App, recordOf func(queens.Placement) any) frame {
	const standIn = queens.MaxN + 1 // no number in a record is as large
	r, twice := a.NewReport(), queens.Placement{standIn - 1, standIn - 1}
	r.EmitLine(recordOf(twice), twice.String())
	parts := bytes.Split(r.Out, strconv.AppendInt(nil, standIn, 10))
	return frame{parts[0], parts[1], parts[2]}
}

func (f frame) append(text []byte, solution queens.Placement) []byte {
	text = append(text, f.opening...)
	start := len(text)
	text, _ = solution.AppendText(text)
	if separator := f.separator[0]; separator != ' ' {
		for i := start; i < len(text); i++ {
			if text[i] == ' ' {
				text[i] = separator
			}
		}
	}
	return append(text, f.closing...)
}

// stream prints a solution a piece at a time.
func (f frame) stream(ctx context.Context, columns iter.Seq[int], r *command.Report) error {
	before := f.opening
	for col := range columns {
		r.Out = strconv.AppendInt(append(r.Out, before...), int64(col)+1, 10)
		before = f.separator
		if len(r.Out) < command.OutputChunk {
			continue
		}
		if err := r.Flush(); err != nil {
			return err
		} else if err := ctx.Err(); err != nil {
			return err
		}
	}
	r.Out = append(r.Out, f.closing...)
	return nil
}
