package cluster

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/karioki/karioki/cmd/internal/longcount/journal"
)

// A Worker counts the units that a coordinator hands out.
type Worker struct {
	URLs    string
	Access  Access
	Run     Run
	Threads int          // at least 1
	Note    func(string) // tells the user of an event, from any goroutine
}

// Work returns nil when the run is over. It waits for as long as the server or
// the coordinator is away, and fails if either turns it away.
func (w Worker) Work(ctx context.Context) error {
	w.Note = withoutRepeats(w.Note)
	link, err := w.dial(ctx)
	if err != nil {
		return err
	}
	defer link.hangUp()
	ctx, end := link.whileWhole(ctx)
	defer end(nil)
	s := newShift(w, link, end)
	if _, err := link.Subscribe(w.Run.subject(topicOver), func(message *nats.Msg) { s.heed(message) }); err != nil {
		return err
	}

	var loops sync.WaitGroup
	for i := range s.held {
		loops.Go(func() { s.loop(ctx, &s.held[i]) })
	}
	me := hello{Version: journal.Version, ID: rand.Text(), Host: journal.Host(), Threads: w.Threads}
	s.follow(ctx, me)
	loops.Wait()
	me.Threads = 0
	link.Publish(w.Run.subject(topicHello), encode(me)) // or the coordinator notes the silence

	if cause := context.Cause(ctx); !errors.Is(cause, errOver) {
		return cause
	}
	return nil
}

// dial tries until the server answers or refuses.
func (w Worker) dial(ctx context.Context) (*link, error) {
	var told time.Time
	for {
		link, err := w.Access.dial(ctx, w.URLs, w.Note)
		if err == nil || errors.Is(err, errRefused) || ctx.Err() != nil {
			return link, err
		}
		if time.Since(told) > pingInterval { // the cause may change
			told = time.Now()
			w.Note(fmt.Sprintf("%v; waiting for it", err))
		}
		if !pause(ctx, retryInterval) {
			return nil, ctx.Err()
		}
	}
}

// follow says hello until ctx ends, and obeys the answers.
func (s *shift) follow(ctx context.Context, me hello) {
	for {
		me.Held = s.heldUnits()
		asking, cancel := context.WithTimeout(ctx, helloInterval*2)
		answer, err := s.link.RequestWithContext(asking, s.Run.subject(topicHello), encode(me))
		cancel()
		if err == nil {
			s.takeOrders(ctx, s.heed(answer))
		} else if ctx.Err() == nil && s.link.IsConnected() {
			s.Note(fmt.Sprintf("waiting for the coordinator of the run %q", s.Run))
		}
		wait := helloInterval
		if err != nil || s.orders.Load() == nil {
			wait = retryInterval
		}
		if !pause(ctx, wait) {
			return
		}
	}
}

// heed ends the shift if a notice says to, and otherwise returns the notice.
func (s *shift) heed(message *nats.Msg) notice {
	var n notice
	err := json.Unmarshal(message.Data, &n)
	switch {
	case n.Version != journal.Version && n.Version != 0:
		s.end(errors.New("turned away: " + versionMismatch(n.Version, journal.Version)))
	case err != nil || n.Version == 0:
		s.Note("ignored a message that is not from a coordinator")
	case n.Failure != "":
		s.end(errors.New(n.Failure))
	case n.Over:
		s.end(errOver)
	default:
		return n
	}
	return notice{}
}
