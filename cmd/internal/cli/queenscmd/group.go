// Package queenscmd holds the N-Queens commands, a file for each.
package queenscmd

import (
	"github.com/spf13/cobra"

	"github.com/karioki/karioki/cmd/internal/api"
	"github.com/karioki/karioki/cmd/internal/cli/command"
	"github.com/karioki/karioki/queens"
)

// Commands returns the commands of "karioki queens", but for those of long counts.
func Commands(a *command.App) []*cobra.Command {
	return []*cobra.Command{newCount(a), newSolve(a), newList(a), newCheck(a), newExplain(a)}
}

// fieldsOf returns a board as a request takes it.
func fieldsOf(a *command.App, board queens.Board) api.BoardFields {
	return api.BoardFields{Wording: a.Wording, Board: board}
}
