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

	"github.com/karioki/karioki/cmd/internal/api"
)

const (
	quickTry = 20 * time.Millisecond
	maxWait  = 2 * time.Second // for a slot
)

var errBusy = refuse(http.StatusServiceUnavailable, api.Busy, "the server is busy with other jobs; try again shortly")

type queues struct{ quick, long queue }

func newQueues(slots int, timeout time.Duration) queues {
	return queues{
		quick: queue{make(chan struct{}, slots), maxWait, min(quickTry, timeout)},
		long:  queue{make(chan struct{}, slots), maxWait, timeout},
	}
}

// do runs a job, and encodes its result while it still holds the slot.
func (q queues) do(client context.Context, j api.Job) (answer api.Document, err error) {
	work := func(ctx context.Context) error {
		result, err := j.Run(ctx)
		if err == nil {
			err = client.Err() // most encoding cannot be stopped, so hold a slot for it only if the client waits
		}
		if err == nil {
			answer, err = api.Encode(client, result)
		}
		return err
	}
	switch j.Cost {
	case api.Instant:
		err = work(client)
	case api.Unknown:
		err = q.quick.run(client, work)
	}
	if j.Cost == api.Long || errors.Is(err, context.DeadlineExceeded) {
		err = q.long.run(client, work)
	}
	if errors.Is(err, context.DeadlineExceeded) {
		err = refuse(http.StatusUnprocessableEntity, api.Timeout, "no answer within this server's limit of %v", q.long.timeout)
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
