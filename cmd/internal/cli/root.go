package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// commands holds each command's constructor under its group: "sudoku",
// "queens", or "" for the top level.
var commands = map[string][]func(*app) *cobra.Command{}

func register(group string, newCommand func(*app) *cobra.Command) {
	commands[group] = append(commands[group], newCommand)
}

func newRootCommand(a *app) *cobra.Command {
	root := newGroup(a, "", "Solve, count, explain and make Sudoku and N-Queens puzzles",
		"  karioki sudoku solve puzzles.txt\n  karioki queens count 16")
	root.Use = "karioki"
	root.SilenceErrors, root.SilenceUsage = true, true
	root.PersistentPreRunE = func(*cobra.Command, []string) error { return a.checkSettings() }
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	root.SetFlagErrorFunc(explainFlagError)
	a.addFlags(root)
	root.AddCommand(
		newGroup(a, "sudoku", "Solve, check, explain, rate, make and print Sudoku", "  karioki sudoku solve puzzles.txt"),
		newGroup(a, "queens", "Count, place, list and explain N-Queens", "  karioki queens count 16"),
	)
	return root
}

func newGroup(a *app, name, short, example string) *cobra.Command {
	group := &cobra.Command{
		Use:                        name,
		Short:                      short,
		Example:                    example,
		SuggestionsMinimumDistance: 2,
		// Left to cobra, a mistyped command below the top would print help and exit 0.
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return nil
			}
			if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
				return fmt.Errorf("unknown command %q; did you mean %s?", args[0], strings.Join(near, " or "))
			}
			return fmt.Errorf("unknown command %q; see %s --help", args[0], cmd.CommandPath())
		},
		RunE: func(cmd *cobra.Command, _ []string) error {
			cmd.SetOut(a.stderr)
			return cmp.Or(cmd.Help(), errRefused)
		},
	}
	for _, newCommand := range commands[name] {
		group.AddCommand(newCommand(a))
	}
	return group
}

func explainFlagError(cmd *cobra.Command, err error) error {
	var unknown *pflag.NotExistError
	if errors.As(err, &unknown) {
		typed := unknown.GetSpecifiedShortnames()
		if _, notNumber := strconv.ParseFloat(typed, 64); notNumber == nil {
			return fmt.Errorf("-%s is negative, expected a number from 1", typed)
		}
	}
	return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
}
