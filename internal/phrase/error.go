package phrase

import (
	"errors"
	"fmt"
	"strings"
)

// Is names a value of [Error] that is there only to be found by [errors.Is].
const Is = "is"

// Error returns an error that is worded later, in the language of whoever reads
// it. The arguments are those of [Language.Say]. It wraps the first value that
// is an error.
func Error(key string, pairs ...any) error { return &unsaid{key, pairs} }

type unsaid struct {
	key   string
	pairs []any
}

func (u *unsaid) Error() string { return English.Text(u) }

func (u *unsaid) Unwrap() error {
	for _, value := range u.pairs {
		if err, ok := value.(error); ok {
			return err
		}
	}
	return nil
}

// Text words a value. An [Error] is put in the language, also where another
// error wraps it. A []string is a list of alternatives. Anything else is as
// package fmt prints it.
func (l Language) Text(value any) string {
	switch value := value.(type) {
	case string:
		return value
	case []string:
		return l.Join("list.or", value...)
	case *unsaid:
		return l.Say(value.key, value.pairs...)
	case error:
		if inner := errors.Unwrap(value); inner != nil && l != English {
			return strings.Replace(value.Error(), inner.Error(), l.Text(inner), 1)
		}
	}
	return fmt.Sprint(value)
}

// Quote returns the first characters of a user's text, safe to show.
func Quote[Text ~string](text Text, most int) string { return fmt.Sprintf("%.*q", most, text) }
