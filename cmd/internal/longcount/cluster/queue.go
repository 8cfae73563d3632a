package cluster

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/karioki/karioki/cmd/internal/longcount/journal"
)

const (
	// A queue is topped up to minQueued units, and queuedPerThread more for each
	// thread. So its size does not grow with N.
	minQueued       = 8192
	queuedPerThread = 8
	publishBatch    = 1024
	// maxWaiting is the most requests for a unit that may wait. The default is 512.
	maxWaiting = 1 << 20
	// streamBytes is a stream's size where the account demands one. It holds
	// over 100,000 units, or 50,000 results.
	streamBytes = 16 << 20

	resultsConsumer = "coordinator"
)

// errNeedsSize is the server's JSStreamMaxBytesRequired.
var errNeedsSize = &jetstream.APIError{ErrorCode: 10113}

// errGaps says that the streams are empty and the journal still lacks units.
var errGaps = errors.New("results were lost")

// A queue is one making of the two streams, and one pass over the units that the
// journal lacks. It is for one goroutine at a time.
type queue struct {
	js             jetstream.JetStream
	run            Run
	state          *journal.State
	units, results jetstream.Consumer
	receiving      jetstream.ConsumeContext
	next           int       // the first unit that the pass has not reached
	withheld       []int     // reached but not queued: a worker holds them, or the server refused them
	opens          time.Time // nothing is queued before, so that every worker is heard first
}

// newQueue discards any queued units, keeps any stored results, and hands the
// results to receive.
func newQueue(ctx context.Context, l *link, c Coordinator, state *journal.State, receive jetstream.MessageHandler) (_ *queue, err error) {
	js := l.js
	q := &queue{js: js, run: c.Run, state: state, opens: time.Now().Add(helloRound)}
	storage := jetstream.FileStorage
	if c.Server != nil {
		storage = jetstream.MemoryStorage // it would die with the coordinator, which has the journal
	}
	create := func(topic string, consumer jetstream.ConsumerConfig) (jetstream.Consumer, error) {
		config := jetstream.StreamConfig{
			Name: c.Run.stream(topic), Subjects: []string{c.Run.subject(topic)},
			Retention: jetstream.WorkQueuePolicy, Storage: storage, Discard: jetstream.DiscardNew,
		}
		stream, err := js.CreateOrUpdateStream(ctx, config)
		if errors.Is(err, errNeedsSize) { // only then, as a size is reserved in full
			config.MaxBytes = streamBytes
			stream, err = js.CreateOrUpdateStream(ctx, config)
		}
		if err != nil {
			return nil, err
		}
		// The default MaxAckPending would keep all but 1,000 threads idle.
		consumer.AckPolicy, consumer.AckWait, consumer.MaxAckPending = jetstream.AckExplicitPolicy, c.Lease, -1
		return stream.CreateConsumer(ctx, consumer)
	}
	if err := js.DeleteStream(ctx, c.Run.stream(topicUnits)); err != nil && !isGone(err) {
		return nil, err
	}
	// A new consumer delivers at once what the last coordinator left unacknowledged.
	if err := js.DeleteConsumer(ctx, c.Run.stream(topicResults), resultsConsumer); err != nil && !isGone(err) {
		return nil, err
	}
	if q.results, err = create(topicResults, jetstream.ConsumerConfig{Durable: resultsConsumer}); err != nil {
		return nil, err
	}
	if q.units, err = create(topicUnits, jetstream.ConsumerConfig{Durable: "workers-" + rand.Text()[:10], MaxWaiting: maxWaiting}); err != nil {
		return nil, err
	}
	// The server writes its own limit, if it has one, into the consumer.
	batch := cmp.Or(q.results.CachedInfo().Config.MaxRequestBatch, jetstream.DefaultMaxMessages)
	q.receiving, err = q.results.Consume(receive,
		jetstream.PullMaxMessages(min(batch, jetstream.DefaultMaxMessages)), jetstream.PullExpiry(requestTimeout),
		jetstream.ConsumeErrHandler(func(_ jetstream.ConsumeContext, err error) { l.report(ctx, err) }))
	if err != nil {
		return nil, err
	}
	return q, nil
}

func isGone(err error) bool {
	return isAny(err, jetstream.ErrStreamNotFound, jetstream.ErrConsumerNotFound)
}

// backlog returns the number of messages that are waiting or not yet acknowledged.
func backlog(ctx context.Context, consumer jetstream.Consumer) (int, error) {
	info, err := consumer.Info(ctx)
	if err != nil {
		return 0, err
	}
	return int(info.NumPending) + info.NumAckPending, nil
}

// tend tops the queue up, or returns errGaps.
func (q *queue) tend(ctx context.Context, workers *roster) (err error) {
	defer func() {
		if err != nil { // hellos may have been lost too
			q.opens = time.Now().Add(helloRound)
		}
	}()
	// A result is stored before its worker and its queue let go of the unit, and
	// journalled before it goes itself. So, looked for in this order, no unit can
	// slip between the four.
	threads, held := workers.census()
	units, err := backlog(ctx, q.units)
	if err != nil {
		return err
	}
	results, err := backlog(ctx, q.results)
	if err != nil {
		return err
	}
	p := q.state.Progress()
	switch {
	case time.Now().Before(q.opens):
		return nil
	case q.next == 0 && results > 0: // they may be for the very units that are missing
		return nil
	case q.next == p.Units && len(q.withheld)+units+results == 0 && !p.Complete():
		return fmt.Errorf("%d %w", p.Units-p.Done, errGaps)
	}
	var due []int
	if results == 0 {
		due, q.withheld = q.withheld, nil
	}
	for room := minQueued + queuedPerThread*threads - units; len(due) < room && q.next < p.Units; q.next++ {
		if _, finished := q.state.Value(q.next); !finished {
			due = append(due, q.next)
		}
	}
	for batch := range slices.Chunk(due, publishBatch) {
		if err == nil {
			err = q.publish(ctx, batch, held)
		} else {
			q.withheld = append(q.withheld, batch...)
		}
	}
	return err
}

// publish queues the units that are neither finished nor held. It withholds the
// held ones, and those that fail.
func (q *queue) publish(ctx context.Context, units []int, held map[task]bool) (failure error) {
	withhold := func(unit int, err error) {
		q.withheld, failure = append(q.withheld, unit), cmp.Or(failure, err)
	}
	receipts := map[int]jetstream.PubAckFuture{}
	for _, unit := range units {
		t := task{q.state.Plan.N(), unit}
		if _, finished := q.state.Value(unit); finished {
			continue
		}
		if held[t] {
			withhold(unit, nil)
		} else if receipt, err := q.js.PublishAsync(q.run.subject(topicUnits), encode(t)); err != nil {
			withhold(unit, err)
		} else {
			receipts[unit] = receipt
		}
	}
	for unit, receipt := range receipts {
		select {
		case <-receipt.Ok():
		case err := <-receipt.Err():
			withhold(unit, err)
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return failure
}

// stop ends the flow of results.
func (q *queue) stop() {
	q.receiving.Stop()
	select {
	case <-q.receiving.Closed():
	case <-time.After(retryInterval): // the journal refuses what comes after it is closed
	}
}

// remove deletes a run's streams, once it is over.
func (r Run) remove(ctx context.Context, js jetstream.JetStream) error {
	for _, topic := range []string{topicUnits, topicResults} {
		if err := js.DeleteStream(ctx, r.stream(topic)); err != nil && !isGone(err) {
			return fmt.Errorf("could not delete the stream %s: %w", r.stream(topic), err)
		}
	}
	return nil
}
