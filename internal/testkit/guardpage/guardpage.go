// Package guardpage gives tests buffers that fault when assembly strays
// outside them.
package guardpage

import (
	"testing"
	"unsafe"
)

// An Edge is the end of a buffer that touches unreadable memory. A buffer that
// is not a whole number of pages can have only one, so test with each of [Edges].
type Edge string

// The edges.
const (
	Start Edge = "start"
	End   Edge = "end"
)

// Edges lists both.
var Edges = []Edge{Start, End}

// Slice returns n zero elements that last until the test ends. The collector
// does not see them, so they may not hold the only pointer to anything. It
// skips the test on a system without guard pages.
func Slice[T any](tb testing.TB, n int, edge Edge) []T {
	tb.Helper()
	size := n * int(unsafe.Sizeof(*new(T)))
	pages := guarded(tb, max(size, 1))
	if edge == End && size > 0 {
		pages = pages[len(pages)-size:]
	}
	return unsafe.Slice((*T)(unsafe.Pointer(&pages[0])), n)
}

// New is [Slice] for one value.
func New[T any](tb testing.TB, edge Edge) *T {
	tb.Helper()
	return &Slice[T](tb, 1, edge)[0]
}
