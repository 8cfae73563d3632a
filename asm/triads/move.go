package main

import (
	"github.com/mmcloughlin/avo/operand"

	"github.com/karioki/karioki/asm/vec"
	"github.com/karioki/karioki/internal/sudoku/triads/layout"
)

func push(v *vec.Builder) {
	v.Routine("push", "func(lanes, store *uint16, chosen uint64)", "copies the chosen lanes to consecutive stored nodes.", func() {
		compressor := v.CompressorOf(v.Param("chosen"))
		eachWord(v, func(lanes, store operand.Mem) { compressor.Store(store, lanes) })
	})
}

func pop(v *vec.Builder) {
	v.Routine("pop", "func(lanes, store *uint16, chosen uint64)", "copies consecutive stored nodes to the chosen lanes.", func() {
		expand := v.Expander(v.Param("chosen"))
		eachWord(v, func(lanes, store operand.Mem) { v.Store(lanes, expand(lanes, store)) })
	})
}

func eachWord(v *vec.Builder, body func(lanes, store operand.Mem)) {
	const unroll = 11 // divides layout.NodeWords
	lanes, store := v.Param("lanes"), v.Param("store")
	repeat(v, "words", layout.NodeWords/unroll, func() {
		for i := range unroll {
			body(operand.Mem{Base: lanes, Disp: i * laneStride}, operand.Mem{Base: store, Disp: i * storeStride})
		}
		v.ADDQ(operand.U32(unroll*laneStride), lanes)
		v.ADDQ(operand.U32(unroll*storeStride), store)
	})
}
