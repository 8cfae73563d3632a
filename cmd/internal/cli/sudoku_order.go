package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/karioki/karioki/sudoku"
	"github.com/karioki/karioki/sudoku/format"
	"github.com/karioki/karioki/sudoku/generate"
	"github.com/karioki/karioki/sudoku/logic"
)

// orderFlags describe the puzzles to generate.
type orderFlags struct {
	order                  generate.Order
	shape                  inputFlags
	only                   []string
	rating, clues, pattern string
}

func (f *orderFlags) addTo(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.Uint64Var(&f.order.Seed, "seed", 0, "gives the same puzzles on every machine (default: drawn, and reported)")
	addChoiceFlag(cmd, &f.order.Level, "level", "easy, medium, hard, expert or extreme", logic.ParseLevel,
		[]logic.Level{logic.Easy, logic.Medium, logic.Hard, logic.Expert, logic.Extreme})
	flags.StringVar(&f.rating, "rating", "", "the range of ER, such as 3.0-4.2, or 8.5- for no upper end")
	addChoiceFlag(cmd, &f.order.Needs, "needs", "a technique that the puzzle cannot do without, such as x-wing", logic.ParseTechnique, logic.Techniques())
	flags.StringSliceVar(&f.only, "only", nil, "techniques that must be enough, such as hidden-single,naked-single")
	flags.StringVar((*string)(&f.order.Symmetry), "symmetry", "none", "of the givens' places: none, rotate180, rotate90, mirror, diagonal or full")
	flags.StringVar(&f.clues, "clues", "", "the range of the number of givens, such as 30-34")
	flags.StringVar(&f.pattern, "pattern", "", "a file with x where a given stands and . elsewhere, or with a puzzle")
	flags.StringVar(&f.shape.shape, "shape", "", "the size, from 4x4 to 25x25 (default 9x9)")
	flags.StringVar(&f.shape.box, "box", "", "a box's rows by columns, such as 3x2 (default: no higher than wide)")
	flags.StringVar(&f.shape.variant, "variant", "", "x, to make both long diagonals hold each digit once")
	flags.StringVar(&f.shape.regions, "regions", "", "for a jigsaw: random, a label for each cell, or a file of them")
	completeFrom(cmd, "symmetry", "none", "rotate180", "rotate90", "mirror", "diagonal", "full")
	completeFrom(cmd, "shape", "4x4", "6x6", "8x8", "9x9", "12x12", "16x16", "25x25")
	completeFrom(cmd, "variant", "classic", "x")
}

// toOrder returns an order that has passed Validate.
func (f *orderFlags) toOrder(ctx context.Context) (generate.Order, error) {
	order := &f.order
	for _, name := range f.only {
		order.Only = append(order.Only, logic.Technique(name))
	}
	low, high, ok := parseRange(f.rating, func(text string) (float64, error) { return strconv.ParseFloat(text, 64) })
	if order.MinRating, order.MaxRating = logic.Score(low), logic.Score(high); !ok {
		return *order, fmt.Errorf("--rating %.40q: expected a range from low to high, such as 3.0-4.2", f.rating)
	}
	if order.MinClues, order.MaxClues, ok = parseRange(f.clues, strconv.Atoi); !ok {
		return *order, fmt.Errorf("--clues %.40q: expected a range from low to high, such as 30-34", f.clues)
	}
	if err := f.settleShape(ctx); err != nil {
		return *order, err
	}
	return *order, order.Validate()
}

// parseRange reads "LO-HI", "LO-", "-HI" or one number for both. An open end is 0.
func parseRange[T int | float64](text string, parse func(string) (T, error)) (low, high T, ok bool) {
	from, to, isRange := strings.Cut(strings.NewReplacer("–", "-", "..", "-", " ", "").Replace(text), "-")
	if !isRange {
		to = from
	}
	low, lowErr := parse(cmp.Or(from, "0"))
	high, highErr := parse(cmp.Or(to, "0"))
	return low, high, lowErr == nil && highErr == nil && (to == "" || 0 < high && low <= high)
}

func (f *orderFlags) settleShape(ctx context.Context) (err error) {
	// People also ask for a jigsaw as a shape or as a variant.
	isRandom := false
	for flag, word := range map[*string]string{&f.shape.regions: "random", &f.shape.shape: "jigsaw", &f.shape.variant: "jigsaw"} {
		if strings.EqualFold(*flag, word) {
			*flag, isRandom = "", true
		}
	}
	if isRandom = isRandom && f.shape.regions == ""; isRandom && f.shape.box != "" {
		return errors.New("a jigsaw has no boxes; leave out --box")
	}
	if err := f.shape.check(ctx); err != nil {
		return err
	}
	options := f.shape.options
	if f.pattern != "" {
		grid, err := readPattern(ctx, f.pattern, options)
		if err != nil {
			return fmt.Errorf("--pattern %s: %w", f.pattern, err)
		}
		for _, digit := range grid.AppendDigits(nil) {
			f.order.Pattern = append(f.order.Pattern, digit != 0)
		}
		if options.Size = grid.Shape().Size(); !isRandom {
			options.Shape = cmp.Or(options.Shape, grid.Shape())
		}
	}
	f.order.Shape, f.order.Diagonals = options.Shape, options.Diagonal
	if isRandom {
		f.order.Jigsaw = cmp.Or(options.Size, 9)
	} else if options.Shape == nil {
		if f.order.Shape, err = sudoku.UsualShape(cmp.Or(options.Size, 9)); err != nil {
			return fmt.Errorf("%w; add --regions random", err)
		}
	}
	return nil
}

// readPattern returns the first grid of a file, in which an x counts as a given.
func readPattern(ctx context.Context, path string, options format.Options) (sudoku.Grid, error) {
	text, err := readSmallFile(ctx, path, 1<<20)
	if err != nil {
		return sudoku.Grid{}, err
	}
	markedRow := regexp.MustCompile(`(?m)^[^\pL1-9\n]*([xX][^\pL1-9\n]*)+$`)
	digitRow := regexp.MustCompile(`(?m)^([^\pL\n]|[xX])*[1-9]([^\pL\n]|[xX])*[.0xX]([^\pL\n]|[xX])*$`)
	if !digitRow.Match(text) { // among digits, x is a blank
		text = markedRow.ReplaceAllFunc(text, func(row []byte) []byte {
			return []byte(strings.NewReplacer("x", "1", "X", "1").Replace(string(row)))
		})
	}
	if _, prime := sudoku.UsualShape(options.Size); prime != nil && options.Size != 0 && options.Shape == nil {
		rows := make([]int, options.Size*options.Size) // the reader needs some regions
		for cell := range rows {
			rows[cell] = cell / options.Size
		}
		options.Shape, _ = sudoku.JigsawShape(rows)
	}
	for record, err := range format.Read(bytes.NewReader(text), options) {
		if record.Err != nil {
			err = fmt.Errorf("line %d: %w", record.Line, record.Err)
		}
		return record.Puzzle, err
	}
	return sudoku.Grid{}, errors.New("expected a grid with x for each given and . for each empty cell")
}

// readSmallFile returns a file of at most limit bytes. Its errors leave out the path.
func readSmallFile(ctx context.Context, path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, withoutPath(err)
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(interruptible(ctx, file), limit+1))
	if int64(len(content)) > limit {
		return nil, fmt.Errorf("the file is past the limit of %d MiB", limit>>20)
	}
	return content, withoutPath(err)
}
