package server

import (
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// taking is a job that needs that long.
func taking(c cost, needed time.Duration) job {
	return job{c, func(ctx context.Context) (any, error) {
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
		job   job
		code  int
		after time.Duration
	}{
		"a quick job passes a long one":    {time.Hour, taking(unknown, time.Millisecond), 200, time.Millisecond},
		"a slow job starts again":          {0, taking(unknown, time.Second), 200, quickTry + time.Second},
		"a long job waits its turn":        {time.Second, taking(long, time.Second), 200, 2 * time.Second},
		"a long job does not wait forever": {time.Hour, taking(long, time.Second), 503, maxWait},
		"no job outlasts the limit":        {0, taking(long, time.Hour), 422, timeout},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				q := newQueues(1, timeout)
				go q.do(t.Context(), taking(long, e.ahead))
				synctest.Wait()
				start, code := time.Now(), http.StatusOK
				if _, err := q.do(t.Context(), e.job); err != nil {
					code = failureOf(err).code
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
	s.handler().ServeHTTP(answer, httptest.NewRequest("POST", "http://localhost/api/v1/queens/count", strings.NewReader(`{"n":4}`)))
	if answer.Code != http.StatusTooManyRequests || answer.Header().Get("Retry-After") == "" {
		t.Errorf("got %d %v %s", answer.Code, answer.Header(), answer.Body)
	}
}

func TestAStoppingServerSaysSo(t *testing.T) {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	answer := httptest.NewRecorder()
	newServer(stopped, Options{}).handler().ServeHTTP(answer, httptest.NewRequest("POST", "http://localhost/api/v1/queens/count", strings.NewReader(`{"n":12}`)))
	if answer.Code != http.StatusServiceUnavailable || !strings.Contains(answer.Body.String(), "stopping") {
		t.Errorf("got %d %s", answer.Code, answer.Body)
	}
}
