package safefile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func writing(text string, failure error) func(io.Writer) error {
	return func(w io.Writer) error {
		io.WriteString(w, text)
		return failure
	}
}

func TestFailureKeepsTheOldFile(t *testing.T) {
	folder := t.TempDir()
	path, failure := filepath.Join(folder, "book.pdf"), errors.New("out of ink")
	if err := Write(path, writing("old", nil)); err != nil {
		t.Fatal(err)
	}
	if err := Write(path, writing(strings.Repeat("new", 1e5), failure)); err != failure {
		t.Errorf("got %v", err)
	}
	text, _ := os.ReadFile(path)
	if entries, _ := os.ReadDir(folder); string(text) != "old" || len(entries) != 1 {
		t.Errorf("%d bytes, %d files", len(text), len(entries))
	}
}

func TestErrorsNameTheFile(t *testing.T) {
	folder := t.TempDir()
	for _, path := range []string{folder, filepath.Join(folder, "missing", "book.pdf")} {
		if err := Write(path, writing("new", nil)); err == nil || !strings.Contains(err.Error(), path+":") {
			t.Errorf("%s: %v", path, err)
		}
	}
}

func TestAFailedRenameNamesTheFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "book.pdf")
	err := Write(path, func(io.Writer) error { return os.Mkdir(path, 0o777) })
	if err == nil || !strings.HasPrefix(err.Error(), "replace "+path+":") {
		t.Errorf("got %v", err)
	}
}

func TestLinksAndPermissionsSurvive(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs symbolic links and Unix permissions")
	}
	folder := t.TempDir()
	path, link := filepath.Join(folder, "book.pdf"), filepath.Join(folder, "link.pdf")
	if err := errors.Join(os.Symlink("book.pdf", link), Write(link, writing("old", nil)), os.Chmod(path, 0o600), Write(link, writing("new", nil))); err != nil {
		t.Fatal(err)
	}
	text, _ := os.ReadFile(path)
	if info, _ := os.Stat(path); string(text) != "new" || info.Mode().Perm() != 0o600 {
		t.Errorf("%q with mode %v", text, info.Mode())
	}
}
