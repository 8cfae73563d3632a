// Package turns counts the N-Queens solutions that a half or a quarter turn of
// the board leaves unchanged.
//
// Fold the board along both middle lines. The queens of a half-turn solution
// come in opposite pairs, and each pair lands on one square (i, j) of the
// quadrant, counted from the centre: one pair in each row and column. The pair
// takes the two diagonals at distance |i−j| from the centre in one direction,
// and those at i+j+offset in the other. Which distance goes with which
// direction depends on the side of the board that the upper queen is on.
//
// So draw an edge between the two distances. Choosing sides is directing the
// edges so that each distance has at most one in and one out. That is possible
// if no distance has three edges, and then in two ways for each path or cycle.
// The search therefore runs over the quadrant alone and adds 2^components,
// visiting hundreds of times fewer leaves than there are solutions.
package turns

import (
	"context"
	"math/bits"

	"github.com/karioki/karioki/internal/poll"
)

// MaxSize is the largest board.
const MaxSize = 32

// Fixed returns the number of solutions that each of the board's seven
// symmetries other than the identity leaves unchanged, summed. With the number
// of all solutions, that makes eight times the classes (Burnside's lemma).
func Fixed(ctx context.Context, size int) (uint64, error) {
	half, err := Half(ctx, size)
	if err != nil {
		return 0, err
	}
	fixed := half + 2*Quarter(size)
	if size == 1 {
		fixed += 4 // by the reflections, which fix no larger solution
	}
	return fixed, nil
}

// Half returns the number of solutions of size 1 to MaxSize that a half turn
// leaves unchanged (OEIS A032522). Size 29 takes under a minute.
func Half(ctx context.Context, size int) (uint64, error) {
	s := halfSearch{ctx: ctx, offset: offset(size), firstColumn: -1}
	for distance := range s.otherEnd {
		s.otherEnd[distance] = uint8(distance)
	}
	// Distance 0 is a long diagonal, on which a pair would attack each other.
	total := s.count(0, 1<<(size/2)-1, 0, 1, 1<<63, 0)
	if err := poll.Err(ctx); err != nil {
		return 0, err
	}
	return total, nil
}

// offset is the distance of the diagonal through the quadrant's innermost
// square. An odd board has a queen in the centre, whose row is not folded.
func offset(size int) int { return 1 + size%2 }

type halfSearch struct {
	ctx         context.Context
	offset      int
	firstColumn int       // of the pair in row 0
	otherEnd    [64]uint8 // by distance that ends a path; itself if it has no edge
}

// count fills the rows from i outward. used and full are the distances with at
// least one edge and with two, and fullReversed is full read from bit 63 down.
func (s *halfSearch) count(i int, columns, used, full, fullReversed uint64, cycles int) (total uint64) {
	if columns == 0 {
		paths := bits.OnesCount64(used&^full) / 2
		return 1 << (paths + cycles)
	}
	if i < 8 && poll.Err(s.ctx) != nil {
		return 0
	}
	free := columns &^ (full>>((i+s.offset)&63) | full<<(i&63) | fullReversed>>((63-i)&63))
	// Transposing the quadrant keeps every edge. It swaps the column that row 0
	// takes with the row that takes column 0. So count twice where that row is
	// the lower number, once for a tie, and otherwise not at all.
	weight := uint64(1)
	if i == s.firstColumn {
		if columns&1 != 0 {
			free &= 1
		} else {
			weight = 2
		}
	}
	for ; free != 0; free &= free - 1 {
		j := bits.TrailingZeros64(free)
		if i == 0 {
			s.firstColumn = j
		}
		near, far := max(i-j, j-i)&63, (i+j+s.offset)&63
		edge := uint64(1)<<near | 1<<far
		filled := used & edge
		filledReversed := (used>>near&1)<<(63-near) | (used>>far&1)<<(63-far)

		nearEnd, farEnd := s.otherEnd[near]&63, s.otherEnd[far]&63
		closed := 0
		if int(nearEnd) == far {
			closed = 1
		}
		s.otherEnd[nearEnd], s.otherEnd[farEnd] = farEnd, nearEnd
		total += s.count(i+1, columns&^(1<<(j&63)), used|edge, full|filled, fullReversed|filledReversed, cycles+closed)
		s.otherEnd[nearEnd], s.otherEnd[farEnd] = uint8(near), uint8(far)
	}
	return weight * total
}

// Quarter returns the number of solutions of size 1 to MaxSize that a quarter
// turn leaves unchanged (OEIS A033148). It takes at most milliseconds.
//
// Four queens fold onto (i, j) and (j, i) and fill both their distances, in
// either of two mirror images. So it pairs up the rows of the quadrant.
func Quarter(size int) uint64 {
	var count func(rows, full uint64) uint64
	count = func(rows, full uint64) (total uint64) {
		if rows == 0 {
			return 1
		}
		i := bits.TrailingZeros64(rows)
		rows &= rows - 1
		for partners := rows; partners != 0; partners &= partners - 1 {
			j := bits.TrailingZeros64(partners)
			if edge := uint64(1)<<(j-i) | 1<<(i+j+offset(size)); edge&full == 0 {
				total += 2 * count(rows&^(1<<j), full|edge)
			}
		}
		return total
	}
	return count(1<<(size/2)-1, 0)
}
