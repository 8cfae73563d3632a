// Triads generates the vector routines of internal/sudoku/triads, which explains the
// method. Each has a portable twin there.
package main

//go:generate go run .

import (
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"github.com/karioki/karioki/asm/vec"
	"github.com/karioki/karioki/internal/sudoku/triads/layout"
)

// The distance in bytes between two words of one node.
const (
	laneStride  = 2 * layout.MaxLanes
	storeStride = 2 * layout.StoreRow
)

func main() {
	vec.Generate("../../internal/sudoku/triads/vector", 16, func(v *vec.Builder) {
		propagate(v, false)
		propagate(v, true)
		planSplits(v)
		push(v)
		pop(v)
		if !v.Wide() { // they run once for sixteen puzzles, so AVX-512 uses them too
			readGrids(v)
			spellGrids(v)
		}
	})
}

// eachBox emits a loop over the boxes. Its body gets the byte offsets that
// offsetsOf gives for the box, as addresses from base.
func eachBox(v *vec.Builder, name string, offsetsOf func(layout.Box) []int, body func(at func(base reg.Register, i int) operand.Mem)) {
	var table []uint64
	for _, box := range layout.Boxes {
		for _, offset := range offsetsOf(box) {
			table = append(table, uint64(offset))
		}
	}
	entryBytes := 8 * len(table) / len(layout.Boxes)
	entry := v.Address(v.Table(name+"Boxes", table))
	repeat(v, name, len(layout.Boxes), func() {
		body(func(base reg.Register, i int) operand.Mem {
			address := v.GP64()
			v.MOVQ(operand.Mem{Base: entry, Disp: 8 * i}, address)
			v.ADDQ(base, address)
			return operand.Mem{Base: address}
		})
		v.ADDQ(operand.U32(entryBytes), entry)
	})
}

// repeat emits a loop that runs body so many times.
func repeat(v *vec.Builder, label string, times int, body func()) {
	left := v.GP64()
	v.MOVQ(operand.U32(times), left)
	v.Label(label)
	body()
	v.DECQ(left)
	v.JNZ(operand.LabelRef(label))
}

// three returns three consecutive words of the lanes.
func three(first operand.Mem) [3]vec.Value {
	return [3]vec.Value{first, first.Offset(laneStride), first.Offset(2 * laneStride)}
}

// inTwo returns the digits that are in at least two of three triads.
func inTwo(v *vec.Builder, t [3]vec.Value) vec.Value {
	if v.Wide() {
		const majority = 0xE8
		result := v.Var(t[0])
		v.VPTERNLOGD(operand.U8(majority), t[2], v.Load(t[1]), result)
		return result
	}
	a, b := v.Load(t[0]), v.Load(t[1])
	return v.Or(v.And(a, b), v.And(v.Or(a, b), t[2]))
}

// lookUp maps each byte from 0 to 15 by entry, and each negative one to 0.
func lookUp(v *vec.Builder, name string, entry func(uint) int, bytes vec.Value) vec.Value {
	table := v.Sequence(name, func(lane int) int { return entry(uint(lane%8*2))&0xFF | entry(uint(lane%8*2+1))<<8 })
	result := v.Register()
	v.VPSHUFB(bytes, v.Load(table), result)
	return result
}
