package cluster

import (
	"context"
	"encoding/json"
	"testing"
	"time"

	"github.com/karioki/karioki/cmd/internal/longcount/journal"
)

func (r *rig) reopenJournal() {
	r.must(r.journal.Close())
	reopened, err := journal.Open(r.dir, r.journal.Plan.N())
	r.must(err)
	r.journal = reopened
}

func TestARestartDoesNotQueueTheUnitsThatWorkersHold(t *testing.T) {
	r := newRig(t, 32) // no unit ends within the test
	first := r.coordinate(time.Minute)
	hellos, err := r.SubscribeSync(DefaultRun.subject(topicHello))
	r.must(err)
	r.start(Worker{URLs: r.url, Run: DefaultRun, Threads: 1, Note: r.note}.Work)
	for h := (hello{}); len(h.Held) < loopsPerThread; {
		message, err := hellos.NextMsgWithContext(r.ctx)
		r.must(err)
		r.must(json.Unmarshal(message.Data, &h))
	}
	r.must(hellos.Unsubscribe())
	first.stop()
	first.wait()
	r.reopenJournal()
	r.coordinate(time.Minute)
	if got, want := r.take().Data(), encode(task{32, loopsPerThread}); string(got) != string(want) {
		t.Errorf("the queue starts with %s, want %s", got, want)
	}
}

func TestAHeldUnitIsQueuedOnceItsWorkerDies(t *testing.T) {
	r := newRig(t, testN)
	r.reopenJournal()
	coordinator := r.coordinate(500 * time.Millisecond)
	holder := r.start(func(ctx context.Context) error {
		for pause(ctx, retryInterval/5) {
			r.Publish(DefaultRun.subject(topicHello), encode(hello{
				Version: journal.Version, ID: "holder", Threads: 1, Held: []task{{testN, 0}, {testN + 1, 1}},
			}))
		}
		return nil
	})
	worker := r.work()
	for r.journal.Progress().Done < testUnits-1 && pause(r.ctx, 10*time.Millisecond) {
	}
	if _, finished := r.journal.Value(0); finished {
		t.Error("the held unit was counted by another")
	}
	holder.stop()
	r.requireTotal(coordinator, worker)
	r.awaitNote("went silent")
}
