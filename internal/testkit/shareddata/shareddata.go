// Package shareddata finds other people's puzzles and answers for conformance
// tests and benchmarks. Their licences keep them out of the repository.
package shareddata

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Path returns the path of a file or folder in $KARIOKI_DATA, by default
// shared/data beside the repository. It skips the test if that is missing.
func Path(tb testing.TB, name string) string {
	tb.Helper()
	folder := os.Getenv("KARIOKI_DATA")
	if folder == "" {
		folder = filepath.Join(moduleRoot(tb), "..", "shared", "data")
	}
	path := filepath.Join(folder, filepath.FromSlash(name))
	if _, err := os.Stat(path); err != nil {
		tb.Skipf("outside data %s is missing; KARIOKI_DATA names its folder", name)
	}
	return path
}

// Lines returns the lines of the file at [Path].
func Lines(tb testing.TB, name string) []string {
	tb.Helper()
	text, err := os.ReadFile(Path(tb, name))
	if err != nil {
		tb.Fatal(err)
	}
	return strings.Split(strings.TrimRight(strings.ReplaceAll(string(text), "\r\n", "\n"), "\n"), "\n")
}

func moduleRoot(tb testing.TB) string {
	folder, err := os.Getwd()
	if err != nil {
		tb.Fatal(err)
	}
	for folder != filepath.Dir(folder) {
		if _, err := os.Stat(filepath.Join(folder, "go.mod")); err == nil {
			break
		}
		folder = filepath.Dir(folder)
	}
	return folder
}
