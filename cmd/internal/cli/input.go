package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/karioki/karioki/sudoku"
	"github.com/karioki/karioki/sudoku/format"
)

// A puzzle is one record of the input.
type puzzle struct {
	grid     sudoku.Grid
	progress *sudoku.Grid // the player's position, if the input keeps it apart
	at       place
	index    int   // among all records of the run, from 0
	err      error // why the record is invalid; grid is then the zero Grid
}

// puzzleInput reads the puzzles of a command from files, arguments and
// standard input.
type puzzleInput struct {
	app   *app
	flags inputFlags
}

// newPuzzleInput adds the flags that say how to read puzzles to cmd, and sets
// its PreRunE to check them.
func newPuzzleInput(a *app, cmd *cobra.Command) *puzzleInput {
	in := &puzzleInput{app: a}
	in.flags.addTo(cmd)
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) error { return in.flags.check(cmd.Context()) }
	return in
}

// answerEach runs answer on every record, invalid ones too, on all threads.
func (in *puzzleInput) answerEach(cmd *cobra.Command, args []string, answer func(context.Context, *puzzle, *report) error) error {
	return in.answerBatches(cmd, args, 32, oneByOne(answer))
}

// answerBatches is answerEach for a command that gains from many at once.
func (in *puzzleInput) answerBatches(cmd *cobra.Command, args []string, maxBatch int, newWorker func() worker[puzzle]) error {
	label := cmd.Name()
	if in.app.stdinIsTerminal && (len(args) == 0 || slices.Contains(args, "-")) {
		label = ""
	}
	return pipeline[puzzle]{
		label:     label,
		maxBatch:  maxBatch,
		newWorker: newWorker,
		read: func(ctx context.Context, f *feed[puzzle]) error {
			scan := &inputScan{put: f.put, mayWait: f.flushingBefore}
			f.share = scan.share
			return in.scan(ctx, args, scan)
		},
	}.run(cmd.Context(), in.app)
}

// each calls visit with every record in order, on the calling goroutine.
func (in *puzzleInput) each(ctx context.Context, args []string, visit func(*puzzle) error) error {
	return in.scan(ctx, args, &inputScan{put: visit, mayWait: func(r io.Reader) io.Reader { return r }})
}

// An inputScan is one pass over the input.
type inputScan struct {
	put     func(*puzzle) error
	mayWait func(io.Reader) io.Reader // wraps a terminal or a pipe
	options format.Options
	current puzzle

	total, finished int64 // bytes of all files, or 0 if unknown; and of those done
	bytes, lines    int64 // read of the current file
}

// share goes by the current line, since reading runs a buffer ahead of it.
func (s *inputScan) share() float64 {
	if s.total == 0 {
		return 0
	}
	used := min(1, float64(s.current.at.line)/float64(s.lines+1))
	return (float64(s.finished) + used*float64(s.bytes)) / float64(s.total)
}

func (in *puzzleInput) scan(ctx context.Context, args []string, s *inputScan) error {
	if len(args) == 0 {
		args = []string{"-"}
	}
	s.total, s.options = totalSize(args), in.flags.options
	for i, arg := range args {
		if err := in.scanArgument(ctx, i+1, arg, s); err != nil {
			return err
		}
	}
	return nil
}

func totalSize(args []string) (total int64) {
	for _, arg := range args {
		info, err := os.Stat(arg)
		if arg == "-" {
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

func (in *puzzleInput) scanArgument(ctx context.Context, position int, arg string, s *inputScan) error {
	if arg == "-" {
		return s.readFile("stdin", in.app.stdin)
	}
	file, err := os.Open(arg)
	if err == nil {
		defer file.Close()
		return s.readFile(arg, interruptible(ctx, file))
	}
	if errors.Is(err, fs.ErrPermission) || !looksLikePuzzle(arg) {
		return fmt.Errorf("%s: %w", arg, withoutPath(err))
	}
	return s.read(strings.NewReader(arg), s.options, func(int) place { return place{"argument", position} })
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
		r, options.Paused = s.mayWait(waiting), waiting.paused
	}
	s.finished, s.bytes, s.lines = s.finished+s.bytes, 0, 0
	counted := readerFunc(func(to []byte) (int, error) {
		n, err := r.Read(to)
		s.bytes, s.lines = s.bytes+int64(n), s.lines+int64(bytes.Count(to[:n], []byte("\n")))
		return n, err
	})
	return s.read(counted, options, func(line int) place { return place{name, line} })
}

func (s *inputScan) read(r io.Reader, options format.Options, placeOf func(line int) place) error {
	p := &s.current
	for record, err := range format.Read(r, options) {
		if err != nil {
			return fmt.Errorf("%v: %w", placeOf(record.Line), withoutPath(err))
		}
		p.grid, p.progress, p.at, p.err = record.Puzzle, record.Progress, placeOf(record.Line), record.Err
		if err := s.put(p); err != nil {
			return err
		}
		p.index++
	}
	return nil
}
