// Package ordered works on a stream of inputs with several goroutines, and hands
// the results over in the order of the inputs.
//
// Each input goes into two queues: one that the workers take from, and one in
// which the caller waits for each result in turn. The second is bounded, so the
// workers run only so far ahead and memory is bounded too.
package ordered

import (
	"context"
	"iter"
	"sync"
)

// A Fan says how to spread the work.
type Fan[In, Out any] struct {
	Workers int
	Ahead   int // the most inputs that wait for their turn

	// Feed passes each input to put, and returns once put gives an error. It has
	// a goroutine of its own, which is left behind if it blocks on something else.
	Feed func(ctx context.Context, put func(In) error) error

	// NewWorker is called once for each worker, so that it may keep buffers.
	NewWorker func() func(context.Context, In) Out
}

type task[In, Out any] struct {
	input  In
	result chan Out
}

// Results yields each result and then, if there is one, the error of Feed or of
// ctx. When it returns, every worker has ended.
func (f Fan[In, Out]) Results(ctx context.Context) iter.Seq2[Out, error] {
	return func(yield func(Out, error) bool) {
		var workers sync.WaitGroup
		defer workers.Wait()
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()

		todo, turns := make(chan task[In, Out], f.Ahead), make(chan task[In, Out], f.Ahead)
		fed := make(chan error, 1)
		go func() {
			defer close(turns)
			fed <- f.Feed(ctx, func(input In) error {
				t := task[In, Out]{input, make(chan Out, 1)}
				if err := send(ctx, turns, t); err != nil {
					return err
				}
				return send(ctx, todo, t)
			})
		}()
		for range f.Workers {
			workers.Go(func() {
				work := f.NewWorker()
				for t, ok := receive(ctx, todo); ok; t, ok = receive(ctx, todo) {
					t.result <- work(ctx, t.input)
				}
			})
		}

		for t, ok := receive(ctx, turns); ok; t, ok = receive(ctx, turns) {
			result, ok := receive(ctx, t.result)
			if ok && !yield(result, nil) {
				return
			}
		}
		err, ok := receive(ctx, fed)
		if !ok {
			err = ctx.Err()
		}
		if err != nil {
			yield(*new(Out), err)
		}
	}
}

func send[T any](ctx context.Context, to chan<- T, value T) error {
	select {
	case to <- value:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// receive gives nothing once ctx has ended, so that no result follows a missing one.
func receive[T any](ctx context.Context, from <-chan T) (value T, ok bool) {
	if ctx.Err() != nil {
		return value, false
	}
	select {
	case value, ok = <-from:
	case <-ctx.Done():
	}
	return value, ok
}
