package cli

import (
	"cmp"
	"context"
	"io"
	"runtime"
	"sync/atomic"
	"time"
)

const (
	// A batch is sized to take about this long: enough to hide the hand-over
	// between goroutines, too little for anyone to wait on.
	batchTime = 4 * time.Millisecond

	// The most inputs for each thread that may be read but not yet printed.
	backlog = 3072
)

// A pipeline answers a stream of inputs on all threads, and prints the answers
// in input order, in bounded memory:
//
//	read ──batches──▶ workers ──reports──▶ the caller's goroutine prints
type pipeline[T any] struct {
	label    string // for the progress bar; "" for none, as when a person types the input
	maxBatch int

	// read puts each input into the feed.
	read func(ctx context.Context, feed *feed[T]) error

	// newWorker is called once for each thread, so a worker may keep buffers.
	// When a worker fails, what it has reported is printed and the run ends.
	newWorker func() worker[T]
}

type worker[T any] func(ctx context.Context, inputs []T, r *report) error

// oneByOne is the newWorker of a command that gains nothing from many inputs at once.
func oneByOne[T any](answer func(context.Context, *T, *report) error) func() worker[T] {
	return func() worker[T] {
		return func(ctx context.Context, inputs []T, r *report) error {
			for i := range inputs {
				if err := answer(ctx, &inputs[i], r); err != nil {
					return err
				}
			}
			return nil
		}
	}
}

type batch[T any] struct {
	inputs []T
	share  float64 // of all input, up to the end of this batch
	report report
	done   chan error
}

// A feed gathers inputs into batches.
type feed[T any] struct {
	// share, if read sets it, tells what share of all input has been put.
	share func() float64

	ctx           context.Context
	filling       *batch[T]
	size          atomic.Int64
	work, inOrder chan *batch[T]
	spare         chan *batch[T]
}

// put adds one input. An error means that the run is over.
func (f *feed[T]) put(input *T) error {
	f.filling.inputs = append(f.filling.inputs, *input)
	if int64(len(f.filling.inputs)) < f.size.Load() {
		return nil
	}
	return f.flush()
}

// flush sends off the inputs that have been put, however few.
func (f *feed[T]) flush() error {
	if len(f.filling.inputs) == 0 {
		return f.ctx.Err()
	}
	if f.share != nil {
		f.filling.share = f.share()
	}
	for _, queue := range [...]chan *batch[T]{f.inOrder, f.work} {
		select {
		case queue <- f.filling:
		case <-f.ctx.Done():
			return f.ctx.Err()
		}
	}
	f.startBatch()
	return nil
}

func (f *feed[T]) startBatch() {
	select {
	case f.filling = <-f.spare:
		f.filling.inputs = f.filling.inputs[:0]
	default:
		f.filling = &batch[T]{done: make(chan error, 1)}
	}
}

// flushingBefore wraps a terminal or a pipe, so that nothing typed is held
// back while the next read waits.
func (f *feed[T]) flushingBefore(r io.Reader) io.Reader {
	return readerFunc(func(to []byte) (int, error) {
		if err := f.flush(); err != nil {
			return 0, err
		}
		return r.Read(to)
	})
}

type readerFunc func([]byte) (int, error)

func (read readerFunc) Read(to []byte) (int, error) { return read(to) }

// run returns the first error in input order, or else the reports' verdict.
func (p pipeline[T]) run(ctx context.Context, a *app) error {
	// Reading and printing count against --threads too.
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(min(a.threads, runtime.GOMAXPROCS(0))))
	threads := runtime.GOMAXPROCS(0)
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	depth := threads * min(max(backlog/p.maxBatch, 2), 64)
	f := &feed[T]{
		ctx:     ctx,
		work:    make(chan *batch[T], depth),
		inOrder: make(chan *batch[T], depth),
		spare:   make(chan *batch[T], depth+2),
	}
	f.size.Store(1)
	f.startBatch()

	readErr := make(chan error, 1)
	go func() {
		err := p.read(ctx, f)
		readErr <- cmp.Or(f.flush(), err)
		close(f.work)
		close(f.inOrder)
	}()
	for range threads {
		go p.work(ctx, f)
	}
	verdict, err := p.print(ctx, a, f)
	if err != nil {
		return err
	}
	return cmp.Or(<-readErr, verdict)
}

func (p pipeline[T]) work(ctx context.Context, f *feed[T]) {
	answer := p.newWorker()
	for b := range f.work {
		started, n := time.Now(), int64(len(b.inputs))
		err := answer(ctx, b.inputs, &b.report)
		fitting := n * int64(batchTime) / int64(time.Since(started)+1)
		f.size.Store(max(1, min(fitting, 8*max(n, f.size.Load()/8), int64(p.maxBatch))))
		b.done <- err
	}
}

func (p pipeline[T]) print(ctx context.Context, a *app, f *feed[T]) (verdict, err error) {
	bar := a.startProgress(p.label)
	defer bar.stop()
	var all report
	for {
		var b *batch[T]
		select {
		case b = <-f.inOrder:
		case <-ctx.Done():
			return nil, ctx.Err()
		}
		if b == nil {
			return all.verdict(), nil
		}
		select {
		case err = <-b.done:
		case <-ctx.Done():
			return nil, ctx.Err()
		}
		if err := cmp.Or(b.report.flush(a), err); err != nil {
			return nil, err
		}
		all.unanswered = all.unanswered || b.report.unanswered
		all.refused = all.refused || b.report.refused
		bar.set(b.share)
		bar.add(len(b.inputs))
		select {
		case f.spare <- b:
		default:
		}
	}
}
