package command

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/karioki/karioki/cmd/internal/api"
	"github.com/karioki/karioki/sudoku/logic"
)

// CompleteFrom tells shell completion the values of a flag.
func CompleteFrom[T ~string](cmd *cobra.Command, flag string, values ...T) {
	var names []string
	for _, value := range values {
		names = append(names, string(value))
	}
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp)))
}

// A DurationFlag is a duration that may also be typed as bare seconds.
type DurationFlag time.Duration

func (d *DurationFlag) Type() string { return "duration" }

func (d *DurationFlag) String() string {
	if *d == 0 {
		return ""
	}
	return time.Duration(*d).String()
}

func (d *DurationFlag) Set(text string) error {
	if strings.Trim(text, "0123456789.") == "" {
		text += "s"
	}
	duration, err := time.ParseDuration(text)
	if err != nil || duration < 0 {
		return errors.New("expected a duration such as 500ms, 10s or 2m")
	}
	*d = DurationFlag(duration)
	return nil
}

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

// AddChoiceFlag adds a flag that one of the library's Parse functions checks.
func AddChoiceFlag[T ~string](cmd *cobra.Command, value *T, name, usage string, parse func(string) (T, error), choices ...T) {
	cmd.Flags().Var(choiceFlag[T]{value, parse}, name, usage)
	CompleteFrom(cmd, name, choices...)
}

// AddLanguageFlag adds --lang, which sets the App's wording.
func (a *App) AddLanguageFlag(cmd *cobra.Command) {
	a.Lang = logic.English
	AddChoiceFlag(cmd, &a.Lang, "lang", "language of the sentences: en, ja or ko", logic.ParseLanguage, logic.English, logic.Japanese, logic.Korean)
}

// AddSeedFlag adds --seed. The function returns it, or nil if it was not given.
func AddSeedFlag(cmd *cobra.Command, usage string) func() *api.Seed {
	seed := cmd.Flags().Uint64("seed", 0, usage)
	return func() *api.Seed {
		if !cmd.Flags().Changed("seed") {
			return nil
		}
		return new(api.Seed(*seed))
	}
}

// RequirePositive refuses a flag's value below 1.
func RequirePositive(flag string, value int) error {
	if value < 1 {
		return fmt.Errorf("--%s %d: expected a number from 1", flag, value)
	}
	return nil
}

// ForFlag words an error about a request's field for the flag of that name. It
// keeps any other error.
func ForFlag(cmd *cobra.Command, err error) error {
	if field, ok := errors.AsType[*api.FieldError](err); ok {
		return fmt.Errorf("--%s %.100q: %w", field.Field, cmd.Flag(field.Field).Value, field.Cause)
	}
	return err
}

func explainFlagError(cmd *cobra.Command, err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		typed := unknown.GetSpecifiedShortnames()
		if _, notNumber := strconv.ParseFloat(typed, 64); notNumber == nil {
			return fmt.Errorf("-%s is negative, expected a number from 1", typed)
		}
	}
	return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
}
