package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/karioki/karioki/queens"
)

func init() { register("queens", newQueensCheckCommand) }

func newQueensCheckCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check [FILE | PLACEMENT | -]...",
		Short: "Check placements, and name two queens that attack each other",
		Long: `Check placements, and name two queens that attack each other.

A placement is a line with the queen's column in each row, from 1, or a drawn
board with a Q in every row. Prints for each valid, or a pair such as
"r1c1 attacks r3c3", or invalid.`,
		Example: `  karioki queens check 2 4 1 3
  karioki queens list 8 | karioki queens check
  karioki queens check answers.txt --board boards.txt`,
	}
	c := &queensCheck{app: a}
	boardFile := cmd.Flags().String("board", "", "also hold placements to the board in `FILE`, or each to its own if there are several")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			args = []string{"-"}
		}
		c.args = args
		// A lone number starts one placement, with a column in each argument.
		if isTypedNumbers(args[0]) && !strings.ContainsAny(strings.Trim(args[0], ","), " ,\t\n") {
			c.args, c.typed = []string{strings.Join(args, " ")}, true
		}
		if *boardFile != "" {
			if err := c.readBoards(cmd.Context(), *boardFile); err != nil {
				return err
			}
		}
		if err := a.printHeader("n", "status", "first", "second", "cause"); err != nil {
			return err
		}
		return answerQueens(cmd, a, c.args, c.scan, c.answer)
	}
	return cmd
}

// A queensCheck is one run of the command.
type queensCheck struct {
	*app
	args   []string
	typed  bool // args is one placement, however it looks
	boards []queens.Board
}

type placementRecord struct {
	queens.Record[queens.Placement]
	at    place
	board queens.Board // the zero Board without --board
}

func (c *queensCheck) readBoards(ctx context.Context, name string) error {
	if name == "-" && slices.Contains(c.args, "-") {
		return errors.New("standard input cannot hold both the board and the placements")
	}
	return readQueensFile(ctx, &queensFiles{app: c.app}, name, "board", queens.ReadBoards, func(record queens.Record[queens.Board], at place) error {
		if record.Err != nil {
			return fmt.Errorf("%v: %w", at, record.Err)
		}
		c.boards = append(c.boards, record.Value)
		return nil
	})
}

func (c *queensCheck) scan(ctx context.Context, files *queensFiles, put func(*placementRecord) error) error {
	count := 0
	withBoard := func(record queens.Record[queens.Placement], at place) error {
		p := &placementRecord{Record: record, at: at}
		switch count++; {
		case len(c.boards) == 1:
			p.board = c.boards[0]
		case count <= len(c.boards):
			p.board = c.boards[count-1]
		case c.boards != nil:
			return fmt.Errorf("%v: there are only %d boards", at, len(c.boards))
		}
		return put(p)
	}
	for i, arg := range c.args {
		if !c.typed && !isTypedNumbers(arg) {
			if err := readQueensFile(ctx, files, arg, "placement", queens.ReadPlacements, withBoard); err != nil {
				return err
			}
			continue
		}
		for record := range queens.ReadPlacements(asNarrowUTF8(strings.NewReader("[" + arg + "]"))) {
			if err := withBoard(record, place{"argument", i + 1}); err != nil {
				return err
			}
		}
	}
	if count < len(c.boards) {
		return fmt.Errorf("there are %d boards, but the placements end after %d", len(c.boards), count)
	}
	return nil
}

type queensCheckRecord struct {
	N      int    `json:"n,omitempty"`
	Status string `json:"status"` // valid, attack or invalid
	First  string `json:"first,omitempty"`
	Second string `json:"second,omitempty"`
	Cause  string `json:"cause,omitempty"`
}

func (c *queensCheck) answer(_ context.Context, p *placementRecord, r *report) (err error) {
	why := p.Err
	if why == nil && c.boards != nil {
		why = p.board.Check(p.Value)
	} else if why == nil {
		why = queens.Check(p.Value)
	}
	record := queensCheckRecord{N: len(p.Value), Status: "valid"}
	if why != nil {
		if record.Status, record.Cause, err = c.failQueens(r, p.at, why); err != nil {
			return err
		}
	}
	line := record.Status
	var pair []queens.Square
	if attack, ok := errors.AsType[*queens.AttackError](why); ok {
		pair = []queens.Square{attack.First, attack.Second}
		record.Status, record.First, record.Second = "attack", attack.First.String(), attack.Second.String()
		line = record.First + " attacks " + record.Second
	}
	switch {
	case c.format == formatJSON:
		return r.json(record)
	case c.format == formatCSV:
		return r.csv(numberOrBlank(record.N), record.Status, record.First, record.Second, record.Cause)
	case c.format == formatGrid && pair != nil && record.N <= maxDrawnN:
		empty, _ := queens.NewBoard(record.N) // a drawn board that was refused has N=0, and is not drawn again
		io.WriteString(r, c.drawQueens(empty, p.Value, pair...))
	}
	r.line(line)
	return nil
}
