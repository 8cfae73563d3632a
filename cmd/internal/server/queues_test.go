package server

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/karioki/karioki/cmd/internal/api"
)

// taking is a job that needs that long.
func taking(c api.Cost, needed time.Duration) api.Job {
	return api.Job{Cost: c, Run: func(ctx context.Context) (any, error) {
		select {
		case <-time.After(needed):
			return "done", nil
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}}
}

func TestQueues(t *testing.T) {
	const timeout = time.Minute
	for name, e := range map[string]struct {
		ahead time.Duration // a long job that holds the only slot
		job   api.Job
		code  int
		after time.Duration
	}{
		"a quick job passes a long one":    {time.Hour, taking(api.Unknown, time.Millisecond), 200, time.Millisecond},
		"a slow job starts again":          {0, taking(api.Unknown, time.Second), 200, quickTry + time.Second},
		"a long job waits its turn":        {time.Second, taking(api.Long, time.Second), 200, 2 * time.Second},
		"a long job does not wait forever": {time.Hour, taking(api.Long, time.Second), 503, maxWait},
		"no job outlasts the limit":        {0, taking(api.Long, time.Hour), 422, timeout},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				q := newQueues(1, timeout)
				go q.do(t.Context(), taking(api.Long, e.ahead))
				synctest.Wait()
				start, code := time.Now(), http.StatusOK
				if _, err := q.do(t.Context(), e.job); err != nil {
					code = refusalOf(err).code
				}
				if code != e.code || time.Since(start) != e.after {
					t.Errorf("got %d after %v, want %d after %v", code, time.Since(start), e.code, e.after)
				}
			})
		})
	}
}

func TestTooManyRequestsAreRefused(t *testing.T) {
	s := newServer(t.Context(), Options{})
	for range maxRequests {
		s.requests <- struct{}{}
	}
	answer := httptest.NewRecorder()
	s.handler(allRoutes()).ServeHTTP(answer, httptest.NewRequest("POST", "http://localhost/api/v1/queens/count", strings.NewReader(`{"n":4}`)))
	if answer.Code != http.StatusTooManyRequests || answer.Header().Get("Retry-After") == "" {
		t.Errorf("got %d %v %s", answer.Code, answer.Header(), answer.Body)
	}
}

func TestAStoppingServerSaysSo(t *testing.T) {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	answer := httptest.NewRecorder()
	newServer(stopped, Options{}).handler(allRoutes()).ServeHTTP(answer, httptest.NewRequest("POST", "http://localhost/api/v1/queens/count", strings.NewReader(`{"n":12}`)))
	if answer.Code != http.StatusServiceUnavailable || !strings.Contains(answer.Body.String(), "stopping") {
		t.Errorf("got %d %s", answer.Code, answer.Body)
	}
}

type encodingSpy struct{ encoded bool }

func (s *encodingSpy) MarshalJSON() ([]byte, error) {
	s.encoded = true
	return []byte("null"), nil
}

func TestNothingMoreIsDoneForAClientThatHasLeft(t *testing.T) {
	q, result, runs := newQueues(1, time.Minute), new(encodingSpy), 0
	ctx, leave := context.WithCancel(t.Context())
	leaving := api.Job{Cost: api.Long, Run: func(context.Context) (any, error) {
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
