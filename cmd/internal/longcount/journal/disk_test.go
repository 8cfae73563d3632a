package journal

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gofrs/flock"
)

func TestPartsThatCannotBeStoredEndNoCount(t *testing.T) {
	dir := t.TempDir()
	j, obstacle := open(t, dir), filepath.Join(dir, partialFile)
	must(t, os.Mkdir(obstacle, 0o777))
	must(t, j.Keep(Part{Unit: 1, Steps: 2}))
	j.sync()
	must(t, j.Add(madeUp(0)))
	must(t, j.Close())
	if j.PartsError() == nil {
		t.Error("the failure is not reported")
	}

	must(t, os.Remove(obstacle))
	j.sync()
	must(t, j.PartsError())
	if j = open(t, dir); j.Part(1).Steps != 2 {
		t.Error("the part was not tried again")
	}
	complete(t, j)
}

func TestAFileSystemWithoutLocksIsNamed(t *testing.T) {
	original := tryLock
	defer func() { tryLock = original }()
	tryLock = func(*flock.Flock) (bool, error) { return false, errors.ErrUnsupported }
	dir := t.TempDir()
	if _, err := Open(dir, testN); !errors.Is(err, errors.ErrUnsupported) || !strings.Contains(err.Error(), "cannot lock "+filepath.Join(dir, lockFile)) {
		t.Errorf("got %v", err)
	}
}

func TestEveryNewDirectorysParentIsSynced(t *testing.T) {
	original := syncDirectory
	defer func() { syncDirectory = original }()
	var synced []string
	syncDirectory = func(dir string) { synced = append(synced, dir) }
	t.Chdir(t.TempDir())
	must(t, open(t, filepath.Join("counts", "q12")).Close())
	for _, dir := range []string{"counts/q12", "counts", "."} {
		if path, _ := filepath.Abs(dir); !slices.Contains(synced, path) {
			t.Errorf("%s is not among %q", path, synced)
		}
	}
}
