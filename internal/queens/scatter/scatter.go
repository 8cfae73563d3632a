// Package scatter finds a random solution on the empty board by local search,
// in linear time, after Sosič and Gu ("Efficient local search with conflict
// minimization", 1994).
//
// The columns are always a permutation, so only diagonals can clash. Each row in
// turn draws unused columns until one is safe, which takes about three draws
// on average. Only the last few rows find none; each of those swaps columns
// with a random earlier row for which both queens are then safe.
//
// The columns are shuffled first and then drawn in order, and a diagonal is one
// bit. Drawing at random would miss the cache on every try.
package scatter

import (
	"context"
	"math/bits"
	"math/rand/v2"

	"github.com/karioki/karioki/internal/poll"
)

const (
	// Swaps that a row tries before the search starts again, which only small
	// boards come to.
	maxSwaps = 2000
	// Rows between looks at the context.
	stride = 1 << 14
)

type search struct {
	columns           []int32 // by row
	sums, differences diagonals
	random            *rand.PCG
}

// Solve returns the column of each row's queen. The size must not be 2 or 3,
// which have no solution. It takes 4.5 bytes for each row.
func Solve(ctx context.Context, size int, seed uint64) ([]int32, error) {
	s := search{
		columns:     make([]int32, size),
		sums:        make(diagonals, size/32+1),
		differences: make(diagonals, size/32+1),
		random:      rand.NewPCG(seed, uint64(size)),
	}
	for poll.Err(ctx) == nil {
		if s.shuffle(ctx) && s.fill(ctx) {
			return s.columns, nil
		}
		clear(s.sums)
		clear(s.differences)
	}
	return nil, ctx.Err()
}

func (s *search) shuffle(ctx context.Context) bool {
	for row := range s.columns {
		if row%stride == 0 && poll.Err(ctx) != nil {
			return false
		}
		other := s.below(row + 1)
		s.columns[row] = s.columns[other]
		s.columns[other] = int32(row)
	}
	return true
}

// fill makes every queen safe, or gives up. The rows from row on hold the unused
// columns, and next goes round them.
func (s *search) fill(ctx context.Context) bool {
	size, next := len(s.columns), 0
	for row := range size {
		if row%stride == 0 && poll.Err(ctx) != nil {
			return false
		}
		safe := false
		for draws := size - row; draws > 0 && !safe; draws-- {
			next++
			if next >= size || next < row {
				next = row
			}
			safe = s.safe(row, s.columns[next])
		}
		s.columns[row], s.columns[next] = s.columns[next], s.columns[row]
		if !safe && !s.swapIn(row) {
			return false
		}
		s.toggle(row)
	}
	return true
}

// swapIn makes the queen of row safe by a swap with an earlier row.
func (s *search) swapIn(row int) bool {
	for range min(maxSwaps, 4*row) {
		other := s.below(row)
		s.toggle(other)
		s.columns[row], s.columns[other] = s.columns[other], s.columns[row]
		if s.safe(other, s.columns[other]) {
			s.toggle(other)
			if s.safe(row, s.columns[row]) {
				return true
			}
			s.toggle(other)
		}
		s.columns[row], s.columns[other] = s.columns[other], s.columns[row]
		s.toggle(other)
	}
	return false
}

func (s *search) safe(row int, col int32) bool {
	return s.sums.bit(row+int(col))|s.differences.bit(row-int(col)+len(s.columns)) == 0
}

// toggle puts the queen of row on her diagonals, or takes her off.
func (s *search) toggle(row int) {
	col := int(s.columns[row])
	s.sums.flip(row + col)
	s.differences.flip(row - col + len(s.columns))
}

// below returns a number from 0 to n-1.
func (s *search) below(n int) int {
	high, _ := bits.Mul64(s.random.Uint64(), uint64(n))
	return int(high)
}

type diagonals []uint64

func (d diagonals) bit(i int) uint64 { return d[i>>6] >> (i & 63) & 1 }
func (d diagonals) flip(i int)       { d[i>>6] ^= 1 << (i & 63) }
