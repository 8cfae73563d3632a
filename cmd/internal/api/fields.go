package api

// The fields that requests of any puzzle share.

import (
	"errors"
	"strconv"
	"strings"

	"github.com/karioki/karioki/internal/phrase"
	"github.com/karioki/karioki/sudoku/logic"
)

// Wording is the field of every request that chooses its language.
type Wording struct {
	Lang logic.Language `json:"lang,omitempty"` // of names, sentences and errors: en, ja or ko, or a tag such as ko-KR
}

func (w *Wording) wording() *Wording { return w }

func (w *Wording) settle() (err error) {
	w.Lang, err = logic.ParseLanguage(string(w.Lang))
	return inField("lang", err)
}

// Say returns an error in the language.
func (w Wording) Say(err error) string { return w.words().Text(err) }

func (w Wording) words() phrase.Language { return phrase.Language(w.Lang) }

// A Count is a whole number in decimal. It is a string since it can pass 2^53.
type Count = string

// A Seed is a number or a string of digits, from 0 to 2^64-1. It gives the same
// result on every machine.
type Seed uint64

// UnmarshalJSON takes the seed with or without quotes.
func (s *Seed) UnmarshalJSON(text []byte) error {
	value, err := strconv.ParseUint(strings.Trim(string(text), `"`), 10, 64)
	if err != nil {
		return errors.New("seed: expected a whole number from 0 to 2^64-1")
	}
	*s = Seed(value)
	return nil
}

// settleChoice puts an optional name in its standard spelling.
func settleChoice[T ~string](field string, choice *T, parse func(string) (T, error)) (err error) {
	if *choice != "" {
		*choice, err = parse(string(*choice))
	}
	return inField(field, err)
}
