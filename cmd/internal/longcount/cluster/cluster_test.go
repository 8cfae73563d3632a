package cluster

import (
	"context"
	"encoding/json"
	"errors"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/karioki/karioki/cmd/internal/longcount/journal"
	"github.com/karioki/karioki/internal/kernel"
	"github.com/karioki/karioki/internal/queens/coloursplit"
)

const testN, testUnits, testTotal = 12, 8, 14200

// A rig is a server on loopback that outlives its coordinators, as with --nats,
// and a link on which the test can play a worker.
type rig struct {
	*testing.T
	*link
	ctx      context.Context // ends if the test hangs
	url, dir string
	journal  *journal.Journal

	mu    sync.Mutex
	notes []string
}

func newRig(t *testing.T, n int) *rig { return newRigWith(t, n, "") }

// newRigWith takes settings as in a server's configuration file.
func newRigWith(t *testing.T, n int, settings string) *rig {
	t.Parallel()
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	t.Cleanup(cancel)
	r := &rig{T: t, ctx: ctx, dir: t.TempDir()}
	options := &server.Options{Host: "127.0.0.1", Port: server.RANDOM_PORT, NoSigs: true, JetStream: true, StoreDir: t.TempDir()}
	r.must(options.ProcessConfigString("debug: false\n" + settings)) // an empty text is refused
	options.AuthTimeout = 60
	s, err := server.NewServer(options)
	r.must(err)
	t.Cleanup(func() { s.Shutdown(); s.WaitForShutdown() })
	if s.Start(); !s.ReadyForConnections(time.Minute) {
		t.Fatal("the server did not start")
	}
	r.url = s.ClientURL()
	r.link, err = Access{}.dial(ctx, r.url, r.note)
	r.must(err)
	t.Cleanup(r.link.Close)
	r.journal, err = journal.Open(r.dir, n)
	r.must(err)
	t.Cleanup(func() { r.journal.Close() })
	return r
}

func (r *rig) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r *rig) note(text string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.notes = append(r.notes, text)
}

func (r *rig) allNotes() string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return strings.Join(r.notes, "\n")
}

func (r *rig) awaitNote(want string) {
	r.Helper()
	for {
		notes := r.allNotes()
		if strings.Contains(notes, want) {
			return
		} else if !pause(r.ctx, 10*time.Millisecond) {
			r.Fatalf("no note says %q:\n%s", want, notes)
		}
	}
}

// A job is a coordinator or a worker on a goroutine of its own.
type job struct {
	stop context.CancelFunc
	wait func() error
}

func (r *rig) start(run func(context.Context) error) job {
	ctx, stop := context.WithCancel(r.ctx)
	outcome := make(chan error, 1)
	go func() { outcome <- run(ctx) }()
	j := job{stop, sync.OnceValue(func() error { return <-outcome })}
	r.Cleanup(func() { j.stop(); j.wait() })
	return j
}

func (r *rig) coordinator(lease time.Duration) Coordinator {
	return Coordinator{URLs: r.url, Run: DefaultRun, Lease: lease, Ready: func() {}, Progress: func(float64) {}, Note: r.note}
}

// coordinate starts a coordinator, and returns once it has made its streams.
func (r *rig) coordinate(lease time.Duration) job {
	ready, isReady := context.WithCancel(r.ctx)
	c := r.coordinator(lease)
	c.Ready = isReady
	j := r.start(func(ctx context.Context) error { defer isReady(); return c.Coordinate(ctx, r.journal) })
	<-ready.Done()
	return j
}

func (r *rig) work() job {
	return r.start(Worker{URLs: r.url, Run: DefaultRun, Threads: 2, Note: r.note}.Work)
}

func (r *rig) ask(h hello) (n notice) {
	answer, err := r.RequestWithContext(r.ctx, DefaultRun.subject(topicHello), encode(h))
	r.must(err)
	r.must(json.Unmarshal(answer.Data, &n))
	return n
}

// take takes the next unit from the queue.
func (r *rig) take() jetstream.Msg {
	consumer, err := r.js.Consumer(r.ctx, DefaultRun.stream(topicUnits), r.ask(hello{Version: journal.Version}).Consumer)
	r.must(err)
	message, err := consumer.Next()
	r.must(err)
	return message
}

// result returns the result of a unit, plus an error.
func (r *rig) result(unit int, plus uint64) result {
	value, err := r.journal.Plan.NewCounter(kernel.Active()).Count(r.ctx, unit)
	r.must(err)
	return result{journal.Version, task{testN, unit}, value.Plus(coloursplit.Total{Low: plus}).String(), 1, "test"}
}

func (r *rig) deliver(text []byte) {
	_, err := r.js.Publish(r.ctx, DefaultRun.subject(topicResults), text)
	r.must(err)
}

func (r *rig) requireTotal(jobs ...job) {
	r.Helper()
	for _, j := range jobs {
		r.must(j.wait())
	}
	if p := r.journal.Progress(); !p.Complete() || p.Sum != (coloursplit.Total{Low: testTotal}) {
		r.Errorf("got %+v", p)
	}
	for name := range r.js.StreamNames(r.ctx).Name() {
		r.Errorf("the stream %s is left behind", name)
	}
}

func TestResultsDeliveredTwiceOrMalformedDoNoHarm(t *testing.T) {
	r := newRig(t, testN)
	coordinator := r.coordinate(time.Minute)
	r.deliver(encode(r.result(3, 0)))
	r.deliver(encode(r.result(3, 0)))
	for _, spoil := range []func(*result){
		func(r *result) { r.Version++ }, func(r *result) { r.N++ }, func(r *result) { r.Unit = testUnits },
		func(r *result) { r.Unit = -1 }, func(r *result) { r.Value = "-8" },
	} {
		bad := r.result(4, 8)
		spoil(&bad)
		r.deliver(encode(bad))
	}
	r.deliver([]byte(`{"version":1,"n":12,"value":"8"}`))
	r.deliver([]byte("hello"))
	r.awaitNote("ignored a result: invalid character")
	r.requireTotal(coordinator, r.work())
}

func TestTwoDifferentResultsStopTheRunAndItsWorkers(t *testing.T) {
	r := newRig(t, testN)
	coordinator := r.coordinate(time.Minute)
	r.take() // which keeps the run from ending
	worker := r.work()
	r.awaitNote("counting N=12")
	r.deliver(encode(r.result(3, 8)))
	if err := coordinator.wait(); !errors.Is(err, journal.ErrConflict) {
		t.Errorf("the coordinator ended with %v", err)
	}
	if err := worker.wait(); err == nil || !strings.Contains(err.Error(), "two different results") {
		t.Errorf("the worker ended with %v", err)
	}
}

func TestALostResultIsQueuedAgain(t *testing.T) {
	r := newRig(t, testN)
	coordinator := r.coordinate(time.Minute)
	r.must(r.take().DoubleAck(r.ctx))
	r.requireTotal(coordinator, r.work())
	r.awaitNote("results were lost")
}

func TestLostStreamsAreMadeAgain(t *testing.T) {
	r := newRig(t, testN)
	coordinator := r.coordinate(time.Minute)
	r.take()
	worker := r.work()
	r.awaitNote("counting N=12")
	r.must(DefaultRun.remove(r.ctx, r.js))
	r.requireTotal(coordinator, worker)
}

func TestASilentWorkersUnitGoesToAnother(t *testing.T) {
	r := newRig(t, testN)
	coordinator := r.coordinate(500 * time.Millisecond)
	r.take()
	r.requireTotal(coordinator, r.work())
}

func TestResultsWaitForTheNextCoordinator(t *testing.T) {
	r := newRig(t, testN)
	first := r.coordinate(time.Minute)
	first.stop()
	if err := first.wait(); !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
	for unit := range testUnits {
		r.deliver(encode(r.result(unit, 0)))
	}
	r.requireTotal(r.coordinate(time.Minute))
}

func TestAWorkerRenewsALongUnitAndHandsItBackWhenItLeaves(t *testing.T) {
	r := newRig(t, 31) // no unit ends within the test
	acks, err := r.SubscribeSync("$JS.ACK.>")
	r.must(err)
	await := func(kind string) {
		for {
			ack, err := acks.NextMsgWithContext(r.ctx)
			r.must(err)
			if string(ack.Data) == kind {
				return
			}
		}
	}
	r.coordinate(500 * time.Millisecond)
	worker := r.start(Worker{URLs: r.url, Run: DefaultRun, Threads: 1, Note: r.note}.Work)
	for range 2 * loopsPerThread {
		await("+WPI")
	}
	worker.stop()
	await("-NAK")
	if err := worker.wait(); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
	r.awaitNote("left (workers: 0")
}

func TestACoordinatorTurnsAwayOtherVersionsAndRivals(t *testing.T) {
	r := newRig(t, testN)
	r.coordinate(time.Minute)
	n := r.ask(hello{Version: 2, Host: "new\x1b[2J", Threads: 1})
	if n.Consumer != "" || !strings.Contains(n.Failure, "format version 1 and the worker has version 2") {
		t.Errorf("got %+v", n)
	}
	r.awaitNote("turned away a worker on new_[2J")
	if err := r.coordinator(time.Minute).Coordinate(r.ctx, r.journal); err == nil || !strings.Contains(err.Error(), "has a coordinator already") {
		t.Errorf("a second coordinator ended with %v", err)
	}
}

func TestAWorkerLeavesACoordinatorOfAnotherVersion(t *testing.T) {
	r := newRig(t, testN)
	worker := r.work()
	r.awaitNote("waiting for the coordinator")
	_, err := r.Subscribe(DefaultRun.subject(topicHello), func(m *nats.Msg) { m.Respond([]byte(`{"n":[12],"version":2}`)) })
	r.must(err)
	if err := worker.wait(); err == nil || !strings.Contains(err.Error(), "format version 2 and the worker has version 1") {
		t.Errorf("the worker ended with %v", err)
	}
}
