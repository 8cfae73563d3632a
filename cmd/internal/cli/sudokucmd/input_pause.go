package sudokucmd

import (
	"io"
	"time"
)

// pause is how long a terminal or a pipe must be silent after a whole grid for
// that to be the end of it.
const pause = 300 * time.Millisecond

// A pausingReader can tell whether a read would have to wait.
type pausingReader struct {
	in       io.Reader
	arriving chan struct{} // not nil while a read ahead is under way or unused
	ahead    []byte
	err      error
	buffer   [4 << 10]byte
}

func (r *pausingReader) paused() bool {
	if r.arriving == nil {
		arrived := make(chan struct{})
		r.arriving = arrived
		go func() {
			var n int
			n, r.err = r.in.Read(r.buffer[:])
			r.ahead = r.buffer[:n]
			close(arrived)
		}()
	}
	select {
	case <-r.arriving:
		return false
	case <-time.After(pause):
		return true
	}
}

func (r *pausingReader) Read(to []byte) (int, error) {
	if r.arriving == nil {
		return r.in.Read(to)
	}
	<-r.arriving
	n := copy(to, r.ahead)
	if r.ahead = r.ahead[n:]; len(r.ahead) > 0 {
		return n, nil
	}
	r.arriving = nil
	return n, r.err
}
