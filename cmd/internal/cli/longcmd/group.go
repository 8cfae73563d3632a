// Package longcmd holds the commands of long counts, and what "queens count" does
// with --state and --estimate.
package longcmd

import (
	"github.com/spf13/cobra"

	"github.com/karioki/karioki/cmd/internal/cli/command"
)

// Commands returns the commands of "karioki queens" that only long counts need.
func Commands(a *command.App) []*cobra.Command {
	return []*cobra.Command{newStatus(a), newVerify(a), newCoordinate(a), newWork(a)}
}
