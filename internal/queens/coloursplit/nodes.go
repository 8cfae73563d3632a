package coloursplit

// A node at level k has k rows to fill, and is k+1 fields of 16 bits:
//
//	field k     the free squares of the next row, as a half of the columns
//	…
//	field 1     the free squares of the last row
//	field 0     slot << slotShift | the odd columns that are still free
//
// Fields are packed into words from the low end, and each word has its own
// array. So a node shrinks as the search deepens, and most nodes are one or two
// words. No field of a live node is 0: a row that has lost its last square
// kills the node at once, however late its turn.

import (
	"unsafe"

	"github.com/karioki/karioki/internal/queens/coloursplit/layout"
)

const fieldBits = 16

// A word holds two or four fields of a node.
type word interface{ uint32 | uint64 }

// A level holds word w of node i at [w][i].
type level[W word] [][layout.LevelSize]W

func fieldsPerWord[W word]() int { return int(unsafe.Sizeof(W(0))) * 8 / fieldBits }

// placeOf returns the word that holds a field, and the field's shift in it.
func placeOf[W word](field int) (w int, shift uint) {
	return field / fieldsPerWord[W](), uint(field % fieldsPerWord[W]() * fieldBits)
}

// wordsAt returns the number of words in a node at level k.
func wordsAt[W word](k int) int { return k/fieldsPerWord[W]() + 1 }

// An attack says what a queen takes from one field. If the queen is the single
// bit q, that is the low 16 bits of q·left and the high 16 bits of q·right: one
// multiplication makes several shifts, and different ones for each field.
type attack struct{ left, right uint16 }

func (a attack) from(queen half) half {
	return queen*a.left | half(uint32(queen)*uint32(a.right)>>fieldBits)
}

// nodes is the part of the search and the join that each kernel has its own way to do.
type nodes[W word] interface {
	// aim says what a queen placed at level k takes from fields 0 to k-1.
	aim(k int, attacks []attack)
	// expand makes one pass over parents[from:to] at a level k above 1, and
	// appends to children[:end]. It returns the new ends of both. from is a
	// multiple of MaxLanes, and below to.
	expand(k int, parents, children level[W], from, to, end int) (kept, born int)
	// tally makes one pass over level 1, and adds 1 to each placement's cell.
	tally(t *table, nodes level[W], from, to int, last lastRow) (kept int)
	// probe makes one pass over level 1, and sums the placements' cells.
	probe(t *table, nodes level[W], from, to int, last lastRow) (kept int, sum uint64)
	// weigh multiplies each count by the lesser of weight and its own limit,
	// and says if any is left above 0.
	weigh(counts, limits []uint32, weight uint32) bool
}

// A lastRow says how to find the cell of a placement.
type lastRow struct {
	odd  half // all ones if the row's squares are in odd columns
	flip half // turns the odd columns that this colour leaves free into white's
}

func (l lastRow) cell(field0, queen half) half { return (field0 ^ queen&l.odd ^ l.flip) >> 1 }
