package reference

import "slices"

// QueensBoard is N rows of N squares: '.' is free, 'x' blocked and 'Q' a queen.
type QueensBoard []string

// Solutions returns the column of each row's queen, from 0, for every solution
// in lexicographic order. It tries each square against each queen.
func (b QueensBoard) Solutions() (solutions [][]int32) {
	var extend func(columns []int32)
	extend = func(columns []int32) {
		if len(columns) == len(b) {
			solutions = append(solutions, slices.Clone(columns))
			return
		}
		for col := range int32(len(b)) {
			if b.admits(columns, col) {
				extend(append(columns, col))
			}
		}
	}
	extend(nil)
	return solutions
}

// SolvedBy reports whether columns is a solution.
func (b QueensBoard) SolvedBy(columns []int32) bool {
	if len(columns) != len(b) {
		return false
	}
	for row, col := range columns {
		if col < 0 || int(col) >= len(b) || !b.admits(columns[:row], col) {
			return false
		}
	}
	return true
}

// admits reports whether the row below those of above can have its queen in col.
func (b QueensBoard) admits(above []int32, col int32) bool {
	row := len(above)
	if b[row][col] == 'x' {
		return false
	}
	for otherRow, otherCol := range above {
		if rows := int32(row - otherRow); otherCol == col || otherCol == col-rows || otherCol == col+rows {
			return false
		}
	}
	for otherCol, square := range b[row] {
		if square == 'Q' && otherCol != int(col) {
			return false
		}
	}
	return true
}
