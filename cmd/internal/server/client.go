package server

// A client that has left and one that has only closed its sending side, as
// "nc -N" does, both show as the end of input, on which net/http cancels the
// request's context. Only writing tells them apart: a closed socket answers with
// a reset, and the next write fails. So from then on the opening bytes of the
// answer, which are the same whatever it will be, go out early and one at a time.
// Unlike an interim 1xx answer, that suits HTTP/1.0 too and adds nothing to what
// the client reads.

import (
	"context"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/karioki/karioki/cmd/internal/api"
)

const answerOpening = "HTTP/1."

type clientListener struct{ *net.TCPListener }

func (l clientListener) Accept() (net.Conn, error) {
	conn, err := l.AcceptTCP()
	if err != nil {
		return nil, err
	}
	return &clientConn{TCPConn: conn}, nil
}

type clientConn struct {
	*net.TCPConn
	sentEarly int // bytes of the next answer
}

// Write leaves out what was sent early. net/http writes a status line in one piece.
func (c *clientConn) Write(p []byte) (int, error) {
	sent := c.sentEarly
	c.sentEarly = 0
	n, err := c.TCPConn.Write(p[sent:])
	return sent + n, err
}

// probe returns once the client is known to have left, or ctx ends. The pauses
// grow, since a reset takes a round trip and there are few bytes to spend.
func (c *clientConn) probe(ctx context.Context) {
	for pause := 5 * time.Millisecond; c.sentEarly < len(answerOpening); pause *= 4 {
		c.SetWriteDeadline(time.Now().Add(transferTime))
		if _, err := c.TCPConn.Write([]byte{answerOpening[c.sentEarly]}); err != nil {
			return
		}
		c.sentEarly++
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return
		}
	}
	<-ctx.Done()
}

type connKey struct{}

func withConn(ctx context.Context, conn net.Conn) context.Context {
	return context.WithValue(ctx, connKey{}, conn)
}

// doFor runs a job until it is done, its client leaves or the server stops.
func (s *server) doFor(r *http.Request, j api.Job) (api.Document, error) {
	if j.Cost == api.Instant {
		return s.do(s.running, j)
	}
	ctx, cancel := context.WithCancel(s.running)
	var watcher sync.WaitGroup
	defer watcher.Wait() // it must not write beside the answer
	defer cancel()
	watcher.Go(func() {
		select {
		case <-r.Context().Done():
			r.Context().Value(connKey{}).(*clientConn).probe(ctx)
			cancel()
		case <-ctx.Done():
		}
	})
	return s.do(ctx, j)
}
