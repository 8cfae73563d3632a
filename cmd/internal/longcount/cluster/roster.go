package cluster

import (
	"fmt"
	"sync"
	"time"

	"github.com/karioki/karioki/cmd/internal/longcount/journal"
)

// maxWorkerThreads bounds what one hello can add to the queue.
const maxWorkerThreads = 4096

// A roster is the workers that have been heard from lately. It shapes the queue
// and informs the user; no result depends on it. It is safe for concurrent use.
type roster struct {
	note         func(string)
	silenceLimit time.Duration // how long a worker stays after its last hello
	mu           sync.Mutex
	workers      map[string]member // by ID
}

type member struct {
	host    string
	threads int
	held    []task
	heard   time.Time
}

func (r *roster) hear(h hello) {
	r.mu.Lock()
	defer r.mu.Unlock()
	_, known := r.workers[h.ID]
	if h.Threads > 0 {
		r.workers[h.ID] = member{journal.PlainHost(h.Host), min(h.Threads, maxWorkerThreads), h.Held, time.Now()}
		if !known {
			r.tell(r.workers[h.ID], "joined")
		}
	} else if known {
		r.drop(h.ID, "left")
	}
}

// census drops the workers that have gone silent, and returns the threads of
// the rest and the units that they hold.
func (r *roster) census() (threads int, held map[task]bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	held = map[task]bool{}
	for id, m := range r.workers {
		if time.Since(m.heard) > r.silenceLimit {
			r.drop(id, "went silent")
			continue
		}
		for _, t := range m.held {
			held[t] = true
		}
	}
	return r.sum(), held
}

// hush ends the notes, for when every worker is about to leave.
func (r *roster) hush() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.note = func(string) {}
}

func (r *roster) sum() (threads int) {
	for _, m := range r.workers {
		threads += m.threads
	}
	return threads
}

func (r *roster) drop(id, why string) {
	m := r.workers[id]
	delete(r.workers, id)
	r.tell(m, why)
}

func (r *roster) tell(m member, what string) {
	r.note(fmt.Sprintf("a worker on %s %s (workers: %d, threads: %d)", m.host, what, len(r.workers), r.sum()))
}
