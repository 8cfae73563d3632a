package main

import (
	"fmt"
	"slices"

	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"github.com/karioki/karioki/asm/vec"
	"github.com/karioki/karioki/internal/queens/coloursplit/layout"
)

const (
	wordBytes = 4
	highField = 0xFFFF0000
)

// A cursor is a place in a level.
type cursor struct{ base, index reg.GPVirtual }

func (c cursor) word(w int) operand.Mem {
	return operand.Mem{Base: c.base, Index: c.index, Scale: wordBytes, Disp: w * layout.LevelSize * wordBytes}
}

// A pass walks over a level. Each lane holds one word of a node: two fields.
type pass struct {
	*vec.Builder
	parent, kept cursor
	to           reg.GPVirtual
}

func newPass(v *vec.Builder, k int) pass {
	nodes := v.Param("nodes")
	p := pass{v, cursor{nodes, v.Param("from")}, cursor{nodes, v.Param("from")}, v.Param("to")}
	// Lanes past the last node get no squares to try, and a dead field 0.
	zero := v.Zero()
	for _, w := range slices.Compact([]int{0, k / 2}) {
		v.Store(cursor{nodes, p.to}.word(w), zero)
	}
	return p
}

func (p pass) loop(body func()) {
	p.Label("next")
	body()
	p.ADDQ(operand.U8(p.Lanes()), p.parent.index)
	p.CMPQ(p.parent.index, p.to)
	p.JLT(operand.LabelRef("next"))
	p.SetResult("kept", p.kept.index)
}

func expand(v *vec.Builder, k int) {
	const signature = "func(nodes, children, factors *uint32, from, to, end int) (kept, born int)"
	v.Routine(fmt.Sprintf("expand%d", k), signature, fmt.Sprintf("makes one pass over level %d.", k), func() {
		p, born := newPass(v, k), cursor{v.Param("children"), v.Param("end")}
		p.loop(p.step(k, born, operand.Mem{Base: v.Param("factors")}))
		v.SetResult("born", born.index)
	})
}

// step loads what the level needs, and returns the body of its loop. attacks has
// the left and then the right factors for each word of a child.
func (p pass) step(k int, born cursor, attacks operand.Mem) func() {
	fields := p.WithLaneBits(16)
	top, childWords := k/2, (k+1)/2
	topIsHigh := k%2 == 1
	factors := make([]func() vec.Value, 2*childWords)
	for i := range factors {
		factors[i] = func() vec.Value { return p.Broadcast(attacks.Offset(i * wordBytes)) }
		if p.Wide() || childWords <= 2 { // there are registers to spare
			held := factors[i]()
			factors[i] = func() vec.Value { return held }
		}
	}
	// Both halves of each lane take the bytes of the top field.
	spreadTop := p.Load(p.Sequence(fmt.Sprintf("spreadField%d_", k%2), func(lane int) int {
		return (lane%4*wordBytes+k%2*2)*0x01010101 + 0x01000100
	}))
	one, zero := p.Load(p.Const(1<<16)), p.Zero()
	return func() {
		parent := make([]vec.Value, top+1)
		for w := range parent {
			if parent[w] = p.parent.word(w); p.Wide() || w == top || childWords <= 4 { // or else read it twice
				parent[w] = p.Load(parent[w])
			}
		}
		squares := p.Register()
		p.VPSHUFB(spreadTop, parent[top], squares)
		queen := p.And(squares, fields.Sub(zero, squares))

		// A child at an even level keeps its parent's top field in the unused
		// half of its own top word. Its factors are 0, so it cannot look dead.
		child := make([]vec.Value, childWords)
		for w := range child {
			fromRight := p.Register()
			p.VPMULHUW(factors[2*w+1](), queen, fromRight)
			child[w] = p.AndNot(parent[w], p.Or(fields.Mul(queen, factors[2*w]()), fromRight))
		}

		if topIsHigh {
			parent[top] = p.And(parent[top], p.Sub(parent[top], one))
		} else {
			parent[top] = p.Xor(squares, queen)
		}
		p.push(p.kept, p.Unequal(squares, queen), parent...)
		p.push(born, p.bothFieldsSet(fields.Min(child...), zero), child...)
	}
}

// bothFieldsSet returns the lanes in which neither field is 0.
func (p pass) bothFieldsSet(x, zero vec.Value) vec.Mask {
	if p.Wide() {
		swapped := p.Register()
		p.VPROLD(operand.U8(16), x, swapped)
		return p.NonZero(p.WithLaneBits(16).Min(x, swapped))
	}
	empty := p.Register()
	p.VPCMPEQW(zero, x, empty)
	return p.Equal(empty, zero)
}

// push appends the chosen lanes of a node's words at a cursor.
func (p pass) push(at cursor, chosen vec.Mask, words ...vec.Value) {
	compressor := p.Compressor(chosen)
	for w, word := range words {
		compressor.Store(at.word(w), word)
	}
	p.ADDQ(compressor.Count, at.index)
}
