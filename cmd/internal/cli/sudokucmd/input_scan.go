package sudokucmd

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/karioki/karioki/cmd/internal/cli/command"
	"github.com/karioki/karioki/sudoku/format"
)

// An inputScan is one pass over the input.
type inputScan struct {
	put        func(*puzzle) error
	beforeWait func() error // is called before each read of a terminal or a pipe
	options    format.Options
	current    puzzle

	total, finished int64 // bytes of all files, or 0 if unknown; and of those done
	bytes, lines    int64 // read of the current file
}

// share goes by the current line, since reading runs a buffer ahead of it.
func (s *inputScan) share() float64 {
	if s.total == 0 {
		return 0
	}
	used := min(1, float64(s.current.at.Line)/float64(s.lines+1))
	return (float64(s.finished) + used*float64(s.bytes)) / float64(s.total)
}

func (in *input) scan(ctx context.Context, args []string, s *inputScan) error {
	args = orStdin(args)
	s.total, s.options = command.TotalSize(args), in.options
	for i, arg := range args {
		if err := in.scanArgument(ctx, i+1, arg, s); err != nil {
			return err
		}
	}
	return nil
}

func (in *input) scanArgument(ctx context.Context, position int, arg string, s *inputScan) error {
	if arg == "-" {
		return s.readFile("stdin", in.Stdin)
	}
	file, err := os.Open(arg)
	if err == nil {
		defer file.Close()
		return s.readFile(arg, command.Interruptible(ctx, file))
	}
	if errors.Is(err, fs.ErrPermission) || !looksLikePuzzle(arg) {
		return fmt.Errorf("%s: %w", arg, command.WithoutPath(err))
	}
	return s.read(strings.NewReader(arg), s.options, func(int) command.Place { return command.Argument(position) })
}

// looksLikePuzzle tells a mistyped puzzle from a mistyped file name.
func looksLikePuzzle(arg string) bool {
	if strings.Contains(arg, "://") || strings.Contains(arg, "\n") || strings.HasPrefix(arg, "[[") {
		return true
	}
	cells, letters := 0, 0
	for _, symbol := range arg {
		if strings.ContainsRune(".0123456789_*．０１２３４５６７８９", symbol) {
			cells++
		} else if 'a' <= symbol && symbol <= 'z' && symbol != 'x' {
			letters++
		}
	}
	if letters > 0 && (cells < 30 || strings.ContainsAny(arg, `/\`) && cells < 81) {
		return cells >= 14 && letters == 1 || strings.Contains(arg, "=") && cells >= 16
	}
	return cells >= 4 && len(arg) >= 14
}

func (s *inputScan) readFile(name string, r io.Reader) error {
	options := s.options
	if _, isFile := r.(*os.File); !isFile {
		waiting := &pausingReader{in: r}
		r, options.Paused = command.Before(s.beforeWait, waiting), waiting.paused
	}
	s.finished, s.bytes, s.lines = s.finished+s.bytes, 0, 0
	counted := command.ReaderFunc(func(to []byte) (int, error) {
		n, err := r.Read(to)
		s.bytes, s.lines = s.bytes+int64(n), s.lines+int64(bytes.Count(to[:n], []byte("\n")))
		return n, err
	})
	return s.read(counted, options, func(line int) command.Place { return command.Place{File: name, Line: line} })
}

func (s *inputScan) read(r io.Reader, options format.Options, placeOf func(line int) command.Place) error {
	p := &s.current
	for record, err := range format.Read(r, options) {
		if err != nil {
			return fmt.Errorf("%v: %w", placeOf(record.Line), command.WithoutPath(err))
		}
		p.grid, p.progress, p.at, p.err = record.Puzzle, record.Progress, placeOf(record.Line), record.Err
		if err := s.put(p); err != nil {
			return err
		}
		p.index++
	}
	return nil
}
