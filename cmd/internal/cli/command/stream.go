package command

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"sync"
	"syscall"
	"time"

	"golang.org/x/term"
)

// A Stream is standard output or standard error. It is safe for concurrent
// use, keeps clear of the progress bar, and remembers a failed write.
type Stream struct {
	file       *os.File
	name       string
	IsTerminal bool

	mu       sync.Mutex
	aboveBar io.Writer // takes the text while a progress bar is shown
	err      error
}

func newStream(file *os.File, name string) *Stream {
	return &Stream{file: file, name: name, IsTerminal: term.IsTerminal(int(file.Fd()))}
}

func (s *Stream) Write(text []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.err != nil || len(text) == 0 {
		return 0, s.err
	}
	var to io.Writer = s.file
	if s.aboveBar != nil && s.IsTerminal {
		to = s.aboveBar
	}
	n, err := to.Write(text)
	if err != nil {
		s.err = fmt.Errorf("cannot write to %s: %w", s.name, WithoutPath(err))
	}
	return n, s.err
}

func (s *Stream) divert(aboveBar io.Writer) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.aboveBar = aboveBar
}

func (s *Stream) failure() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.err
}

// waitUntilStuck returns once writes have blocked for half a second on end, as
// they do when a pipe's reader has stopped reading.
func (s *Stream) waitUntilStuck() {
	for blocked := 0; blocked < 50; blocked++ {
		time.Sleep(10 * time.Millisecond)
		if s.mu.TryLock() {
			s.mu.Unlock()
			blocked = 0
		}
	}
}

func isClosedPipe(err error) bool {
	const windowsBrokenPipe, windowsNoData = syscall.Errno(109), syscall.Errno(232)
	return errors.Is(err, syscall.EPIPE) ||
		runtime.GOOS == "windows" && (errors.Is(err, windowsBrokenPipe) || errors.Is(err, windowsNoData))
}
