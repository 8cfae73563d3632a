package cli

// What explain, hint, compare and rate share.

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/karioki/karioki/sudoku"
	"github.com/karioki/karioki/sudoku/logic"
)

// A refusal is the result for a puzzle that the logic commands cannot work on.
type refusal struct {
	Puzzle string `json:"puzzle,omitempty"`
	Status string `json:"status"` // none, multiple, invalid or timeout
	Cause  string `json:"cause"`
}

// reasonAbout runs work on a puzzle under --timeout. If the record is invalid,
// or work times out or finds the puzzle not unique, it reports that instead, in
// CSV as a row of that many columns: puzzle, status, blanks, cause.
func (a *app) reasonAbout(ctx context.Context, p *puzzle, r *report, columns int, work func(context.Context) error) error {
	bounded, cancel := a.searchContext(ctx)
	defer cancel()
	var err error
	if p.err == nil {
		if err = work(bounded); err == nil {
			return nil
		}
	}
	result := refusal{Puzzle: p.text()}
	if notUnique, ok := errors.AsType[*logic.NotUniqueError](err); ok {
		result.Status, result.Cause = notUnique.Status.String(), notUnique.Error()
		if diagnosis, err := sudoku.Diagnose(bounded, notUnique.Puzzle); err == nil {
			result.Cause = diagnosis.String()
		}
		r.fail(p.at, result.Cause)
	} else if p.err != nil || timedOut(err) {
		result.Status, result.Cause = a.failUnanswered(p, r)
	} else {
		return err
	}
	switch a.format {
	case formatJSON:
		return r.json(result)
	case formatCSV:
		row := make([]string, columns)
		row[0], row[1], row[columns-1] = result.Puzzle, result.Status, result.Cause
		return r.csv(row...)
	}
	r.line(result.Status)
	return nil
}

// A choiceFlag is a flag that one of the library's Parse functions checks.
type choiceFlag[T ~string] struct {
	value *T
	parse func(string) (T, error)
}

func (f choiceFlag[T]) Type() string   { return "string" }
func (f choiceFlag[T]) String() string { return string(*f.value) }

func (f choiceFlag[T]) Set(text string) (err error) {
	*f.value, err = f.parse(text)
	return err
}

func addChoiceFlag[T ~string](cmd *cobra.Command, value *T, name, usage string, parse func(string) (T, error), choices []T) {
	cmd.Flags().Var(choiceFlag[T]{value, parse}, name, usage)
	var names []string
	for _, choice := range choices {
		names = append(names, string(choice))
	}
	completeFrom(cmd, name, names...)
}

func addLanguageFlag(cmd *cobra.Command, language *logic.Language) {
	*language = logic.English
	addChoiceFlag(cmd, language, "lang", "language of the sentences: en, ja or ko", logic.ParseLanguage, []logic.Language{logic.English, logic.Japanese, logic.Korean})
}

const maxNodesUsage = "most tentative digits, or for brute force full grids, to try"
