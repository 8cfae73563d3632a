package cluster

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/karioki/karioki/cmd/internal/longcount/journal"
)

// permitting returns the settings for a server whose only user has the permissions.
func permitting(permissions string) string {
	return fmt.Sprintf("no_auth_user: me\nauthorization { users: [{user: me, password: mine\n%s}] }", permissions)
}

func documentedPermissions(t *testing.T) string {
	page, err := os.ReadFile(filepath.FromSlash("../../../../docs/long-counts.md"))
	permissions := regexp.MustCompile(`(?ms)^permissions \{.*?^\}`).Find(page)
	if permissions == nil {
		t.Fatalf("the page lists no permissions: %v", err)
	}
	return string(permissions)
}

func TestACountRunsOnAStrictServer(t *testing.T) {
	for name, settings := range map[string]string{
		"small batches":          "jetstream { limits { max_request_batch: 2 } }",
		"sizes required":         "no_auth_user: me\naccounts { mine { jetstream { max_bytes_required: true }, users: [{user: me, password: mine}] } }",
		"little storage":         "no_auth_user: me\naccounts { mine { jetstream { max_file: 1M }, users: [{user: me, password: mine}] } }",
		"documented permissions": permitting(documentedPermissions(t)),
	} {
		t.Run(name, func(t *testing.T) {
			r := newRigWith(t, testN, settings)
			coordinator, worker := r.coordinate(time.Minute), r.work()
			r.must(coordinator.wait())
			r.requireTotal(worker)
		})
	}
}

func TestEachDocumentedPermissionIsMissed(t *testing.T) {
	permissions := documentedPermissions(t)
	for _, at := range regexp.MustCompile(`"[^"]+"`).FindAllStringIndex(permissions, -1) {
		t.Run(permissions[at[0]:at[1]], func(t *testing.T) {
			r := newRigWith(t, 17, permitting(permissions[:at[0]]+`"other"`+permissions[at[1]:])) // too long to finish before the refusal
			ends := make(chan error, 2)
			for _, j := range []job{r.coordinate(time.Minute), r.work()} {
				go func() { ends <- j.wait() }()
			}
			if err := <-ends; !errors.Is(err, nats.ErrPermissionViolation) {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestRefusedRequestsAreReported(t *testing.T) {
	r := newRig(t, testN)
	r.coordinate(time.Minute)
	limit := func(topic, name string, expiry time.Duration) {
		consumer, err := r.js.Consumer(r.ctx, DefaultRun.stream(topic), name)
		r.must(err)
		config := consumer.CachedInfo().Config
		config.MaxRequestExpires = expiry
		_, err = r.js.UpdateConsumer(r.ctx, DefaultRun.stream(topic), config)
		r.must(err)
	}
	limit(topicUnits, r.ask(hello{Version: journal.Version}).Consumer, 11*time.Millisecond)
	limit(topicResults, resultsConsumer, 22*time.Millisecond)
	r.work()
	r.awaitNote("MaxRequestExpires of 11ms")
	r.awaitNote("MaxRequestExpires of 22ms")
}

func TestUnitsThatAFullStreamRefusesAreQueuedLater(t *testing.T) {
	r := newRig(t, testN)
	r.reopenJournal() // which leaves time to shrink the stream
	coordinator := r.coordinate(time.Minute)
	stream, err := r.js.Stream(r.ctx, DefaultRun.stream(topicUnits))
	r.must(err)
	config := stream.CachedInfo().Config
	config.MaxMsgs = testUnits - 2
	_, err = r.js.UpdateStream(r.ctx, config)
	r.must(err)
	r.awaitNote("maximum messages exceeded")
	r.requireTotal(coordinator, r.work())
	if notes := r.allNotes(); strings.Contains(notes, errGaps.Error()) {
		t.Errorf("units were dropped:\n%s", notes)
	}
}
