// Package installed finds the outside programs that some tests run.
package installed

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

// Program returns the path of the first of names that is on the PATH. If none
// is, it skips the test, or fails it under KARIOKI_REQUIRE_PROGRAMS=1.
func Program(tb testing.TB, names ...string) string {
	tb.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	stop := tb.Skipf
	if os.Getenv("KARIOKI_REQUIRE_PROGRAMS") == "1" {
		stop = tb.Fatalf
	}
	stop("this test needs %s on the PATH", strings.Join(names, " or "))
	return ""
}
