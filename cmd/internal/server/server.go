package server

import (
	"cmp"
	"context"
	"errors"
	"net"
	"net/http"
	"runtime"
	"time"

	"github.com/karioki/karioki/render"
	"github.com/karioki/karioki/sudoku"
)

// Options adjust [Serve].
type Options struct {
	Hosts   []string      // NAME or NAME:PORT, by which browsers reach it besides loopback and its address
	Origins []string      // other sites whose pages may call it, each from ParseOrigin
	Jobs    int           // long jobs at once; 0 means one for each core
	Timeout time.Duration // for each job; 0 means DefaultTimeout
	Font    *render.Font  // for the titles of booklets

	// Check returns the JSON that "karioki sudoku check" prints for a puzzle. The
	// command line owns the wording of a diagnosis.
	Check func(ctx context.Context, puzzle sudoku.Grid, limit uint64) ([]byte, error)
}

// A stopping server gives jobs this long to finish, then as long again to say
// that they were cancelled.
const grace = 400 * time.Millisecond

// Serve answers requests until ctx ends, and then returns nil within a second.
func Serve(ctx context.Context, listener *net.TCPListener, options Options) error {
	jobs, cancelJobs := context.WithCancel(context.WithoutCancel(ctx))
	defer cancelJobs()
	server := &http.Server{
		Handler:           newServer(jobs, options).handler(),
		ConnContext:       withConn,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       transferTime,
		WriteTimeout:      transferTime,
		IdleTimeout:       time.Minute,
		MaxHeaderBytes:    32 << 10,

		DisableGeneralOptionsHandler: true,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(clientListener{listener}) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	time.AfterFunc(grace, cancelJobs)
	closing, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*grace)
	defer cancel()
	if err := server.Shutdown(closing); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}

// transferTime is how long a client may take to send a request, and to receive the answer.
const transferTime = 15 * time.Second

type server struct {
	Options
	queues
	running  context.Context // ends when a stopping server cancels its jobs
	requests chan struct{}   // holds a token for each API request in progress
}

func newServer(running context.Context, options Options) *server {
	jobs := cmp.Or(options.Jobs, runtime.GOMAXPROCS(0))
	return &server{options, newQueues(jobs, cmp.Or(options.Timeout, DefaultTimeout)), running, make(chan struct{}, maxRequests)}
}

func (s *server) handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/", pageHandler())
	mux.HandleFunc("/api/", func(w http.ResponseWriter, r *http.Request) {
		writeFailure(w, failf(http.StatusNotFound, "not-found", "no route %.80q; see %sopenapi.json", r.URL.Path, apiRoot))
	})
	for _, route := range routes {
		mux.HandleFunc(apiRoot+route.path, func(w http.ResponseWriter, r *http.Request) { s.serve(route, w, r) })
	}
	return guard(s.Hosts, s.Origins, mux)
}
