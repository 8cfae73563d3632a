// Package countdown lets a test interrupt work at the same point on any machine.
package countdown

import (
	"context"
	"sync/atomic"
)

// Context returns a context whose Err is nil so many times. The next look
// cancels it.
func Context(parent context.Context, looks int) context.Context {
	ctx, cancel := context.WithCancel(parent)
	c := &counter{Context: ctx, cancel: cancel}
	c.left.Store(int64(looks))
	return c
}

// Left returns how many more looks a [Context] allows.
func Left(ctx context.Context) int { return int(ctx.(*counter).left.Load()) }

type counter struct {
	context.Context
	cancel context.CancelFunc
	left   atomic.Int64
}

func (c *counter) Err() error {
	if c.left.Add(-1) < 0 {
		c.cancel()
	}
	return c.Context.Err()
}
