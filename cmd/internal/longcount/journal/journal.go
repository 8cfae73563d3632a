package journal

// Each result is written at once, so a killed process loses none. A goroutine
// syncs the file every second, so a power cut loses about that much, and the
// threads that count never wait for the disk.

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"github.com/karioki/karioki/cmd/internal/safefile"
	"github.com/karioki/karioki/internal/queens/coloursplit"
)

const (
	syncInterval = time.Second
	// lockPatience outlasts the moment for which InUse holds the lock.
	lockPatience = 200 * time.Millisecond
)

// A Journal is a state that can grow. It is safe for concurrent use.
type Journal struct {
	*State
	IsNew bool // Open found no journal, and started this one

	dir     string
	lock    *flock.Flock
	file    *os.File
	closing chan struct{}
	syncer  sync.WaitGroup

	// Guarded by State.mu.
	parts        map[int]Part
	started      bool // this run has its start line
	unsynced     bool
	partsChanged bool
	err          error // after which nothing more is written
	partsErr     error // of the latest try to store the parts
}

// Open opens the journal for N in a directory, or starts one. It refuses a
// directory that is in use or holds another N or a newer version, and then
// leaves it as it was.
func Open(dir string, n int) (j *Journal, err error) {
	plan, err := coloursplit.NewPlan(n)
	if err != nil {
		return nil, err
	}
	// Look before locking, which may create a file, and again once it is safe to.
	if _, err := isBlank(dir, n); err != nil {
		return nil, err
	}
	lock, err := lockDirectory(dir)
	if err != nil {
		return nil, err
	}
	j = &Journal{State: newState(dir, plan), dir: dir, lock: lock, closing: make(chan struct{}), parts: map[int]Part{}}
	if err := j.prepare(); err != nil {
		lock.Close()
		return nil, err
	}
	j.syncer.Go(j.keepSynced)
	return j, nil
}

// isBlank reports whether the directory has no journal yet, and fails if it has
// one that is not for N.
func isBlank(dir string, n int) (bool, error) {
	switch stored, err := identify(dir); {
	case errors.Is(err, errBlank):
		return true, nil
	case err == nil && stored != n:
		return false, fmt.Errorf("%s holds a count for N=%d, not N=%d: give each N a directory of its own", dir, stored, n)
	default:
		return false, err
	}
}

// tryLock is a variable, so that a test can play a file system without locks.
var tryLock = (*flock.Flock).TryLock

func lockDirectory(dir string) (*flock.Flock, error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, err
	}
	// NFS locks only files that are open for writing.
	lock := flock.New(filepath.Join(dir, lockFile), flock.SetFlag(os.O_CREATE|os.O_RDWR), flock.SetPermissions(0o666))
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	// The first try stands apart, as a stalled process may find ctx over already.
	locked, err := tryLock(lock)
	if !locked && err == nil {
		_, err = lock.TryLockContext(ctx, lockPatience/10)
	}
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, fmt.Errorf("%s is in use by another count", dir)
	} else if err != nil {
		return nil, fmt.Errorf("cannot lock %s: %w; a state needs a writable directory on a file system with locks", lock.Path(), withoutPath(err))
	}
	return lock, nil
}

// prepare reads the files, and leaves the journal open and ending in a whole line.
func (j *Journal) prepare() error {
	blank, err := isBlank(j.dir, j.Plan.N())
	if err != nil {
		return err
	}
	if blank {
		if err := replace(j.path, header(j.Plan.N())); err != nil {
			return j.writeError(err)
		}
		j.IsNew = true
		syncPath(j.dir)
	}
	tail, err := j.load()
	if err != nil {
		return err
	}
	if partial, err := os.Open(filepath.Join(j.dir, partialFile)); err == nil {
		j.parts = j.loadParts(partial)
		j.partsChanged = true
		partial.Close()
	}
	if tail.torn {
		if err := os.Truncate(j.path, tail.offset); err != nil {
			return j.writeError(err)
		}
	}
	if j.file, err = os.OpenFile(j.path, os.O_WRONLY|os.O_APPEND, 0); err != nil {
		return err
	}
	if tail.unended {
		if _, err := j.file.WriteString("\n"); err != nil {
			j.file.Close()
			return j.writeError(err)
		}
	}
	return nil
}

func replace(path string, text []byte) error {
	return safefile.Write(path, func(w io.Writer) error {
		_, err := w.Write(text)
		return err
	})
}

// syncPath makes the names in dir durable, and those that lead to it, since any
// of its parents may be new too.
func syncPath(dir string) {
	dir, _ = filepath.Abs(dir) // it fails only where nothing could have been written
	for last := ""; dir != last; last, dir = dir, filepath.Dir(dir) {
		syncDirectory(dir)
	}
}

// syncDirectory ignores failure, as some systems cannot do it. A test replaces it.
var syncDirectory = func(dir string) {
	if folder, err := os.Open(dir); err == nil {
		folder.Sync()
		folder.Close()
	}
}

func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

func (j *Journal) writeError(err error) error {
	return fmt.Errorf("cannot write to %s: %w; the units stored so far are kept, and the same command goes on from them", j.dir, withoutPath(err))
}

// Add stores a result, unless it is stored already. A different value for a
// finished unit is stored too, so that no later run can overlook it, and gives
// [ErrConflict]. Once Add has failed to store, it always fails.
func (j *Journal) Add(r Result) error {
	if !j.isUnit(r.Unit) {
		return fmt.Errorf("no unit %d exists for N=%d", r.Unit, j.Plan.N())
	}
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.err != nil || j.lines[r.Unit] != 0 && j.values[r.Unit] == r.Value {
		return j.err
	}
	now := time.Now()
	if !j.started {
		j.started = true
		j.restartPace(now.Add(-r.Took))
		j.write(startText(now.Add(-r.Took)))
	}
	if j.write(r.text(now)); j.err == nil {
		j.err = j.enter(r, now)
	}
	if _, kept := j.parts[r.Unit]; kept && j.err == nil {
		delete(j.parts, r.Unit)
		j.partsChanged = true
	}
	return j.err
}

func (j *Journal) write(text string) {
	if j.err != nil {
		return
	}
	if _, err := j.file.Write(j.seal.line(text)); err != nil {
		j.err = j.writeError(err)
	}
	j.lastLine++
	j.unsynced = true
}

// Keep notes how far a unit has come. It is stored within a second.
func (j *Journal) Keep(p Part) error {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.parts[p.Unit], j.partsChanged = p, true
	return j.err
}

// Part returns how far an unfinished unit has come, which may be no steps.
func (j *Journal) Part(unit int) Part {
	j.mu.Lock()
	defer j.mu.Unlock()
	p := j.parts[unit]
	p.Unit = unit
	return p
}

func (j *Journal) keepSynced() {
	ticker := time.NewTicker(syncInterval)
	defer ticker.Stop()
	for open := true; open; j.sync() {
		select {
		case <-ticker.C:
		case _, open = <-j.closing:
		}
	}
}

func (j *Journal) sync() {
	j.mu.Lock()
	unsynced, partsChanged, parts := j.unsynced, j.partsChanged || j.partsErr != nil, maps.Clone(j.parts)
	j.unsynced, j.partsChanged = false, false
	j.mu.Unlock()

	var err, partsErr error
	if unsynced {
		err = j.file.Sync()
	}
	if partsChanged && err == nil {
		partsErr = j.storeParts(parts)
	}
	j.mu.Lock()
	defer j.mu.Unlock()
	j.partsErr = partsErr
	if err != nil {
		j.err = cmp.Or(j.err, j.writeError(err))
	}
}

// PartsError returns why the parts are not stored, if the latest try failed.
// That ends no count: they only save time, and are tried again every second.
func (j *Journal) PartsError() error {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.partsErr
}

func (j *Journal) storeParts(parts map[int]Part) error {
	path := filepath.Join(j.dir, partialFile)
	if len(parts) == 0 {
		os.Remove(path) // if it stays, it names only finished units
		return nil
	}
	var text []byte
	for _, unit := range slices.Sorted(maps.Keys(parts)) {
		text = append(text, j.seal.line(parts[unit].text())...)
	}
	return replace(path, text)
}

// Close syncs the files and frees the directory. It returns the first failure
// to store, if there was one.
func (j *Journal) Close() error {
	close(j.closing)
	j.syncer.Wait()
	j.mu.Lock()
	defer j.mu.Unlock()
	if err := j.file.Close(); err != nil {
		j.err = cmp.Or(j.err, j.writeError(err))
	}
	return cmp.Or(j.err, j.lock.Close())
}
