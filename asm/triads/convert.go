package main

// Grids keep a puzzle's cells together, and nodes keep the same word of many
// puzzles together. Between the two lies a byte matrix with a row for each cell
// and a column for each of the group's sixteen puzzles.

import (
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"github.com/karioki/karioki/asm/vec"
	"github.com/karioki/karioki/internal/sudoku/triads/layout"
)

const matrixRow = layout.Group

func readGrids(v *vec.Builder) {
	v.Routine("readGrids", "func(grids *uint8, store *uint16)", "turns a group of puzzles into the triads of stored nodes.", func() {
		matrix := v.AllocLocal(layout.GridBytes * matrixRow)
		eachSlice(v, matrix, func(grid, cell func(int) operand.Mem) {
			var rows [16]vec.Value
			for i := range rows {
				rows[i] = grid(i)
			}
			for i, cells := range transposeHalves(v, rows) {
				v.VMOVDQU(cells.(reg.Vec).AsX(), cell(i))
				v.VEXTRACTI128(operand.U8(1), cells, cell(16+i))
			}
		})
		eachStoredBox(v, matrix, func(triad func(way, i int) operand.Mem, cell func(row, column int) operand.Mem) {
			var givens [2][3][]vec.Value
			for i := range 9 {
				given := digitAsSet(v, cell(i/3, i%3))
				givens[0][i/3], givens[1][i%3] = append(givens[0][i/3], given), append(givens[1][i%3], given)
			}
			for way := range 2 {
				held := [3]vec.Value{v.Or(givens[way][0]...), v.Or(givens[way][1]...), v.Or(givens[way][2]...)}
				for i := range 3 {
					v.Store(triad(way, i), v.Xor(v.Or(held[(i+1)%3], held[(i+2)%3]), v.Const(layout.AllDigits)))
				}
			}
		})
	})
}

// digitAsSet looks up the low byte of the set by d, and the high byte by d-8.
func digitAsSet(v *vec.Builder, digits operand.Mem) vec.Value {
	words := v.Register()
	v.VPMOVZXBW(digits, words)
	indexes := v.Add(v.Mul(words, v.Const(0x0101)), v.Const(-8<<8))
	return lookUp(v, "digitSet", func(digit uint) int { return 1 << digit >> 1 & 0xFF }, indexes)
}

// Shifted left by 0 to 15, this has a different top nibble each time.
const deBruijn = 0x09AF

func spellGrids(v *vec.Builder) {
	v.Routine("spellGrids", "func(grids *uint8, store *uint16)", "turns a group of solved stored nodes into grids.", func() {
		matrix := v.AllocLocal(layout.GridBytes * matrixRow)
		eachStoredBox(v, matrix, func(triad func(way, i int) operand.Mem, cell func(row, column int) operand.Mem) {
			columns := [3]vec.Value{v.Load(triad(1, 0)), v.Load(triad(1, 1)), v.Load(triad(1, 2))}
			for i := range 9 {
				hashes := v.ShiftRight(v.Mul(v.And(columns[i%3], triad(0, i/3)), v.Const(deBruijn)), 12)
				high, bytes := v.XMM(), v.XMM()
				v.VEXTRACTI128(operand.U8(1), hashes, high)
				v.VPACKUSWB(high, hashes.(reg.Vec).AsX(), bytes)
				v.VMOVDQU(bytes, cell(i/3, i%3))
			}
		})
		var digitOf [16]int
		for digit := 1; digit <= 9; digit++ {
			digitOf[deBruijn<<(digit-1)>>12&0xF] = digit
		}
		eachSlice(v, matrix, func(grid, cell func(int) operand.Mem) {
			var rows [16]vec.Value
			for i := range rows {
				cells := v.Register()
				v.VMOVDQU(cell(i), cells.AsX())
				v.VINSERTI128(operand.U8(1), cell(16+i), cells, cells)
				rows[i] = cells
			}
			for i, hashes := range transposeHalves(v, rows) {
				v.Store(grid(i), lookUp(v, "digitOfHash", func(hash uint) int { return digitOf[hash] }, hashes))
			}
		})
	})
}

// eachSlice emits a loop over the grids and the matrix, 32 cells at a time.
func eachSlice(v *vec.Builder, matrix operand.Mem, body func(grid, cell func(int) operand.Mem)) {
	grids, cells := v.Param("grids"), v.Address(matrix)
	repeat(v, "slices", layout.GridBytes/32, func() {
		body(func(i int) operand.Mem { return operand.Mem{Base: grids, Disp: i * layout.GridBytes} },
			func(i int) operand.Mem { return operand.Mem{Base: cells, Disp: i * matrixRow} })
		v.ADDQ(operand.U8(32), grids)
		v.ADDQ(operand.U32(32*matrixRow), cells)
	})
}

// eachStoredBox emits a loop over the boxes of the stored nodes and the matrix.
func eachStoredBox(v *vec.Builder, matrix operand.Mem, body func(triad, cell func(int, int) operand.Mem)) {
	store, cells := v.Param("store"), v.Address(matrix)
	offsets := func(box layout.Box) []int {
		return []int{box.Own[0] * storeStride, box.Own[1] * storeStride, box.FirstCell * matrixRow}
	}
	eachBox(v, "stored", offsets, func(at func(reg.Register, int) operand.Mem) {
		own, first := [2]operand.Mem{at(store, 0), at(store, 1)}, at(cells, 2)
		body(func(way, i int) operand.Mem { return own[way].Offset(i * storeStride) },
			func(row, column int) operand.Mem { return first.Offset((9*row + column) * matrixRow) })
	})
}

// transposeHalves transposes the two 16×16 byte matrices that lie side by side
// in rows. Each perfect shuffle rotates the eight bits of an index by one.
func transposeHalves(v *vec.Builder, rows [16]vec.Value) [16]vec.Value {
	for range 4 {
		var shuffled [16]vec.Value
		for i := range 8 {
			upper := v.Load(rows[i])
			shuffled[2*i], shuffled[2*i+1] = v.Register(), v.Register()
			v.VPUNPCKLBW(rows[i+8], upper, shuffled[2*i])
			v.VPUNPCKHBW(rows[i+8], upper, shuffled[2*i+1])
		}
		rows = shuffled
	}
	return rows
}
