package command

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"

	"github.com/spf13/cobra"
)

// WithoutPath returns the cause alone, for a message that names the file itself.
func WithoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

// ReadSmallFile returns a file of at most limit bytes. Its errors leave out the path.
func ReadSmallFile(ctx context.Context, path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, WithoutPath(err)
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(Interruptible(ctx, file), limit+1))
	if int64(len(content)) > limit {
		return nil, fmt.Errorf("the file is past the limit of %d MiB", limit>>20)
	}
	return content, WithoutPath(err)
}

// TotalSize returns the bytes in the named files, with "-" for standard input,
// or 0 if that cannot be known.
func TotalSize(names []string) (total int64) {
	for _, name := range names {
		info, err := os.Stat(name)
		if name == "-" {
			info, err = os.Stdin.Stat()
		}
		if err != nil {
			continue
		}
		if !info.Mode().IsRegular() {
			return 0
		}
		total += info.Size()
	}
	return total
}

// LabelFor returns the label of a [Pipeline] that reads the named files.
func (a *App) LabelFor(cmd *cobra.Command, names []string) string {
	if a.StdinIsTerminal && slices.Contains(names, "-") {
		return ""
	}
	return cmd.Name()
}

// Interruptible returns a reader whose Read returns when ctx ends. A read from
// a terminal or a pipe cannot itself be cancelled, so it is left behind.
func Interruptible(ctx context.Context, file *os.File) io.Reader {
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
		return file
	}
	return &waitingReader{ctx: ctx, file: file}
}

type waitingReader struct {
	ctx    context.Context
	file   *os.File
	buffer []byte // an abandoned read must not touch the caller's
}

func (r *waitingReader) Read(to []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	if len(r.buffer) < len(to) {
		r.buffer = make([]byte, len(to))
	}
	var n int
	done := make(chan error, 1)
	go func() {
		var err error
		n, err = r.file.Read(r.buffer[:len(to)])
		done <- err
	}()
	select {
	case err := <-done:
		return copy(to, r.buffer[:n]), err
	case <-r.ctx.Done():
		return 0, r.ctx.Err()
	}
}
