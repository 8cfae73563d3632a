// Package queensio is the input and the results that the queens commands share.
package queensio

import (
	"context"
	"fmt"
	"io"
	"iter"
	"os"

	"github.com/spf13/cobra"

	"github.com/karioki/karioki/cmd/internal/cli/command"
	"github.com/karioki/karioki/queens"
)

// Files is one pass over files of boards or placements.
type Files struct {
	*command.App
	beforeWait func() error // if set, is called before each read of a terminal or a pipe
	read       int64        // bytes
}

// ReadFile calls put with each record of a file, or of standard input for "-".
// It is an error if there is none of what it is read for.
func ReadFile[T queens.Board | queens.Placement](ctx context.Context, files *Files, name, what string,
	records func(io.Reader) iter.Seq2[queens.Record[T], error], put func(queens.Record[T], command.Place) error) error {
	input := files.Stdin
	if name == "-" {
		name = "stdin"
	} else {
		file, err := os.Open(name)
		if err != nil {
			return fmt.Errorf("%s: %w", name, command.WithoutPath(err))
		}
		defer file.Close()
		input = command.Interruptible(ctx, file)
	}
	if _, isFile := input.(*os.File); !isFile && files.beforeWait != nil {
		input = command.Before(files.beforeWait, input)
	}
	counted := command.ReaderFunc(func(to []byte) (int, error) {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		n, err := input.Read(to)
		files.read += int64(n)
		return n, err
	})
	found := false
	for record, err := range records(counted) {
		at := command.Place{File: name, Line: record.Line}
		if err != nil {
			return fmt.Errorf("%v: %w", at, command.WithoutPath(err))
		}
		if err := put(record, at); err != nil {
			return err
		}
		found = true
	}
	if !found {
		return fmt.Errorf("%s: there is no %s", name, what)
	}
	return nil
}

// AnswerEach runs answer on all threads, on every record that scan finds in the named files.
func AnswerEach[T any](cmd *cobra.Command, a *command.App, names []string,
	scan func(context.Context, *Files, func(*T) error) error, answer func(context.Context, *T, *command.Report) error) error {
	return command.Pipeline[T]{
		Label:    a.LabelFor(cmd, names),
		MaxBatch: command.SmallBatch,
		Read: func(ctx context.Context, f *command.Feed[T]) error {
			files := &Files{App: a, beforeWait: f.Flush}
			if total := command.TotalSize(names); total > 0 {
				f.Share = func() float64 { return float64(files.read) / float64(total) }
			}
			return scan(ctx, files, f.Put)
		},
		NewWorker: command.OneByOne(answer),
	}.Run(cmd.Context(), a)
}
