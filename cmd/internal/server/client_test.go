package server

import (
	"context"
	"fmt"
	"io"
	"net"
	"strings"
	"testing"
	"time"

	"github.com/karioki/karioki/cmd/internal/api"
)

// A heldServer has one slot, and a check that ends only when the test lets it or it is cancelled.
type heldServer struct {
	address                    *net.TCPAddr
	stop                       context.CancelFunc
	started, finish, cancelled chan struct{}
	served                     chan error
}

func startHeldServer(t *testing.T) heldServer {
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		t.Fatal(err)
	}
	serving, stop := context.WithCancel(t.Context())
	signal := func() chan struct{} { return make(chan struct{}, 2) }
	s := heldServer{listener.Addr().(*net.TCPAddr), stop, signal(), signal(), signal(), make(chan error, 1)}
	check := func(ctx context.Context) (any, error) {
		if deadline, _ := ctx.Deadline(); time.Until(deadline) < time.Minute {
			return nil, context.DeadlineExceeded // the short try
		}
		s.started <- struct{}{}
		select {
		case <-s.finish:
			return api.Document{Content: []byte(`"finished"`)}, nil
		case <-ctx.Done():
			s.cancelled <- struct{}{}
			return nil, ctx.Err()
		}
	}
	routes := []route{{"sudoku/check", api.Small, func([]byte, api.Setup) (api.Job, error) { return api.Job{Run: check}, nil }}}
	go func() { s.served <- serveRoutes(serving, listener, Options{Jobs: 1, Timeout: time.Hour}, routes) }()
	return s
}

// ask sends a check in each protocol on one connection, and waits for the first to start.
func (s heldServer) ask(t *testing.T, protocols ...string) *net.TCPConn {
	conn, err := net.DialTCP("tcp", nil, s.address)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { conn.Close() })
	conn.SetDeadline(time.Now().Add(time.Minute))
	const body = `{"puzzle":"1......2.3....4."}`
	for _, protocol := range protocols {
		fmt.Fprintf(conn, "POST /api/v1/sudoku/check %s\r\nHost: localhost\r\nContent-Length: %d\r\n\r\n%s", protocol, len(body), body)
	}
	receive(t, s.started)
	return conn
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

func TestAClientThatHalfClosesGetsItsAnswers(t *testing.T) {
	for _, protocols := range [][]string{{"HTTP/1.1"}, {"HTTP/1.0"}, {"HTTP/1.1", "HTTP/1.1"}} {
		s := startHeldServer(t)
		conn := s.ask(t, protocols...)
		conn.CloseWrite()
		var early []byte
		if len(protocols) == 1 { // a second request hides the end of input from the first
			early = make([]byte, 3)
			io.ReadFull(conn, early)
		}
		for range protocols {
			s.finish <- struct{}{}
		}
		rest, err := io.ReadAll(conn)
		answers := strings.SplitAfter(string(early)+string(rest), `"finished"`)
		for i, protocol := range protocols {
			if err != nil || len(answers) != len(protocols)+1 || !strings.HasPrefix(answers[i], protocol+" 200 OK\r\n") {
				t.Fatalf("%v: got %q, %v", protocols, answers, err)
			}
		}
	}
}

func TestAClientThatLeavesCancelsItsJobAndFreesItsSlot(t *testing.T) {
	s := startHeldServer(t)
	for _, protocol := range []string{"HTTP/1.1", "HTTP/1.0", "HTTP/1.1"} {
		s.ask(t, protocol).Close()
		receive(t, s.cancelled)
	}
}

func TestStoppingCancelsJobs(t *testing.T) {
	s := startHeldServer(t)
	s.ask(t, "HTTP/1.1")
	s.stop()
	if err := receive(t, s.served); err != nil {
		t.Error(err)
	}
	receive(t, s.cancelled)
}
