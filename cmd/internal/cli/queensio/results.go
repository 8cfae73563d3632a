package queensio

import (
	"context"
	"errors"

	"github.com/karioki/karioki/cmd/internal/cli/command"
	"github.com/karioki/karioki/queens"
)

// A Refusal is the result for a board or a placement that got no answer.
type Refusal struct {
	N      int    `json:"n,omitempty"`
	Status string `json:"status"` // none, invalid or timeout
	Cause  string `json:"cause"`
}

// Refuse reports why an input of size n got no answer, and returns its result.
// Only Ctrl-C is an error.
func Refuse(r *command.Report, at command.Place, n int, why error) (Refusal, error) {
	result := Refusal{n, "invalid", r.Say(why)}
	switch {
	case errors.Is(why, context.Canceled):
		return result, why
	case errors.Is(why, queens.ErrTooLarge):
		r.Judge(command.ErrRefused)
	case errors.Is(why, queens.ErrNoSolution):
		result.Status = "none"
	case command.TimedOut(why):
		result.Status, result.Cause = "timeout", r.Say(r.Overdue())
	}
	r.Fail(at, result.Cause)
	return result, nil
}

// PrintCount prints a count, or its [Refusal], at once.
func PrintCount(r *command.Report, record any, line string) error {
	r.StartTable("n", "status", "count", "cause")
	r.EmitLine(record, line)
	return r.Flush()
}
