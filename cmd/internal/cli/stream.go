package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime"
	"sync"
	"syscall"
	"time"

	"golang.org/x/term"
)

// A stream is standard output or standard error. It is safe for concurrent
// use, keeps clear of the progress bar, and remembers a failed write.
type stream struct {
	file       *os.File
	name       string
	isTerminal bool

	mu       sync.Mutex
	aboveBar io.Writer // takes the text while a progress bar is shown
	err      error
}

func newStream(file *os.File, name string) *stream {
	return &stream{file: file, name: name, isTerminal: term.IsTerminal(int(file.Fd()))}
}

func (s *stream) Write(text []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.err != nil || len(text) == 0 {
		return 0, s.err
	}
	var to io.Writer = s.file
	if s.aboveBar != nil && s.isTerminal {
		to = s.aboveBar
	}
	n, err := to.Write(text)
	if err != nil {
		s.err = fmt.Errorf("cannot write to %s: %w", s.name, withoutPath(err))
	}
	return n, s.err
}

func (s *stream) divert(aboveBar io.Writer) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.aboveBar = aboveBar
}

func (s *stream) failure() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.err
}

// waitUntilStuck returns once writes have blocked for half a second on end, as
// they do when a pipe's reader has stopped reading.
func (s *stream) waitUntilStuck() {
	for blocked := 0; blocked < 50; blocked++ {
		time.Sleep(10 * time.Millisecond)
		if s.mu.TryLock() {
			s.mu.Unlock()
			blocked = 0
		}
	}
}

// withoutPath returns the cause alone, for a message that names the file itself.
func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

func isClosedPipe(err error) bool {
	const windowsBrokenPipe, windowsNoData = syscall.Errno(109), syscall.Errno(232)
	return errors.Is(err, syscall.EPIPE) ||
		runtime.GOOS == "windows" && (errors.Is(err, windowsBrokenPipe) || errors.Is(err, windowsNoData))
}

// interruptible returns a reader whose Read returns when ctx ends. A read from
// a terminal or a pipe cannot itself be cancelled, so it is left behind.
func interruptible(ctx context.Context, file *os.File) io.Reader {
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
		return file
	}
	return &waitingReader{ctx: ctx, file: file}
}

type waitingReader struct {
	ctx    context.Context
	file   *os.File
	buffer []byte // an abandoned read must not touch the caller's
}

func (r *waitingReader) Read(to []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	if len(r.buffer) < len(to) {
		r.buffer = make([]byte, len(to))
	}
	var n int
	done := make(chan error, 1)
	go func() {
		var err error
		n, err = r.file.Read(r.buffer[:len(to)])
		done <- err
	}()
	select {
	case err := <-done:
		return copy(to, r.buffer[:n]), err
	case <-r.ctx.Done():
		return 0, r.ctx.Err()
	}
}
