package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/karioki/karioki/sudoku/format"
)

func init() { register("sudoku", newSudokuConvertCommand) }

func newSudokuConvertCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "convert [FILE | PUZZLE | -]...",
		Short: "Write puzzles in another format",
		Long: `Write puzzles in another format, by default one a line.

` + inputHelp + `

A record that cannot be read, or that the format cannot hold, is written as
invalid. Only marks, sdk and json keep a player's entries.`,
		Example: `  karioki sudoku convert saved.sdk
  karioki sudoku convert --to opensudoku puzzles.txt > puzzles.opensudoku`,
	}
	input := newPuzzleInput(a, cmd)
	to := cmd.Flags().String("to", "line", strings.Join(formatNames(), ", "))
	completeFrom(cmd, "to", formatNames()...)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if cmd.Flags().Changed("format") && !cmd.Flags().Changed("to") {
			*to = a.format
		}
		target, err := targetFormat(*to)
		if err != nil {
			return err
		}
		c := &converter{app: a}
		c.writer = format.NewWriter(&c.report, target)
		err = input.scan(cmd.Context(), args, &inputScan{
			put:     func(p *puzzle) error { return cmp.Or(cmd.Context().Err(), c.convert(p)) },
			mayWait: c.flushingBefore,
		})
		return cmp.Or(err, c.writer.Close(), c.report.flush(a), c.report.verdict())
	}
	return cmd
}

func targetFormat(name string) (format.Format, error) {
	target, err := format.Named(name)
	if err != nil || target == format.Detect {
		return target, fmt.Errorf("--to %q: expected one of %s", name, strings.Join(formatNames(), ", "))
	}
	return target, nil
}

// A converter works on one thread: writing costs less than handing over would.
type converter struct {
	app    *app
	writer *format.Writer
	report report
}

func (c *converter) convert(p *puzzle) error {
	err := c.writer.Write(format.Record{Puzzle: p.grid, Progress: p.progress, Err: p.err})
	if err != nil && !errors.Is(err, format.ErrUnfit) {
		return err
	}
	if err = cmp.Or(p.err, err); err != nil {
		c.report.fail(p.at, err)
	}
	if len(c.report.out) > outputChunk {
		return c.report.flush(c.app)
	}
	return nil
}

func (c *converter) flushingBefore(r io.Reader) io.Reader {
	return readerFunc(func(to []byte) (int, error) {
		if err := c.report.flush(c.app); err != nil {
			return 0, err
		}
		return r.Read(to)
	})
}
