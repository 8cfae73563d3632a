package web

import (
	"context"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/karioki/karioki/sudoku"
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
	s := newServer(Options{})
	for range maxRequests {
		s.requests <- struct{}{}
	}
	answer := httptest.NewRecorder()
	s.handler().ServeHTTP(answer, httptest.NewRequest("POST", "http://localhost/api/v1/queens/count", strings.NewReader(`{"n":4}`)))
	if answer.Code != http.StatusTooManyRequests || answer.Header().Get("Retry-After") == "" {
		t.Errorf("got %d %v %s", answer.Code, answer.Header(), answer.Body)
	}
}

// An endlessJob is a request in progress whose work ends only when it is cancelled.
type endlessJob struct {
	stopServer, leave context.CancelFunc
	cancelled         chan struct{}
	served            chan error
	answer            chan string
}

func startEndlessJob(t *testing.T) endlessJob {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	serving, stopServer := context.WithCancel(t.Context())
	asking, leave := context.WithCancel(t.Context())
	j := endlessJob{stopServer, leave, make(chan struct{}), make(chan error, 1), make(chan string, 1)}
	started := make(chan struct{})
	check := func(ctx context.Context, _ sudoku.Grid, _ uint64) ([]byte, error) {
		if deadline, _ := ctx.Deadline(); time.Until(deadline) < time.Minute {
			return nil, context.DeadlineExceeded // the short try
		}
		close(started)
		<-ctx.Done()
		close(j.cancelled)
		return nil, ctx.Err()
	}
	go func() { j.served <- Serve(serving, listener, Options{Timeout: time.Hour, Check: check}) }()
	go func() {
		defer close(j.answer)
		url := "http://" + listener.Addr().String() + "/api/v1/sudoku/check"
		request, _ := http.NewRequestWithContext(asking, "POST", url, strings.NewReader(`{"puzzle":"1......2.3....4."}`))
		if response, err := http.DefaultClient.Do(request); err == nil {
			defer response.Body.Close()
			body, _ := io.ReadAll(response.Body)
			j.answer <- response.Status + " " + string(body)
		}
	}()
	receive(t, started)
	return j
}

func receive[T any](t *testing.T, channel chan T) (value T) {
	t.Helper()
	select {
	case value = <-channel:
	case <-time.After(time.Minute):
		t.Fatal("nothing happened for a minute")
	}
	return value
}

func TestAClientThatLeavesCancelsItsJob(t *testing.T) {
	j := startEndlessJob(t)
	j.leave()
	receive(t, j.cancelled)
}

func TestStoppingCancelsJobs(t *testing.T) {
	j := startEndlessJob(t)
	j.stopServer()
	if err := receive(t, j.served); err != nil {
		t.Error(err)
	}
	receive(t, j.cancelled)
	// On a stalled machine the connection may close before the answer is out.
	if answer := receive(t, j.answer); answer != "" && !(strings.HasPrefix(answer, "503") && strings.Contains(answer, "stopping")) {
		t.Errorf("the client got %q", answer)
	}
}
