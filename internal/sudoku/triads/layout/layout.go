// Package layout is the memory layout that package triads shares with the
// generator of its assembly.
//
// A triad is the three cells that a box shares with a row or a column. A chute
// is a band (0 to 2) or a stack (3 to 5). A node is a 16-bit word for each of
// the 54 triads, with bit d-1 set while digit d may lie in it, and then a word
// that names its job. The words of the top left box, and of its two chutes:
//
//	27 28 29
//	 .  .  .  0     3  6
//	 .  .  .  1     4  7     band 0
//	 .  .  .  2     5  8
//
//	30 31 32
//	33 34 35  stack 0
//
// Nodes are stored word by word: row w holds word w of many nodes, so that one
// vector holds it for every lane.
package layout

const (
	AllDigits = 0x1FF
	Chutes    = 6
	Triads    = 9 * Chutes
	JobWord   = Triads
	NodeWords = Triads + 1

	// MaxLanes is the length of a row of the lanes, on every kernel.
	MaxLanes = 32

	// StoreRow is the length of a row of waiting nodes. It is an odd number of
	// cache lines, so the words of one node spread over the cache's sets.
	StoreRow = 35 * 32

	// Group is the number of grids that are converted to or from nodes at once.
	Group = 16

	// GridBytes is the distance between those grids, which have a byte for each cell.
	GridBytes = 96

	// StallLimit is the most row triads that a pass may change in a node that is
	// then split. Waiting for no change at all takes more passes than it saves splits.
	StallLimit = 2
)

// A Box says where the words and cells of one box and its neighbours are.
type Box struct {
	// Own is the first of the box's three triads along rows, and along columns.
	Own [2]int
	// Others is the same for the two other boxes of its band, and of its stack.
	Others    [2][2]int
	FirstCell int
}

// Boxes lists the boxes in the order of a pass. Most share no chute with the
// one before, so the CPU can overlap them.
var Boxes = func() (boxes [9]Box) {
	for i := range boxes {
		boxes[i] = BoxAt(i%3, (i+i/3)%3)
	}
	return boxes
}()

// BoxAt returns the box in that band and stack, both from 0 to 2.
func BoxAt(band, stack int) Box {
	box := Box{FirstCell: 27*band + 3*stack}
	for way, at := range [2]struct{ chute, place int }{{band, stack}, {3 + stack, band}} {
		first := func(step int) int { return 9*at.chute + 3*((at.place+step)%3) }
		box.Own[way], box.Others[way] = first(0), [2]int{first(1), first(2)}
	}
	return box
}
