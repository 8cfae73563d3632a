package cluster

// A loop takes a unit, waits for a thread, counts the unit, frees the thread and
// stores the result. There are two loops to a thread, so one counts while the
// other waits for the network.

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
	"github.com/karioki/karioki/internal/kernel"
	"github.com/karioki/karioki/internal/queens/coloursplit"
)

const (
	loopsPerThread = 2
	// renewalsPerLease lets a few renewals be late or lost.
	renewalsPerLease = 4
	// fetchWait bounds one request for a unit, which a server's restart would orphan.
	fetchWait = 2 * time.Second
)

// A shift is one call of Work.
type shift struct {
	Worker
	link *link
	end  context.CancelCauseFunc
	host string

	orders  atomic.Pointer[orders] // nil until there are some
	ordered chan struct{}          // closed from then on
	plan    atomic.Pointer[coloursplit.Plan]
	threads chan *thread           // those that are free
	held    []atomic.Pointer[task] // by loop; nil between units
}

// orders say where to get units.
type orders struct {
	consumer jetstream.Consumer
	lease    time.Duration
}

// A thread is the right to count, with the memory for it.
type thread struct {
	n       int
	counter *coloursplit.Counter
}

func newShift(w Worker, link *link, end context.CancelCauseFunc) *shift {
	s := &shift{Worker: w, link: link, end: end, host: journal.Host(), ordered: make(chan struct{}), threads: make(chan *thread, w.Threads)}
	s.held = make([]atomic.Pointer[task], loopsPerThread*w.Threads)
	for range w.Threads {
		s.threads <- new(thread)
	}
	return s
}

// takeOrders turns the loops to a consumer. If it fails, the next hello tries again.
func (s *shift) takeOrders(ctx context.Context, n notice) {
	if old := s.orders.Load(); n.Consumer == "" || old != nil && old.consumer.CachedInfo().Name == n.Consumer {
		return
	}
	consumer, err := s.link.js.Consumer(ctx, s.Run.stream(topicUnits), n.Consumer)
	if err != nil {
		s.report(ctx, err)
		return
	}
	s.Note(fmt.Sprintf("counting N=%d", n.N))
	if s.orders.Swap(&orders{consumer, max(consumer.CachedInfo().Config.AckWait, retryInterval)}) == nil {
		close(s.ordered)
	}
}

// report leaves out the errors that only mean that there is no unit, or that the
// queue is being made again.
func (s *shift) report(ctx context.Context, err error) {
	if !isGone(err) && !isAny(err, nats.ErrTimeout, context.DeadlineExceeded, nats.ErrNoResponders, jetstream.ErrConsumerDeleted, jetstream.ErrServerShutdown) {
		s.link.report(ctx, err)
	}
}

func (s *shift) heldUnits() (units []task) {
	for i := range s.held {
		if t := s.held[i].Load(); t != nil {
			units = append(units, *t)
		}
	}
	return units
}

func (s *shift) loop(ctx context.Context, held *atomic.Pointer[task]) {
	select {
	case <-s.ordered:
	case <-ctx.Done():
	}
	for ctx.Err() == nil {
		orders := s.orders.Load()
		fetching, cancel := context.WithTimeout(ctx, fetchWait)
		message, err := orders.consumer.Next(jetstream.FetchContext(fetching))
		cancel()
		if err == nil {
			s.handle(ctx, message, orders.lease, held)
		} else {
			s.report(ctx, err)
			pause(ctx, retryInterval/2)
		}
	}
}

// handle sees one unit through. If an acknowledgement of any kind is lost, the
// lease runs out and the unit is only counted twice.
func (s *shift) handle(ctx context.Context, message jetstream.Msg, lease time.Duration, held *atomic.Pointer[task]) {
	defer renew(message, lease)()
	defer held.Store(nil)
	var t task
	var r result
	err := json.Unmarshal(message.Data(), &t)
	if err == nil {
		held.Store(&t)
		r, err = s.count(ctx, t)
	}
	if err != nil && ctx.Err() == nil {
		s.Note(fmt.Sprintf("ignored a unit: %v", err))
		message.Term()
	} else if err == nil && s.store(ctx, r) {
		message.Ack()
	} else {
		message.Nak() // another worker can start on it at once
	}
}

// renew keeps a message's lease from running out, until stop is called.
func renew(message jetstream.Msg, lease time.Duration) (stop func()) {
	ctx, stop := context.WithCancel(context.Background())
	go func() {
		for pause(ctx, lease/renewalsPerLease) {
			message.InProgress()
		}
	}()
	return stop
}

func (s *shift) count(ctx context.Context, t task) (result, error) {
	plan := s.plan.Load()
	if plan == nil || plan.N() != t.N {
		var err error
		if plan, err = coloursplit.NewPlan(t.N); err != nil {
			return result{}, err
		}
		s.plan.Store(plan)
	}
	thread := <-s.threads // each comes back within milliseconds of ctx's end
	defer func() { s.threads <- thread }()
	if thread.n != t.N {
		thread.n, thread.counter = t.N, plan.NewCounter(kernel.Active())
	}
	began := time.Now()
	value, err := thread.counter.Count(ctx, t.Unit)
	return result{journal.Version, t, value.String(), time.Since(began).Microseconds(), s.host}, err
}

// store tries until the results stream has the result, or ctx ends.
func (s *shift) store(ctx context.Context, r result) bool {
	for began := time.Now(); ; {
		storing, cancel := context.WithTimeout(ctx, requestTimeout)
		_, err := s.link.js.Publish(storing, s.Run.subject(topicResults), encode(r))
		cancel()
		if err == nil {
			return true
		}
		// A try or two go unanswered whenever the coordinator's own server restarts.
		if _, refused := errors.AsType[*jetstream.APIError](err); refused || time.Since(began) > 2*requestTimeout {
			s.link.report(ctx, fmt.Errorf("cannot store a result: %w", err))
		}
		if !pause(ctx, retryInterval) {
			return false
		}
	}
}
