package cli

import (
	"bufio"
	"io"
	"sync"
	"time"
)

const (
	outputChunk = 64 << 10
	outputDelay = 100 * time.Millisecond
)

// A steadyWriter gathers small writes into large ones, but holds none back for
// long, so that a rare result shows while the search for the next goes on.
type steadyWriter struct {
	mu     sync.Mutex
	buffer *bufio.Writer
	timer  *time.Timer // runs while the buffer waits
}

func newSteadyWriter(w io.Writer) *steadyWriter {
	return &steadyWriter{buffer: bufio.NewWriterSize(w, outputChunk)}
}

// Write never splits text, so an interrupted run ends with a whole line.
func (w *steadyWriter) Write(text []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.timer == nil {
		w.timer = time.AfterFunc(outputDelay, func() { w.Flush() }) // the buffer keeps an error for the next call
	}
	if len(text) > w.buffer.Available() {
		w.buffer.Flush()
	}
	return w.buffer.Write(text)
}

// Flush writes what waits.
func (w *steadyWriter) Flush() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.timer != nil {
		w.timer.Stop()
		w.timer = nil
	}
	return w.buffer.Flush()
}
