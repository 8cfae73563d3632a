package server

import (
	"context"
	"encoding/json"
	"errors"
	"testing"
)

// A job that ignores its context keeps a slot from others after its client has left.
func TestHeavyJobsStopWhenCancelled(t *testing.T) {
	const puzzle = `"........93.14.......2..73.6.....46.7..61289..9.57.....1.92..7.......58.35........"`
	heavy := map[string]string{
		"sudoku/rate":     `{"puzzle":` + puzzle + `}`,
		"sudoku/hint":     `{"puzzle":` + puzzle + `,"all":true}`,
		"sudoku/explain":  `{"puzzle":` + puzzle + `,"method":"backtrack"}`,
		"sudoku/compare":  `{"puzzle":` + puzzle + `}`,
		"sudoku/generate": `{"count":200,"level":"extreme"}`,
		"sudoku/print":    `{"puzzles":[` + puzzle + `]}`,
		"queens/count":    `{"n":16}`,
		"queens/solve":    `{"n":100000,"seed":1}`,
		"queens/list":     `{"n":14,"offset":100000}`,
		"queens/explain":  `{"n":12}`,
	}
	left, leave := context.WithCancel(t.Context())
	leave()
	for _, route := range routes {
		body, isHeavy := heavy[route.path]
		if !isHeavy {
			continue
		}
		delete(heavy, route.path)
		request := route.newRequest()
		if err := json.Unmarshal([]byte(body), request); err != nil {
			t.Fatal(err)
		}
		j, err := request.job(newServer(t.Context(), Options{}))
		if err == nil {
			_, err = j.run(left)
		}
		if !errors.Is(err, context.Canceled) {
			t.Errorf("%s ends with %v", route.path, err)
		}
	}
	if len(heavy) > 0 {
		t.Errorf("no route takes %v", heavy)
	}
}

type encodingSpy struct{ encoded bool }

func (s *encodingSpy) MarshalJSON() ([]byte, error) {
	s.encoded = true
	return []byte("null"), nil
}

func TestNothingMoreIsDoneForAClientThatHasLeft(t *testing.T) {
	q, result, runs := newQueues(1, DefaultTimeout), new(encodingSpy), 0
	ctx, leave := context.WithCancel(t.Context())
	leaving := job{long, func(context.Context) (any, error) {
		runs++
		leave()
		return result, nil
	}}
	for range 50 { // select picks at random between a free slot and an ended context
		if _, err := q.do(ctx, leaving); !errors.Is(err, context.Canceled) {
			t.Errorf("the job ends with %v", err)
		}
	}
	if runs != 1 || result.encoded {
		t.Errorf("the job ran %d times; its result was encoded: %v", runs, result.encoded)
	}
}
