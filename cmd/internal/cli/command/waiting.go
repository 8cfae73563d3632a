package command

import (
	"context"
	"io"
	"os"
	"time"
)

// pause is how long a terminal or a pipe must be silent after a whole grid for
// that to be the end of it.
const pause = 300 * time.Millisecond

// interruptible returns a reader whose Read returns when ctx ends.
func interruptible(ctx context.Context, file *os.File) io.Reader {
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
		return file
	}
	return &waitingReader{ctx: ctx, file: file}
}

// A waitingReader reads a terminal or a pipe. Such a read cannot be cancelled or
// given a time limit, so it runs on a goroutine that can be left behind.
type waitingReader struct {
	ctx     context.Context
	file    *os.File
	arrived chan struct{} // nil unless a read is under way or its bytes are unused
	unused  []byte
	err     error
	buffer  [64 << 10]byte // what a pipe holds
}

// arrival starts a read unless there is one. The channel closes when it has ended.
func (r *waitingReader) arrival() <-chan struct{} {
	if r.arrived == nil {
		arrived := make(chan struct{})
		r.arrived = arrived
		go func() {
			n, err := r.file.Read(r.buffer[:])
			r.unused, r.err = r.buffer[:n], err
			close(arrived)
		}()
	}
	return r.arrived
}

func (r *waitingReader) paused() bool {
	select {
	case <-r.arrival():
		return false
	case <-time.After(pause):
		return true
	}
}

func (r *waitingReader) Read(to []byte) (int, error) {
	select {
	case <-r.arrival():
	case <-r.ctx.Done():
	}
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	n := copy(to, r.unused)
	r.unused = r.unused[n:]
	if len(r.unused) > 0 {
		return n, nil
	}
	r.arrived = nil
	return n, r.err
}
