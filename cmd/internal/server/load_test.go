package server_test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

// patience is how long a test waits for the server, on the slowest machine.
const patience = 45 * time.Second

const loadClients = 200

// An errand is a request and the codes that it may get.
type errand struct {
	route, body string
	codes       []int
	patience    time.Duration // the client leaves after this, unless it is 0
}

func puzzleBody(puzzle, more string) string { return `{"puzzle":"` + puzzle + `"` + more + `}` }

var (
	cheapErrand = errand{"sudoku/solve", puzzleBody(easyPuzzle, ""), []int{200}, 0}
	quickErrand = errand{"sudoku/hint", puzzleBody(easyPuzzle, ""), []int{200, 503}, 0}

	mixedErrands = []errand{
		{"queens/count", `{"n":18}`, []int{200, 422, 503}, 0},
		{"queens/count", `{"n":17,"block":"r1c1"}`, []int{200, 422, 503}, 300 * time.Millisecond},
		{"queens/explain", `{"n":12}`, []int{200, 503}, 0},
		{"sudoku/generate", `{"count":200,"level":"extreme"}`, []int{200, 422, 503}, 0},
		{"sudoku/generate", `{"shape":"25x25","level":"extreme"}`, []int{200, 422, 503}, time.Second},
		{"sudoku/explain", puzzleBody(chainPuzzle, `,"method":"backtrack","frames":true`), []int{200, 503}, 0},
		{"sudoku/print", `{"answers":true,"puzzles":["` + strings.Repeat(chainPuzzle+`","`, 199) + easyPuzzle + `"]}`, []int{200, 422, 503}, 0},
		{"queens/count", `{"n":27}`, []int{422}, 0},
		{"sudoku/solve", `{"puzzle":`, []int{400}, 0},
		{"sudoku/solve", puzzleBody("<script>", ""), []int{400}, 0},
		{"sudoku/solve", puzzleBody(strings.Repeat("1", 100_000), ""), []int{413}, 0},
	}
)

// run returns the answer's code, or 0 if the client left.
func (e errand) run(ctx context.Context, t testing.TB, client *http.Client, s process) int {
	if e.patience > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, e.patience)
		defer cancel()
	}
	answer, err := client.Do(newRequest(t, "POST", s.url+"api/v1/"+e.route, e.body).WithContext(ctx))
	if err == nil {
		defer answer.Body.Close()
		_, err = io.Copy(io.Discard, answer.Body)
	}
	switch {
	case ctx.Err() != nil:
		return 0
	case err != nil:
		t.Errorf("%s %.40s: %v", e.route, e.body, err)
		return 0
	case !slices.Contains(e.codes, answer.StatusCode):
		t.Errorf("%s %.40s: %s", e.route, e.body, answer.Status)
	}
	return answer.StatusCode
}

func newLoadClient(t testing.TB) *http.Client {
	client := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: loadClients + 2}}
	t.Cleanup(client.CloseIdleConnections)
	return client
}

// With KARIOKI_LONG=1 and -v this runs for a minute and logs the waits and the memory.
func TestCheapRequestsAreAnsweredAmongHeavyAndBadOnes(t *testing.T) {
	duration := time.Second
	if os.Getenv("KARIOKI_LONG") != "" {
		duration = time.Minute
	}
	s, client := startServer(t), newLoadClient(t)
	ctx, stop := context.WithCancel(t.Context())
	var clients sync.WaitGroup
	var mutex sync.Mutex
	codes := map[int]int{}
	for first := range loadClients {
		clients.Go(func() {
			for i := first; ctx.Err() == nil && !t.Failed(); i++ {
				code := mixedErrands[i%len(mixedErrands)].run(ctx, t, client, s)
				mutex.Lock()
				codes[code]++
				mutex.Unlock()
			}
		})
	}
	var probes sync.WaitGroup
	for _, e := range []errand{cheapErrand, quickErrand} {
		probes.Go(func() {
			var waits []time.Duration
			answered := 0
			// A slow machine gets longer to answer one.
			for begun := time.Now(); time.Since(begun) < duration || answered == 0 && time.Since(begun) < patience; time.Sleep(20 * time.Millisecond) {
				start := time.Now()
				if e.run(ctx, t, client, s) == http.StatusOK {
					answered++
				}
				waits = append(waits, time.Since(start))
			}
			if answered == 0 {
				t.Errorf("%s: none of %d was answered", e.route, len(waits))
				return
			}
			slices.Sort(waits)
			t.Logf("%s: %d of %d answered; median %v, 99%% %v, longest %v", e.route, answered, len(waits), waits[len(waits)/2], waits[len(waits)*99/100], waits[len(waits)-1])
		})
	}
	for range 6 {
		time.Sleep(duration / 6)
		t.Log(s.memory())
	}
	probes.Wait()
	stop()
	clients.Wait()
	t.Logf("answers by code, 0 for a client that left: %v", codes)
	// A slow machine may still be winding jobs down. A slot that leaked stays busy.
	answer := response{code: http.StatusServiceUnavailable}
	for end := time.Now().Add(patience); answer.code == http.StatusServiceUnavailable && time.Now().Before(end); {
		answer = s.post(t, "sudoku/generate", fields{"count": 2}) // takes the long queue
	}
	if bytes.Count(answer.body, []byte(`"solution"`)) != 2 {
		t.Errorf("afterwards an order for two puzzles gives %d %s", answer.code, answer.body)
	}
	if answer := s.post(t, "queens/count", fields{"n": 12}); !bytes.Contains(answer.body, []byte(`"14200"`)) {
		t.Errorf("afterwards a count gives %d %s", answer.code, answer.body)
	}
}

// memory is the server's resident and peak size, where Linux tells them.
func (s process) memory() string {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.pid))
	return strings.Join(strings.Fields(strings.Join(regexp.MustCompile(`Vm(RSS|HWM).*`).FindAllString(string(status), -1), " ")), " ")
}

func BenchmarkSolveOnLoopback(b *testing.B) {
	s, client := startServer(b), newLoadClient(b)
	b.SetParallelism(16)
	b.ResetTimer()
	b.RunParallel(func(pb *testing.PB) {
		for pb.Next() {
			cheapErrand.run(b.Context(), b, client, s)
		}
	})
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "solves/s")
}
