package sudokucmd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/karioki/karioki/cmd/internal/api"
	"github.com/karioki/karioki/cmd/internal/cli/command"
	"github.com/karioki/karioki/cmd/internal/safefile"
	"github.com/karioki/karioki/render"
)

func newPrint(a *command.App) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "print -o FILE [FILE | PUZZLE | -]...",
		Short: "Print a PDF booklet, or one board as SVG or PNG",
		Long: `Print a PDF booklet, or one board as SVG or PNG. The extension of -o chooses.

A booklet numbers its puzzles and pages, and gives each puzzle's level. If writing
fails, an existing file stays as it was.`,
		Example: `  karioki sudoku generate --count 120 --level hard | karioki sudoku print -o book.pdf --per-page 6 --answers
  karioki sudoku print -o board.svg --marks puzzle.txt`,
	}
	p, flags := &printer{input: newInput(a, cmd), request: api.DefaultPrint}, cmd.Flags()
	request := &p.request
	flags.StringVarP(&p.output, "output", "o", "", "the file to write: .pdf, .svg or .png")
	flags.StringVar(&request.Title, "title", "", "heads each page or the picture")
	flags.StringVar(&p.font, "font", "", "a .ttf, .otf or .ttc file for a title beyond Latin, Greek and Cyrillic")
	flags.BoolVar(&request.Answers, "answers", false, "add the answers at the back; for a picture, fill the board in")
	flags.BoolVar(&request.Marks, "marks", false, "show each empty cell's candidates")
	flags.IntVar(&request.PerPage, "per-page", request.PerPage, "puzzles on a page: 1, 2, 4 or 6")
	flags.StringVar(&request.Paper, "paper", request.Paper, "a4 or letter")
	flags.BoolVar(&request.Cover, "cover", false, "begin with a title page that gives the rules")
	flags.BoolVar(&request.NoLevels, "no-levels", false, "leave out the levels")
	command.CompleteFrom(cmd, "per-page", "1", "2", "4", "6")
	command.CompleteFrom(cmd, "paper", "a4", "letter")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		err := command.ForFlag(cmd, p.checkFlags(cmd.Context()))
		if err == nil {
			err = p.run(cmd.Context(), args)
		}
		if errors.Is(err, render.ErrGlyph) {
			return fmt.Errorf("%w; name a font that has it with --font FILE", err)
		}
		return err
	}
	return cmd
}

type printer struct {
	*input
	request      api.PrintRequest
	output, font string
	booklet      render.Booklet // set by checkFlags
}

func (p *printer) writes(extension string) bool {
	return strings.EqualFold(filepath.Ext(p.output), extension)
}

// checkFlags refuses what it can before any input is waited for.
func (p *printer) checkFlags(ctx context.Context) (err error) {
	isPicture := command.PictureWriter(p.output) != nil
	switch {
	case p.output == "":
		return errors.New("name the file to write, as in -o book.pdf")
	case !isPicture && !p.writes(".pdf"):
		return fmt.Errorf("-o %s: expected a name that ends in .pdf, .svg or .png", p.output)
	case p.request.PerPage == 0:
		return errors.New("a page holds 1, 2, 4 or 6 puzzles, not 0")
	case isPicture && (p.request.PerPage != 1 || p.request.Cover):
		return errors.New("--per-page and --cover are for a .pdf; a picture holds one board")
	case isPicture:
		p.request.NoLevels = true
	}
	if p.request.Font, err = command.ReadTitleFont(ctx, p.font); err != nil {
		return err
	}
	if p.booklet, err = p.request.Booklet(); err != nil || p.writes(".svg") { // its viewer finds a font for any title
		return err
	}
	return p.booklet.Validate()
}

func (p *printer) run(ctx context.Context, args []string) error {
	r := p.NewReport()
	puzzles, err := p.readAll(ctx, args, r)
	if err != nil {
		return err
	}
	if len(puzzles) == 0 {
		p.Tell(fmt.Sprintf("no puzzles to print; %s was not written", p.output))
		return cmp.Or(r.Verdict(), command.ErrRefused)
	}
	boards, verdict := p.prepareAll(ctx, puzzles)
	if verdict != nil && !errors.Is(verdict, command.ErrUnanswered) {
		return verdict
	}
	r.Judge(verdict)
	err = safefile.Write(p.output, func(w io.Writer) error {
		if err := p.write(ctx, w, boards); err != nil {
			return err
		}
		return ctx.Err()
	})
	if err == nil && p.Stderr.IsTerminal {
		fmt.Fprintf(p.Stderr, "wrote %s\n", p.output)
	}
	return r.Finish(err)
}

func (p *printer) readAll(ctx context.Context, args []string, r *command.Report) (puzzles []puzzle, err error) {
	err = p.each(ctx, args, func(record *puzzle) error {
		switch {
		case record.err != nil:
			r.Fail(record.at, record.err.Error()+"; left out")
			return r.Flush()
		case len(puzzles) == 1 && !p.writes(".pdf"):
			return fmt.Errorf("%v: a second puzzle, but a picture holds one; write a .pdf instead", record.at)
		case len(puzzles) == render.MaxPuzzles:
			return fmt.Errorf("%v: a booklet holds at most %d puzzles", record.at, render.MaxPuzzles)
		}
		puzzles = append(puzzles, *record)
		return nil
	})
	return puzzles, err
}

// prepareAll solves and grades the puzzles on all threads.
func (p *printer) prepareAll(ctx context.Context, puzzles []puzzle) ([]render.Puzzle, error) {
	boards := make([]render.Puzzle, len(puzzles))
	return boards, command.Pipeline[int]{
		Label:    "print",
		MaxBatch: command.SmallBatch,
		Read: func(_ context.Context, f *command.Feed[int]) error {
			i := 0
			f.Share = func() float64 { return float64(i+1) / float64(len(puzzles)) }
			for ; i < len(puzzles); i++ {
				if err := f.Put(&i); err != nil {
					return err
				}
			}
			return nil
		},
		NewWorker: command.OneByOne(func(ctx context.Context, i *int, r *command.Report) (why error) {
			bounded, cancel := p.SearchContext(ctx)
			defer cancel()
			boards[*i], why = p.request.Board(bounded, puzzles[*i].grid)
			if command.TimedOut(why) {
				why = p.Overdue()
			}
			if why != nil && ctx.Err() == nil {
				r.Fail(puzzles[*i].at, why.Error()+"; printed with no level or answer")
			}
			return ctx.Err()
		}),
	}.Run(ctx, p.App)
}

func (p *printer) write(ctx context.Context, w io.Writer, boards []render.Puzzle) error {
	if p.writes(".pdf") {
		return p.booklet.WritePDF(ctx, w, boards)
	}
	picture, err := render.Sudoku(boards[0])
	if err != nil {
		return err
	}
	picture.Title, picture.Font = p.booklet.Title, p.booklet.Font
	return command.PictureWriter(p.output)(picture, w)
}
