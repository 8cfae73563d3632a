package server

// What a request costs often shows only once it runs: one rating takes 100 µs
// and another a minute. So a job of unknown cost first gets a short try in the
// quick queue, and if that is not enough starts again in the long queue. Each queue
// has a few slots and a bounded wait. However many long jobs are asked for, a
// quick one waits only behind short tries, and an instant one not at all.

import (
	"context"
	"errors"
	"net/http"
	"time"
)

type cost uint8

const (
	unknown cost = iota
	instant      // always about a millisecond or less
	long
)

// A job is the work that a checked request asks for. It may be run twice.
type job struct {
	cost cost
	run  func(context.Context) (any, error)
}

const (
	quickTry = 20 * time.Millisecond
	maxWait  = 2 * time.Second // for a slot
)

var errBusy = failf(http.StatusServiceUnavailable, "busy", "the server is busy with other jobs; try again shortly")

type queues struct{ quick, long queue }

func newQueues(slots int, timeout time.Duration) queues {
	return queues{
		quick: queue{make(chan struct{}, slots), maxWait, min(quickTry, timeout)},
		long:  queue{make(chan struct{}, slots), maxWait, timeout},
	}
}

// do runs a job, and encodes its result while it still holds the slot.
func (q queues) do(client context.Context, j job) (answer document, err error) {
	work := func(ctx context.Context) error {
		result, err := j.run(ctx)
		if err == nil {
			err = client.Err() // encoding cannot be stopped, so hold a slot for it only if the client waits
		}
		if err == nil {
			answer, err = documentOf(result)
		}
		return err
	}
	switch j.cost {
	case instant:
		err = work(client)
	case unknown:
		if err = q.quick.run(client, work); !errors.Is(err, context.DeadlineExceeded) {
			break
		}
		fallthrough
	case long:
		if err = q.long.run(client, work); errors.Is(err, context.DeadlineExceeded) {
			err = failf(http.StatusUnprocessableEntity, "timeout", "no answer within this server's limit of %v", q.long.timeout)
		}
	}
	return answer, err
}

type queue struct {
	slots         chan struct{} // holds a token for each running job
	wait, timeout time.Duration
}

func (q queue) run(ctx context.Context, work func(context.Context) error) error {
	select {
	case q.slots <- struct{}{}:
		defer func() { <-q.slots }()
	case <-time.After(q.wait):
		return errBusy
	case <-ctx.Done():
	}
	if err := ctx.Err(); err != nil { // even if a slot was free
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, q.timeout)
	defer cancel()
	return work(ctx)
}
