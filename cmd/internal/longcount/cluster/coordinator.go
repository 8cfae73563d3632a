package cluster

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/karioki/karioki/cmd/internal/longcount/journal"
)

const (
	tendInterval = 250 * time.Millisecond
	// minStay lets every worker that is retrying get through, even to a run that
	// is over at once.
	minStay = 6 * retryInterval
	// maxFarewell bounds the wait for workers to say that they have left.
	maxFarewell = 2 * helloInterval
)

// A Coordinator hands out the units of a count and gathers their results.
type Coordinator struct {
	Server *Server // an embedded one, or else
	URLs   string  // the addresses of one that exists already
	Access Access
	Run    Run
	// Lease is how long a unit stays with a worker that has stopped answering.
	Lease time.Duration

	Ready    func()              // called once workers can join
	Progress func(share float64) // called from any goroutine
	Note     func(string)        // tells the user of an event, from any goroutine
}

// A coordination is one call of Coordinate.
type coordination struct {
	Coordinator
	link    *link
	journal *journal.Journal
	roster  roster
	notice  atomic.Pointer[notice]
	end     context.CancelCauseFunc
}

// errOver ends a run that is complete.
var errOver = errors.New("the run is over")

// Coordinate returns nil once the journal is complete and the workers have been
// dismissed. A conflict dismisses them too. After any other error they wait for
// the next coordinator.
func (c Coordinator) Coordinate(ctx context.Context, j *journal.Journal) error {
	c.Note = withoutRepeats(c.Note)
	link, err := c.dial(ctx)
	if err != nil {
		return err
	}
	defer link.hangUp()
	running, end := link.whileWhole(ctx)
	defer end(nil)
	co := &coordination{
		Coordinator: c, link: link, journal: j, end: end,
		roster: roster{note: c.Note, silenceLimit: max(c.Lease, helloRound), workers: map[string]member{}},
	}
	co.announce(notice{})
	if err := co.takeOffice(ctx); err != nil {
		return err
	}
	began := time.Now()

	if !j.Progress().Complete() {
		err = co.supervise(running)
	}
	switch {
	case err == nil || errors.Is(err, errOver):
		co.dismiss(ctx, began, notice{Over: true})
		return nil
	case errors.Is(err, journal.ErrConflict):
		co.dismiss(ctx, began, notice{Over: true, Failure: "the coordinator stopped the run: it got two different results for one unit"})
	}
	return err
}

func (c Coordinator) dial(ctx context.Context) (*link, error) {
	if c.Server == nil {
		return c.Access.dial(ctx, c.URLs, c.Note)
	}
	c.Access.TLS = nil // nothing leaves the process
	return c.Access.dial(ctx, "embedded", c.Note, nats.InProcessServer(c.Server.nats))
}

// takeOffice starts to answer hellos, unless another coordinator does.
func (c *coordination) takeOffice(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, helloInterval)
	defer cancel()
	if _, err := c.link.RequestWithContext(ctx, c.Run.subject(topicHello), encode(hello{Version: journal.Version})); err == nil {
		return fmt.Errorf("the run %q on %s has a coordinator already: give this one another name with --run", c.Run, c.URLs)
	}
	_, err := c.link.Subscribe(c.Run.subject(topicHello), c.greet)
	return err
}

func (c *coordination) announce(n notice) {
	n.Version, n.N = journal.Version, c.journal.Plan.N()
	c.notice.Store(&n)
}

func (c *coordination) greet(message *nats.Msg) {
	var h hello
	json.Unmarshal(message.Data, &h) // of another version's hello, any field may be unreadable
	answer := *c.notice.Load()
	if h.Version == journal.Version {
		c.roster.hear(h)
	} else {
		answer = notice{Version: journal.Version, Failure: versionMismatch(journal.Version, h.Version)}
		c.Note(fmt.Sprintf("turned away a worker on %s: %s", journal.PlainHost(h.Host), answer.Failure))
	}
	message.Respond(encode(answer)) // the worker asks again
}

func versionMismatch(coordinator, worker int) string {
	return fmt.Sprintf("the coordinator has format version %d and the worker has version %d; run the same release on both", coordinator, worker)
}

// supervise keeps a queue going until ctx ends, and returns the cause.
func (c *coordination) supervise(ctx context.Context) error {
	q, err := c.newQueue(ctx)
	if ctx.Err() != nil {
		return context.Cause(ctx)
	} else if isAny(err, nats.ErrNoResponders, jetstream.ErrJetStreamNotEnabled, jetstream.ErrJetStreamNotEnabledForAccount) {
		return fmt.Errorf("%s does not offer JetStream, which a count needs", c.URLs)
	} else if err != nil {
		return fmt.Errorf("cannot make the streams: %w", err)
	}
	if c.journal.IsNew {
		q.opens = time.Now() // nobody can hold a unit yet
	}
	c.Ready()
	for {
		if q == nil {
			q, err = c.newQueue(ctx)
		}
		if q != nil {
			if err = q.tend(ctx, &c.roster); isGone(err) || errors.Is(err, errGaps) {
				c.Note(fmt.Sprintf("%v; queueing the missing units again", err))
				q.stop()
				q = nil
				continue
			}
		}
		c.link.report(ctx, err)
		if !pause(ctx, tendInterval) {
			break
		}
	}
	if q != nil {
		q.stop()
	}
	return context.Cause(ctx)
}

func (c *coordination) newQueue(ctx context.Context) (*queue, error) {
	q, err := newQueue(ctx, c.link, c.Coordinator, c.journal.State, c.receive)
	if err == nil {
		c.announce(notice{Consumer: q.units.CachedInfo().Name})
	}
	return q, err
}

// receive moves one result from its stream to the journal.
func (c *coordination) receive(message jetstream.Msg) {
	r, err := c.decode(message.Data())
	if err != nil {
		c.Note(fmt.Sprintf("ignored a result: %v", err))
	} else if err := c.journal.Add(r); err != nil {
		c.end(err)
		return
	}
	message.Ack() // if this is lost, the result comes again
	progress := c.journal.Progress()
	c.Progress(progress.Share())
	if progress.Complete() {
		c.end(errOver)
	}
}

func (c *coordination) decode(text []byte) (journal.Result, error) {
	r, plan := result{task: task{Unit: -1}}, c.journal.Plan
	if err := json.Unmarshal(text, &r); err != nil {
		return journal.Result{}, err
	}
	value, isValue := journal.ParseValue(r.Value)
	switch {
	case r.Version != journal.Version:
		return journal.Result{}, errors.New(versionMismatch(journal.Version, r.Version))
	case r.N != plan.N():
		return journal.Result{}, fmt.Errorf("it is for N=%d", r.N)
	case r.Unit < 0 || r.Unit >= plan.Units() || !isValue:
		return journal.Result{}, fmt.Errorf("unit %d cannot have the value %.40q", r.Unit, r.Value)
	}
	return journal.Result{Unit: r.Unit, Value: value, Took: time.Duration(r.Microseconds) * time.Microsecond, Host: r.Host}, nil
}

// dismiss tells the workers that the run is over, and gives them time to hear it.
func (c *coordination) dismiss(ctx context.Context, began time.Time, last notice) {
	c.roster.hush()
	c.announce(last)
	c.link.Publish(c.Run.subject(topicOver), encode(*c.notice.Load())) // or they hear it at their next hello
	for over := time.Now(); ; {
		threads, _ := c.roster.census()
		if time.Since(began) >= minStay && (threads == 0 || time.Since(over) >= maxFarewell) {
			break
		}
		if !pause(ctx, 5*time.Millisecond) {
			return
		}
	}
	if c.Server == nil {
		if err := c.Run.remove(ctx, c.link.js); err != nil {
			c.Note(err.Error())
		}
	}
}
