package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/karioki/karioki/cmd/internal/safefile"
	"github.com/karioki/karioki/render"
	"github.com/karioki/karioki/sudoku"
	"github.com/karioki/karioki/sudoku/logic"
)

func init() { register("sudoku", newSudokuPrintCommand) }

func newSudokuPrintCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "print -o FILE [FILE | PUZZLE | -]...",
		Short: "Print a PDF booklet, or one board as SVG or PNG",
		Long: `Print a PDF booklet, or one board as SVG or PNG. The extension of -o chooses.

A booklet numbers its puzzles and pages, and gives each puzzle's level. If writing
fails, an existing file stays as it was.`,
		Example: `  karioki sudoku generate --count 120 --level hard | karioki sudoku print -o book.pdf --per-page 6 --answers
  karioki sudoku print -o board.svg --marks puzzle.txt`,
	}
	input := newPuzzleInput(a, cmd)
	p := printRun{app: a}
	flags := cmd.Flags()
	flags.StringVarP(&p.output, "output", "o", "", "the file to write: .pdf, .svg or .png")
	flags.StringVar(&p.booklet.Title, "title", "", "heads each page or the picture")
	flags.StringVar(&p.font, "font", "", "a .ttf, .otf or .ttc file for a title beyond Latin, Greek and Cyrillic")
	flags.BoolVar(&p.answers, "answers", false, "add the answers at the back; for a picture, fill the board in")
	flags.BoolVar(&p.marks, "marks", false, "show each empty cell's candidates")
	flags.IntVar(&p.booklet.PerPage, "per-page", 1, "puzzles on a page: 1, 2, 4 or 6")
	flags.StringVar(&p.paper, "paper", "a4", "a4 or letter")
	flags.BoolVar(&p.booklet.Cover, "cover", false, "begin with a title page that gives the rules")
	flags.BoolVar(&p.noLevels, "no-levels", false, "leave out the levels")
	completeFrom(cmd, "per-page", "1", "2", "4", "6")
	completeFrom(cmd, "paper", "a4", "letter")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		err := p.run(cmd.Context(), input, args)
		if errors.Is(err, render.ErrGlyph) {
			return fmt.Errorf("%w; name a font that has it with --font FILE", err)
		}
		return err
	}
	return cmd
}

type printRun struct {
	*app
	output, paper, font      string
	answers, marks, noLevels bool
	booklet                  render.Booklet
}

func (p *printRun) extension() string { return strings.ToLower(filepath.Ext(p.output)) }
func (p *printRun) isBooklet() bool   { return p.extension() == ".pdf" }

// checkFlags refuses what it can before any input is waited for.
func (p *printRun) checkFlags(ctx context.Context) (err error) {
	paper, isPaper := map[string]render.Paper{"a4": render.A4, "letter": render.Letter}[strings.ToLower(p.paper)]
	switch p.booklet.Paper = paper; {
	case p.output == "":
		return errors.New("name the file to write, as in -o book.pdf")
	case !p.isBooklet() && pictureFormats[p.extension()] == nil:
		return fmt.Errorf("-o %s: expected a name that ends in .pdf, .svg or .png", p.output)
	case !isPaper:
		return fmt.Errorf("--paper %.40q: expected a4 or letter", p.paper)
	case p.booklet.PerPage == 0:
		return errors.New("a page holds 1, 2, 4 or 6 puzzles, not 0")
	case !p.isBooklet() && (p.booklet.PerPage != 1 || p.booklet.Cover):
		return errors.New("--per-page and --cover are for a .pdf; a picture holds one board")
	}
	if p.booklet.Font, err = readTitleFont(ctx, p.font); err != nil {
		return err
	}
	if p.extension() == ".svg" { // its viewer finds a font for any title
		return nil
	}
	return p.booklet.Validate()
}

func (p *printRun) run(ctx context.Context, input *puzzleInput, args []string) error {
	if err := p.checkFlags(ctx); err != nil {
		return err
	}
	var puzzles []puzzle
	var unread report
	if err := input.each(ctx, args, func(record *puzzle) error {
		switch {
		case record.err != nil:
			unread.fail(record.at, record.err.Error()+"; left out")
			return unread.flush(p.app)
		case len(puzzles) == 1 && !p.isBooklet():
			return fmt.Errorf("%v: a second puzzle, but a picture holds one; write a .pdf instead", record.at)
		case len(puzzles) == render.MaxPuzzles:
			return fmt.Errorf("%v: a booklet holds at most %d puzzles", record.at, render.MaxPuzzles)
		}
		puzzles = append(puzzles, *record)
		return nil
	}); err != nil {
		return err
	}
	if len(puzzles) == 0 {
		fmt.Fprintf(p.stderr, "karioki: no puzzles to print; %s was not written\n", p.output)
		return cmp.Or(unread.verdict(), errRefused)
	}
	boards, verdict := p.prepareAll(ctx, puzzles)
	if verdict != nil && !errors.Is(verdict, errUnanswered) {
		return verdict
	}
	err := safefile.Write(p.output, func(w io.Writer) error { return cmp.Or(p.write(ctx, w, boards), ctx.Err()) })
	if err == nil && p.stderr.isTerminal {
		fmt.Fprintf(p.stderr, "wrote %s\n", p.output)
	}
	return cmp.Or(err, verdict, unread.verdict())
}

// prepareAll solves and grades the puzzles on all threads.
func (p *printRun) prepareAll(ctx context.Context, puzzles []puzzle) ([]render.Puzzle, error) {
	boards := make([]render.Puzzle, len(puzzles))
	return boards, pipeline[int]{
		label:    "print",
		maxBatch: 32,
		read: func(_ context.Context, f *feed[int]) error {
			i := 0
			f.share = func() float64 { return float64(i+1) / float64(len(puzzles)) }
			for ; i < len(puzzles); i++ {
				if err := f.put(&i); err != nil {
					return err
				}
			}
			return nil
		},
		newWorker: oneByOne(func(ctx context.Context, i *int, r *report) error {
			cause, err := p.prepare(ctx, puzzles[*i].grid, &boards[*i])
			if timedOut(err) {
				cause = "no answer within " + p.timeout.String()
			} else if err != nil {
				return err
			}
			if cause != "" {
				r.fail(puzzles[*i].at, cause+"; printed with no level or answer")
			}
			return nil
		}),
	}.run(ctx, p.app)
}

// prepare fills in the board, and returns why the puzzle is unsound if it is.
func (p *printRun) prepare(ctx context.Context, grid sudoku.Grid, board *render.Puzzle) (cause string, err error) {
	ctx, cancel := p.searchContext(ctx)
	defer cancel()
	*board = render.Puzzle{Grid: grid, Marks: p.marks || grid.HasMarks()}
	result, err := sudoku.Solve(ctx, grid)
	if err != nil {
		return "", err
	} else if result.Status != sudoku.Unique {
		return (&logic.NotUniqueError{Status: result.Status}).Error(), nil
	}
	if p.isBooklet() && !p.noLevels {
		_, ceiling := logic.Expert.Range() // all beyond is one level
		rating, err := logic.Rate(ctx, grid, logic.RateOptions{Ceiling: ceiling, AssumeUnique: true})
		if err != nil {
			return "", err
		}
		board.Level = string(rating.Level)
	}
	if p.answers {
		board.Solution = result.Solution
	}
	return "", nil
}

func (p *printRun) write(ctx context.Context, w io.Writer, boards []render.Puzzle) error {
	if p.isBooklet() {
		return p.booklet.WritePDF(ctx, w, boards)
	}
	picture, err := render.Sudoku(boards[0])
	if err != nil {
		return err
	}
	picture.Title, picture.Font = p.booklet.Title, p.booklet.Font
	return pictureFormats[p.extension()](picture, w)
}
