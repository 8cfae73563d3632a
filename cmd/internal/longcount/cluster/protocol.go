// Package cluster spreads a long count over machines, on NATS JetStream.
//
//	coordinator ──▶ units stream ──▶ workers ──▶ results stream ──▶ coordinator ──▶ journal
//
// Both streams are work queues: a message stays until it is acknowledged. A
// worker acknowledges a unit only after the results stream has stored its
// result, and the coordinator acknowledges a result only after the journal has.
//
// The journal is the only record that is trusted. JetStream may deliver a
// message twice, or lose one that it has not yet synced. The journal ignores a
// repeat, and the coordinator builds the queue afresh from the journal whenever
// it starts, finds a stream gone, or finds both empty with units still missing.
//
// A worker holds a unit from when it takes it until it has stored the result,
// which may be hours, and longer than the queue lasts. So each hello names the
// units that the worker holds. A new queue waits for a round of hellos, and
// withholds those units for as long as their workers are heard from.
//
// The files:
//
//   - protocol.go names the subjects and defines the messages.
//   - access.go connects, with credentials and TLS; server.go embeds a server.
//   - coordinator.go runs a count; queue.go keeps its streams; roster.go its workers.
//   - worker.go follows a coordinator; loop.go takes, counts and returns units.
package cluster

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"time"
)

// A Run is the name that keeps one count apart from others on the same server.
type Run string

// DefaultRun is the name of a run that was given none.
const DefaultRun Run = "queens"

// Check refuses a name that cannot be part of a subject and a stream's name.
func (r Run) Check() error {
	if len(r) < 1 || len(r) > 32 || strings.Trim(string(r), "abcdefghijklmnopqrstuvwxyz0123456789-") != "" {
		return fmt.Errorf("%.40q cannot name a run: expected 1 to 32 of a-z, 0-9 and -", string(r))
	}
	return nil
}

// The last words of the subjects. The first two also name their streams.
const (
	topicUnits   = "units"   // a task
	topicResults = "results" // a result
	topicHello   = "hello"   // a hello, answered by a notice
	topicOver    = "over"    // the notice that ends the run, to all workers
)

func (r Run) subject(topic string) string { return "karioki." + string(r) + "." + topic }

func (r Run) stream(topic string) string { return "karioki_" + string(r) + "_" + topic }

const (
	// helloInterval is how often a worker that has joined says that it is there.
	helloInterval = time.Second
	// helloRound is time to hear every live worker, even one whose last hello was lost.
	helloRound = 3 * helloInterval
	// retryInterval parts the tries to connect, to join and to store a result.
	retryInterval = 250 * time.Millisecond
	// requestTimeout bounds the wait for any one answer.
	requestTimeout = 5 * time.Second
)

// Messages are JSON. Every version must keep the hello's subject and version,
// and the notice's version and failure, so that any two can tell each other why
// they cannot work together.

// A hello is from a worker. With no threads it is leaving, or only asking.
type hello struct {
	Version int    `json:"version"`
	ID      string `json:"id"`
	Host    string `json:"host"`
	Threads int    `json:"threads"`
	Held    []task `json:"held,omitempty"` // the first release sends none
}

// A notice tells a worker what to do.
type notice struct {
	Version int `json:"version"`
	N       int `json:"n"`
	// Consumer hands out the units. Each new queue has a new name for it, so that
	// a late acknowledgement cannot strike a unit off the wrong queue.
	Consumer string `json:"consumer,omitempty"`
	Over     bool   `json:"over,omitempty"`
	Failure  string `json:"failure,omitempty"` // why the worker must stop
}

type task struct {
	N    int `json:"n"`
	Unit int `json:"unit"`
}

type result struct {
	Version int `json:"version"`
	task
	Value        string `json:"value"` // decimal, since it can pass 2^53
	Microseconds int64  `json:"microseconds"`
	Host         string `json:"host"`
}

func encode[M hello | notice | task | result](message M) []byte {
	text, _ := json.Marshal(message) // these types cannot fail
	return text
}

// pause waits, and reports false if ctx ends first.
func pause(ctx context.Context, duration time.Duration) bool {
	select {
	case <-time.After(duration):
		return true
	case <-ctx.Done():
		return false
	}
}
