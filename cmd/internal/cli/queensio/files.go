// Package queensio is the input and the results that the queens commands share.
package queensio

import (
	"context"
	"fmt"
	"io"
	"iter"

	"github.com/karioki/karioki/cmd/internal/cli/command"
	"github.com/karioki/karioki/queens"
)

// ReadFile calls put with each record of a file, or of standard input for "-".
// It is an error if there is none of what it is read for.
func ReadFile[T queens.Board | queens.Placement](ctx context.Context, files *command.Files, name, what string,
	records func(io.Reader) iter.Seq2[queens.Record[T], error], put func(queens.Record[T], command.Place) error) error {
	closeFile, err := files.Open(ctx, name)
	if err != nil {
		return err
	}
	defer closeFile()
	found := false
	for record, err := range records(files) {
		if err != nil {
			return fmt.Errorf("%v: %w", files.At(record.Line), err)
		}
		if err := put(record, files.At(record.Line)); err != nil {
			return err
		}
		found = true
	}
	if !found {
		return fmt.Errorf("%v: there is no %s", files.At(0), what)
	}
	return nil
}
