package cli

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"iter"
	"os"
	"slices"
	"sync"
	"unicode/utf8"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/width"

	"github.com/karioki/karioki/queens"
)

// queensFiles is one pass over files of boards or placements.
type queensFiles struct {
	app     *app
	mayWait func(io.Reader) io.Reader // if set, wraps a terminal or a pipe
	read    int64                     // bytes
}

// readQueensFile calls put with each record of a file, or of standard input for
// "-". It is an error if there is none of what it is read for.
func readQueensFile[T queens.Board | queens.Placement](ctx context.Context, files *queensFiles, name, what string,
	records func(io.Reader) iter.Seq2[queens.Record[T], error], put func(queens.Record[T], place) error) error {
	input := files.app.stdin
	if name == "-" {
		name = "stdin"
	} else {
		file, err := os.Open(name)
		if err != nil {
			return fmt.Errorf("%s: %w", name, withoutPath(err))
		}
		defer file.Close()
		input = interruptible(ctx, file)
	}
	if _, isFile := input.(*os.File); !isFile && files.mayWait != nil {
		input = files.mayWait(input)
	}
	counted := readerFunc(func(to []byte) (int, error) {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		n, err := input.Read(to)
		files.read += int64(n)
		return n, err
	})
	found := false
	for record, err := range records(asNarrowUTF8(counted)) {
		at := place{name, record.Line}
		if err != nil {
			return fmt.Errorf("%v: %w", at, withoutPath(err))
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

// asNarrowUTF8 decodes UTF-16 that has a byte order mark, and folds full-width characters.
func asNarrowUTF8(r io.Reader) io.Reader {
	decoded := sync.OnceValues(func() (io.Reader, error) {
		buffered := bufio.NewReader(r)
		first, err := buffered.Peek(1)
		if err != nil || first[0] < utf8.RuneSelf { // the decoder waits for three bytes, and "8\n" is two
			return buffered, err
		}
		return transform.NewReader(buffered, unicode.BOMOverride(transform.Nop)), nil
	})
	return transform.NewReader(readerFunc(func(to []byte) (int, error) {
		text, err := decoded()
		if err != nil {
			return 0, err
		}
		return text.Read(to)
	}), width.Fold)
}

// answerQueens runs answer on all threads, on every record that scan finds in the named files.
func answerQueens[T any](cmd *cobra.Command, a *app, names []string,
	scan func(context.Context, *queensFiles, func(*T) error) error, answer func(context.Context, *T, *report) error) error {
	label := cmd.Name()
	if a.stdinIsTerminal && slices.Contains(names, "-") {
		label = ""
	}
	return pipeline[T]{
		label:    label,
		maxBatch: 32,
		read: func(ctx context.Context, f *feed[T]) error {
			files := &queensFiles{app: a, mayWait: f.flushingBefore}
			if total := totalSize(names); total > 0 {
				f.share = func() float64 { return float64(files.read) / float64(total) }
			}
			return scan(ctx, files, f.put)
		},
		newWorker: oneByOne(answer),
	}.run(cmd.Context(), a)
}
