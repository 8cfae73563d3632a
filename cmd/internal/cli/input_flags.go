package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/karioki/karioki/sudoku"
	"github.com/karioki/karioki/sudoku/format"
)

const inputHelp = `Puzzles may be lines, drawn grids, pencil marks, CSV, Markdown, JSON, links or
other programs' files, from 4x4 to 25x25. The form is told from the content.`

// inputFlags say how to read puzzles.
type inputFlags struct {
	from, shape, box, variant, regions string

	options format.Options // set by check
}

func formatNames() (names []string) {
	for f := format.Line; f <= format.Rows; f++ {
		names = append(names, f.String())
	}
	return names
}

func (f *inputFlags) addTo(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.from, "from", "", "the input's format, if in doubt: "+strings.Join(formatNames(), ", "))
	flags.StringVar(&f.shape, "shape", "", "the size of every puzzle, such as 6x6 (default: by the number of cells)")
	flags.StringVar(&f.box, "box", "", "a box's rows by columns, such as 3x2 (default: no higher than wide)")
	flags.StringVar(&f.variant, "variant", "", "x, if both long diagonals hold each digit once")
	flags.StringVar(&f.regions, "regions", "", "a jigsaw's regions: a label for each cell, or a file of them")
	completeFrom(cmd, "from", formatNames()...)
	completeFrom(cmd, "shape", "4x4", "6x6", "8x8", "9x9", "12x12", "16x16", "25x25")
	completeFrom(cmd, "variant", "classic", "x")
}

func (f *inputFlags) check(ctx context.Context) error {
	for _, flag := range []struct {
		name, value string
		apply       func(value string) error
	}{
		{"from", f.from, f.setFrom},
		{"variant", f.variant, f.setVariant},
		{"shape", f.shape, f.setSize},
		{"box", f.box, f.setBox},
		{"regions", f.regions, func(value string) error { return f.setRegions(ctx, value) }},
	} {
		if flag.value == "" {
			continue
		}
		if err := flag.apply(flag.value); err != nil {
			return fmt.Errorf("--%s %.100q: %w", flag.name, flag.value, err)
		}
	}
	return nil
}

func (f *inputFlags) setFrom(name string) (err error) {
	if f.options.From, err = format.Named(name); err != nil {
		return errors.New("expected one of " + strings.Join(formatNames(), ", "))
	}
	return nil
}

func (f *inputFlags) setVariant(name string) error {
	switch strings.ToLower(name) {
	case "x", "diagonal":
		f.options.Diagonal = true
	case "classic":
	default:
		return errors.New("expected x or classic; a jigsaw takes --regions")
	}
	return nil
}

// rowsByColumns reads "2x3", and "9" as 9x9. Both are 0 for anything else.
func rowsByColumns(text string) (rows, columns int) {
	before, after, found := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(text), "x")
	if !found {
		after = before
	}
	rows, rowsErr := strconv.Atoi(before)
	columns, columnsErr := strconv.Atoi(after)
	if rowsErr != nil || columnsErr != nil {
		return 0, 0
	}
	return rows, columns
}

func (f *inputFlags) setSize(text string) error {
	rows, columns := rowsByColumns(text)
	if rows != columns || rows < sudoku.MinSize || rows > sudoku.MaxSize {
		return errors.New("expected 4x4 to 25x25; --box gives the size of a box")
	}
	f.options.Size = rows
	return nil
}

func (f *inputFlags) setBox(text string) error {
	rows, columns := rowsByColumns(text)
	if rows == 0 {
		return errors.New("expected rows by columns, such as 3x2")
	}
	return f.setShape(sudoku.BoxShape(rows, columns))
}

func (f *inputFlags) setRegions(ctx context.Context, labelsOrFile string) error {
	const mostRead = 2 << 20 // more than ParseRegions takes
	if f.box != "" {
		return errors.New("a jigsaw has no boxes; leave out --box")
	}
	file, err := os.Open(labelsOrFile)
	if err != nil {
		if len(labelsOrFile) < sudoku.MinSize*sudoku.MinSize || strings.Contains(labelsOrFile, ".") {
			return withoutPath(err)
		}
		return f.setShape(format.ParseRegions(labelsOrFile))
	}
	defer file.Close()
	labels, err := io.ReadAll(io.LimitReader(interruptible(ctx, file), mostRead))
	if err != nil {
		return withoutPath(err)
	}
	return f.setShape(format.ParseRegions(string(labels)))
}

func (f *inputFlags) setShape(shape *sudoku.Shape, err error) error {
	if err == nil && f.options.Size != 0 && f.options.Size != shape.Size() {
		err = fmt.Errorf("that makes a %dx%[1]d grid, but --shape is %s", shape.Size(), f.shape)
	}
	f.options.Shape = shape
	return err
}
