package cli

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/karioki/karioki/cmd/internal/safefile"
	"github.com/karioki/karioki/queens"
	"github.com/karioki/karioki/render"
)

// A queensPicture is the file that -o names, if any.
type queensPicture struct{ path string }

func newQueensPicture(cmd *cobra.Command, usage string) *queensPicture {
	p := &queensPicture{}
	cmd.Flags().StringVarP(&p.path, "output", "o", "", usage+" in `FILE`: .svg or .png")
	return p
}

func (p *queensPicture) wanted() bool { return p.path != "" }

func (p *queensPicture) extension() string { return strings.ToLower(filepath.Ext(p.path)) }

// check refuses a file name of no known format, before any search.
func (p *queensPicture) check() error {
	if p.wanted() && pictureFormats[p.extension()] == nil {
		return fmt.Errorf("-o %s: expected a name that ends in .svg or .png", p.path)
	}
	return nil
}

func (p *queensPicture) write(board queens.Board, solutions ...queens.Placement) error {
	picture, err := render.Queens(board, solutions...)
	if err == nil {
		err = safefile.Write(p.path, func(w io.Writer) error { return pictureFormats[p.extension()](picture, w) })
	}
	if err != nil {
		return fmt.Errorf("%s: %w", p.path, withoutPath(err))
	}
	return nil
}
