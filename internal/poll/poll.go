// Package poll is how a busy loop looks at its context.
package poll

import (
	"context"
	"runtime"
)

// Err returns ctx.Err(). WebAssembly has one thread and no preemption, so there
// it first yields, or the timer or goroutine that ends ctx would never run.
func Err(ctx context.Context) error {
	if runtime.GOARCH == "wasm" && ctx.Done() != nil {
		runtime.Gosched()
	}
	return ctx.Err()
}
