//go:build unix

package main

// These tests replay commands and HTTP requests that were recorded from the
// release. They see the program only from outside, so they outlive any rewrite.
// testdata/release/README.md describes the recordings.

import (
	"flag"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/diff"
	"github.com/rogpeppe/go-internal/testscript"
)

var (
	release = flag.String("release", "", "record from the `binary` at this absolute path, instead of replaying")
	correct = flag.String("correct", "", "mark each case that fails as corrected for this `reason`")
	only    = flag.String("only", "", "with -correct, mark only the cases whose action holds this `text`")
)

// TestMain puts this program on the PATH as karioki.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"karioki": main})
}

func TestRelease(t *testing.T) {
	if testing.Short() {
		t.Skip("starts hundreds of processes")
	}
	program := *release
	if program == "" {
		program = "karioki"
	}
	program, err := exec.LookPath(program)
	if err != nil {
		t.Fatal(err)
	}
	for _, script := range readScripts(t) {
		t.Run(strings.TrimSuffix(filepath.Base(script.path), ".txtar"), func(t *testing.T) {
			t.Parallel()
			player := newPlayer(t, program)
			for _, c := range script.cases {
				judge(t, c, player.play(c))
			}
			if *release != "" || *correct != "" {
				script.save(t)
			}
		})
	}
}

// judge holds a case to what it expects, or updates it if a flag says so.
func judge(t *testing.T, c *recordedCase, got transcript) {
	switch {
	case *release != "":
		if !c.matches(c.released, got) || !c.matches(got, c.released) {
			c.released = got
		}
	case c.matches(c.expected(), got):
		if c.reason != "" && c.matches(c.released, got) {
			t.Errorf("%s\nis marked as corrected, but gives what the release gave", c.action)
		}
	case *correct != "" && strings.Contains(c.action, *only):
		c.reason, c.corrected = *correct, got
		t.Logf("corrected: %s", c.action)
	default:
		t.Errorf("%s\n%s", c.action, diff.Diff("expected", []byte(c.expected().String()), "got", []byte(got.String())))
	}
}
