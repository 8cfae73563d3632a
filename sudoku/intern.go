package sudoku

// There is one Shape for each key, so that grids compare with ==. The table
// holds its shapes weakly: a run through a million jigsaws keeps none of them.

import (
	"runtime"
	"sync"
	"weak"
)

var interned = struct {
	sync.Mutex
	shapes map[shapeKey]weak.Pointer[Shape]
}{shapes: make(map[shapeKey]weak.Pointer[Shape])}

func intern(key shapeKey) *Shape {
	interned.Lock()
	defer interned.Unlock()
	shape := interned.shapes[key].Value()
	if shape == nil {
		shape = newShape(key)
		interned.shapes[key] = weak.Make(shape)
		runtime.AddCleanup(shape, forget, key)
	}
	return shape
}

// forget drops a collected shape's entry, unless a new shape has taken it.
func forget(key shapeKey) {
	interned.Lock()
	defer interned.Unlock()
	if interned.shapes[key].Value() == nil {
		delete(interned.shapes, key)
	}
}
