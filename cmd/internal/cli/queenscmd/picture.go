package queenscmd

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/karioki/karioki/cmd/internal/cli/command"
	"github.com/karioki/karioki/cmd/internal/safefile"
	"github.com/karioki/karioki/queens"
	"github.com/karioki/karioki/render"
)

// A picture is the file that -o names, or "".
type picture string

func addPictureFlag(cmd *cobra.Command, p *picture, usage string) {
	cmd.Flags().StringVarP((*string)(p), "output", "o", "", usage+" in `FILE`: .svg or .png")
	cmd.PreRunE = func(*cobra.Command, []string) error { // before any search
		if *p != "" && command.PictureWriter(string(*p)) == nil {
			return fmt.Errorf("-o %s: expected a name that ends in .svg or .png", *p)
		}
		return nil
	}
}

func (p picture) write(board queens.Board, solutions ...queens.Placement) error {
	path := string(p)
	drawn, err := render.Queens(board, solutions...)
	if err == nil {
		err = safefile.Write(path, func(w io.Writer) error { return command.PictureWriter(path)(drawn, w) })
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path, command.WithoutPath(err))
	}
	return nil
}
