package api

import (
	"context"
	"fmt"
	"iter"

	"github.com/karioki/karioki/internal/poll"
	"github.com/karioki/karioki/queens"
)

// A QueensExplainRequest asks to trace the textbook backtracking search.
type QueensExplainRequest struct {
	BoardFields
	Limit int `json:"limit,omitempty"` // the most steps
}

// DefaultQueensExplain holds the defaults, which cover N=8.
var DefaultQueensExplain = QueensExplainRequest{Limit: 20_000}

// A QueensExplainAnswer is one start, the steps, a total for each free row, and one end.
type QueensExplainAnswer struct {
	N      int            `json:"n"`
	Events []queens.Event `json:"events"`
}

func (r *QueensExplainRequest) bounds(l Limits) []Bound {
	return []Bound{r.sizeBound(queens.MaxFreeRows), {"limit", int64(r.Limit), 1, l.QueensEvents}}
}

func (r *QueensExplainRequest) prepare(Setup) (Cost, error) {
	err := r.read(queens.MaxFreeRows)
	if r.Limit <= 1000 || r.Board.N() <= 6 {
		return Unknown, err
	}
	return Long, err
}

// Events yields the trace, for a caller that takes it as it comes.
func (r *QueensExplainRequest) Events() (iter.Seq[queens.Event], error) {
	return queens.Explain(r.Board, queens.ExplainOptions{Language: queens.Language(r.Lang), Limit: r.Limit})
}

// Run traces the search.
func (r *QueensExplainRequest) Run(ctx context.Context) (QueensExplainAnswer, error) {
	answer := QueensExplainAnswer{N: r.Board.N()}
	events, err := r.Events()
	if err != nil {
		return answer, err
	}
	for event := range events {
		if err := poll.Err(ctx); err != nil {
			return answer, err
		}
		answer.Events = append(answer.Events, event)
	}
	return answer, nil
}

// encode takes the events one by one. That is most of the job's work, and done
// in one call it could not be stopped.
func (a QueensExplainAnswer) encode(ctx context.Context) (Document, error) {
	content, separator := fmt.Appendf(nil, `{"n":%d,"events":[`, a.N), ""
	for _, event := range a.Events {
		if err := poll.Err(ctx); err != nil {
			return Document{}, err
		}
		text, _ := event.MarshalJSON() // numbers and strings cannot fail
		content, separator = append(append(content, separator...), text...), ","
	}
	return Document{ContentType: JSON, Content: append(content, "]}\n"...)}, nil
}
