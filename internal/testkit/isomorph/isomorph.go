// Package isomorph disguises classic puzzles for tests and benchmarks, so that
// no figure depends on how a collection happens to be arranged.
package isomorph

import "math/rand/v2"

// Random returns the puzzle in the first 81 bytes of line with its bands,
// stacks, rows, columns and digits shuffled, and transposed half the time. Any
// byte but 1 to 9 becomes a dot.
func Random(random *rand.Rand, line string) string {
	rows, columns, digits := lineOrder(random), lineOrder(random), random.Perm(9)
	rowStep, columnStep := 9, 1
	if random.IntN(2) == 0 {
		rowStep, columnStep = 1, 9
	}
	var disguised [81]byte
	for cell := range disguised {
		disguised[cell] = '.'
		if symbol := line[rows[cell/9]*rowStep+columns[cell%9]*columnStep]; '1' <= symbol && symbol <= '9' {
			disguised[cell] = '1' + byte(digits[symbol-'1'])
		}
	}
	return string(disguised[:])
}

func lineOrder(random *rand.Rand) (order []int) {
	for _, chute := range random.Perm(3) {
		for _, line := range random.Perm(3) {
			order = append(order, 3*chute+line)
		}
	}
	return order
}
