//go:build unix

package cli

import (
	"bytes"
	"context"
	"io"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/karioki/karioki/cmd/internal/longcount/journal"
)

// A daemon is the real program, whose messages can be read while it runs.
type daemon struct {
	t      *testing.T
	cmd    *exec.Cmd
	ctx    context.Context // ends if it hangs
	out    bytes.Buffer
	errors string // the name of a file
	wait   func() error
}

func startDaemon(t *testing.T, env []string, command ...string) *daemon {
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	messages, err := os.Create(filepath.Join(t.TempDir(), "stderr"))
	if err != nil {
		t.Fatal(err)
	}
	defer messages.Close()
	d := &daemon{t: t, cmd: exec.CommandContext(ctx, command[0], command[1:]...), ctx: ctx, errors: messages.Name()}
	d.cmd.Env = append(os.Environ(), append(env, "GORACE=atexit_sleep_ms=0")...)
	d.cmd.Stdout, d.cmd.Stderr, d.wait = &d.out, messages, sync.OnceValue(d.cmd.Wait)
	t.Cleanup(func() { cancel(); d.wait() })
	if err := d.cmd.Start(); err != nil {
		t.Fatal(err)
	}
	return d
}

func startQueens(t *testing.T, args ...string) *daemon {
	return startDaemon(t, nil, append([]string{"karioki", "queens"}, args...)...)
}

func (d *daemon) messages() string {
	text, _ := os.ReadFile(d.errors)
	return string(text)
}

func (d *daemon) until(done func() bool) {
	d.t.Helper()
	for !done() {
		if time.Sleep(2 * time.Millisecond); d.ctx.Err() != nil {
			d.t.Fatalf("%v hangs, having said %q", d.cmd.Args, d.messages())
		}
	}
}

// says waits for a message, and returns what matches.
func (d *daemon) says(pattern string) (match string) {
	d.t.Helper()
	compiled := regexp.MustCompile(pattern)
	d.until(func() bool { match = compiled.FindString(d.messages()); return match != "" })
	return match
}

// goesOn waits until the count in dir has a few more units, or all of them.
func (d *daemon) goesOn(dir string, random *rand.Rand) {
	d.t.Helper()
	target := 0
	d.until(func() bool {
		s, err := journal.Read(dir)
		if err != nil {
			return false
		}
		p := s.Progress()
		if target == 0 {
			target = p.Done + 1 + random.IntN(p.Units/8)
		}
		return p.Done >= min(target, p.Units)
	})
}

func (d *daemon) kill() {
	d.cmd.Process.Kill()
	d.wait()
}

func (d *daemon) ends(code int, out, message string) {
	d.t.Helper()
	d.wait()
	if d.cmd.ProcessState.ExitCode() != code || strings.TrimSpace(d.out.String()) != out || !strings.Contains(d.messages(), message) {
		d.t.Fatalf("%v: %v, printed %q, said %q; want exit %d, %q and %q", d.cmd.Args, d.cmd.ProcessState, &d.out, d.messages(), code, out, message)
	}
}

// A relay holds one port on loopback for a test's workers, while the
// coordinators behind it come and go on ports of their own.
type relay struct {
	url    string
	target atomic.Value // HOST:PORT, or "" for none
}

func startRelay(t *testing.T) *relay {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	r := &relay{url: "nats://" + listener.Addr().String()}
	r.target.Store("")
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			go r.carry(near)
		}
	}()
	return r
}

func (r *relay) carry(near net.Conn) {
	defer near.Close()
	if target := r.target.Load().(string); target != "" {
		if far, err := net.Dial("tcp", target); err == nil {
			go func() { io.Copy(far, near); far.Close() }()
			io.Copy(near, far)
		}
	}
}
