// Command rowlanes generates the sweeps of internal/queens/rowlanes, whose sweep.go
// has the portable twin and the layout of levels and plans.
package main

//go:generate go run .

import (
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"github.com/karioki/karioki/asm/vec"
	"github.com/karioki/karioki/internal/queens/rowlanes/layout"
)

func main() {
	const signature = "func(here, below, plan *uint32, nodes, waiting int) (kept, born int)"
	vec.Generate("../../internal/queens/rowlanes/sweep", 32, func(v *vec.Builder) {
		v.Routine("sweep", signature, "is sweepPortable without paths.", func() { sweep(v, false) })
		v.Routine("sweepPaths", signature, "is sweepPortable with paths.", func() { sweep(v, true) })
	})
}

func sweep(v *vec.Builder, withPaths bool) {
	here, below, plan := v.Param("here"), v.Param("below"), v.Param("plan")
	nodes, born := v.Param("nodes"), v.Param("waiting")
	at := func(level reg.Register, word int, node reg.Register) operand.Mem {
		return operand.Mem{Base: level, Index: node, Scale: 4, Disp: 4 * layout.Stride * word}
	}
	// A broadcast from memory is only a load, so the plan needs no registers.
	planned := func(word int) vec.Value { return v.Broadcast(operand.Mem{Base: plan, Disp: 4 * word}) }

	// Lanes past the last node have no choices, so they are neither kept nor born.
	v.Store(at(here, layout.Choices, nodes), v.Zero())
	i, kept := v.GP64(), v.GP64()
	v.XORL(i.As32(), i.As32())
	v.XORL(kept.As32(), kept.As32())

	v.Label("next")
	var parent, child [layout.Words]vec.Value
	words := layout.PathLow
	if withPaths {
		words = layout.Words
	}
	for word := range words {
		parent[word] = v.Load(at(here, word, i))
	}
	queen := v.And(parent[layout.Choices], v.Sub(v.Zero(), parent[layout.Choices]))
	parent[layout.Choices] = v.Xor(parent[layout.Choices], queen)
	store := func(level, count reg.Register, node []vec.Value, chosen vec.Mask) {
		packer := v.Compressor(chosen)
		for word, value := range node {
			packer.Store(at(level, word, count), value)
		}
		v.ADDQ(packer.Count, count)
	}
	store(here, kept, parent[:words], v.NonZero(parent[layout.Choices]))

	if withPaths {
		low, high := parent[layout.PathLow], parent[layout.PathHigh]
		child[layout.PathLow] = v.Or(v.ShiftLeft(low, layout.PathBits), bitIndex(v, queen))
		child[layout.PathHigh] = v.Or(v.ShiftLeft(high, layout.PathBits), v.ShiftRight(low, 32-layout.PathBits))
	}
	columns, rising, falling := v.Or(parent[layout.Columns], queen), v.Or(parent[layout.Rising], queen), v.Or(parent[layout.Falling], queen)
	least, covered := queen, columns
	for row := range layout.Look {
		gap := planned(layout.Gaps + row)
		rising, falling = v.ShiftLeftBy(rising, gap), v.ShiftRightBy(falling, gap)
		free := v.AndNot(planned(layout.Allowed+row), v.Or(columns, rising, falling))
		if row == 0 {
			child[layout.Columns], child[layout.Rising], child[layout.Falling], child[layout.Choices] = columns, rising, falling, free
		}
		least, covered = v.Min(least, free), v.Or(covered, free)
	}
	allCovered := v.IsZero(v.AndNot(planned(layout.Due), covered))
	store(below, born, child[:words], v.NonZero(v.Keep(allCovered, least)))

	v.ADDQ(operand.U8(v.Lanes()), i)
	v.CMPQ(i, nodes)
	v.JLT(operand.LabelRef("next"))
	v.SetResult("kept", kept)
	v.SetResult("born", born)
}

// bitIndex returns the position of the one bit in each lane. As a float, 2^i has
// the exponent 127+i; neither kernel may count zeros.
func bitIndex(v *vec.Builder, bit vec.Value) vec.Value {
	float := v.Register()
	v.VCVTDQ2PS(bit, float)
	return v.And(v.Add(v.ShiftRight(float, 23), v.Const(1)), v.Const(31))
}
