package server

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"

	"github.com/karioki/karioki/queens"
	"github.com/karioki/karioki/render"
	"github.com/karioki/karioki/sudoku/format"
	"github.com/karioki/karioki/sudoku/generate"
)

// A failure is the body of every answer but 200.
type failure struct {
	code    int
	Status  string `json:"status"`
	Message string `json:"error"`
}

func (f *failure) Error() string { return f.Message }

func failf(code int, status, format string, args ...any) *failure {
	return &failure{code, status, fmt.Sprintf(format, args...)}
}

func malformed(format string, args ...any) error {
	return failf(http.StatusBadRequest, "invalid", format, args...)
}

func tooLarge(format string, args ...any) error {
	return failf(http.StatusUnprocessableEntity, "too-large", format, args...)
}

// inField names the field that an error is about. It keeps nil.
func inField(name string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", name, err)
}

// within returns the value of an optional whole number, which may be from
// lowest to highest.
func within[T int | int64](name string, value *T, usual, lowest, highest T) (T, error) {
	n := *cmp.Or(value, &usual)
	switch {
	case n < lowest:
		return 0, malformed("%s: %d is too small, expected %d to %d", name, n, lowest, highest)
	case n > highest:
		return 0, tooLarge("%s: %d is past this server's limit of %d", name, n, highest)
	}
	return n, nil
}

// failureOf sorts an error. Apart from those named here, the library's errors
// are all about its arguments.
func failureOf(err error) *failure {
	f := failure{http.StatusBadRequest, "invalid", err.Error()}
	known, isKnown := errors.AsType[*failure](err)
	switch {
	case isKnown:
		f.code, f.Status = known.code, known.Status
	case errors.Is(err, context.Canceled): // or else the client has left, and reads nothing
		f = failure{http.StatusServiceUnavailable, "busy", "the server is stopping"}
	case errors.Is(err, queens.ErrTooLarge), errors.Is(err, format.ErrLimit):
		f.code, f.Status = http.StatusUnprocessableEntity, "too-large"
	case errors.Is(err, generate.ErrImpossible), errors.Is(err, generate.ErrExhausted):
		f.code, f.Status = http.StatusUnprocessableEntity, "impossible"
	case errors.Is(err, render.ErrGlyph):
		f = failure{http.StatusUnprocessableEntity, "font", f.Message + "; start the server with --font FILE"}
	}
	return &f
}

func writeFailure(w http.ResponseWriter, err error) {
	f := failureOf(err)
	if f.Status == "busy" {
		w.Header().Set("Retry-After", "1")
	}
	w.Header().Set("Content-Type", jsonType)
	w.WriteHeader(f.code)
	json.NewEncoder(w).Encode(f) // it fails only if the client has left
}
