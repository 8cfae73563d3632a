package command

import (
	"bufio"
	"io"
	"sync"
	"time"
)

const outputDelay = 100 * time.Millisecond

// A SteadyWriter gathers small writes into large ones, but holds none back for
// long, so that a rare result shows while the search for the next goes on.
type SteadyWriter struct {
	mu     sync.Mutex
	buffer *bufio.Writer
	timer  *time.Timer // runs while the buffer waits
}

// NewSteadyWriter returns one that writes to w.
func NewSteadyWriter(w io.Writer) *SteadyWriter {
	return &SteadyWriter{buffer: bufio.NewWriterSize(w, OutputChunk)}
}

// Write never splits text, so an interrupted run ends with a whole line.
func (w *SteadyWriter) Write(text []byte) (int, error) {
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
func (w *SteadyWriter) Flush() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.timer != nil {
		w.timer.Stop()
		w.timer = nil
	}
	return w.buffer.Flush()
}
