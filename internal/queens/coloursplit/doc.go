// Package coloursplit counts the solutions of N-Queens on the empty board.
//
// A diagonal keeps its colour, so queens on white squares and queens on black
// squares can clash only by row or column. Fix the rows R and the columns C
// that hold the white queens, and the two colours are independent:
//
//	Q(N) = Σ over R and C of white(R, C) · black(not R, not C)
//
// The idea and most of its refinements are from ColorSplit
// (github.com/SergeyChere/colorsplit-nqueens). Each colour has about half of
// the queens, so a search is half as deep as the textbook's.
//
// The files, from the top down:
//
//   - units.go numbers the row sets and groups them into work units.
//   - parts.go cuts a unit smaller, to resume or to time it.
//   - symmetry.go weights the terms, so that only one in eight is computed.
//   - join.go computes a row set's terms: one colour fills a table, the other reads it.
//   - search.go lists one colour's placements, level by level, without branching.
//   - rows.go orders a colour's rows, and says how they attack one another.
//   - nodes.go lays out the search's nodes; nodes_*.go have each kernel's loops.
//   - plain.go computes the same terms by recursion, as a check.
//
// # Glossary
//
//   - white: a square whose row and column, counted from 0, have the same parity.
//   - half: the even or the odd lines (rows or columns) of a set, as a bit
//     mask. Bit i is line 2i in an even half and line 2i+1 in an odd one.
//   - row set: the rows that hold the white queens.
//   - term: the solutions that share a row set and a column set.
//   - weight: how many equal terms a term stands for, itself included, or 0 if
//     another stands for it.
//   - slot: the terms of a row set that share the even half of their columns.
//   - unit: up to 32 row sets, counted and stored together.
//   - step: one row set of a unit.
package coloursplit

// MaxN is the largest board: a half must fit in 16 bits.
const MaxN = 32
