package coloursplit

// The board's eight symmetries map terms to equal terms, so most terms get
// weight 0 and the others stand in for them. Stored counts depend on these
// weights: to change one is to change [Version].
//
// A term has four halves: of its rows Re and Ro, of its columns Ce and Co. The
// weight is a product of three choices between a term and an image of it, each
// worth 2, 1 or 0 as the term wins, ties or loses. Each compares values that
// the later choices' symmetries leave alone, so the weights of a term and its
// images add up to their number.
//
// Odd N. Reflections keep both colour and parity.
//
//	symmetry       effect on the halves     choice
//	transposition  Re↔Ce, Ro↔Co             rank(Re) against rank(Ce)
//	flip rows      reverses Re and Ro       Re against its twin, the reverse
//	flip columns   reverses Ce and Co       Ce against its twin
//
// Even N. A flip swaps the colours and the parities. With the odd halves read
// backwards:
//
//	transposition  Re↔Ce, Ro↔Co             max(rank(Re), rank(Ro)) against max(rank(Ce), rank(Co))
//	half turn      Re↔Ro, Ce↔Co             rank(Re) against rank(Ro)
//	flip columns   Ce↔Co, complements all   Re against its twin, the complement
//
// Either way a weight is rowWeight · min(evenWeight, oddWeight), so whole row
// sets and even halves of columns drop out before any search.

import (
	"cmp"
	"math/bits"
)

// A half is the even or the odd lines of a set of rows or columns.
type half = uint16

// A rowSet is the rows that hold the white queens.
type rowSet struct{ even, odd half }

// A board is an N×N board.
type board struct {
	n int
	// ranks is by parity and half. A half ranks level with its twin, and with no
	// other. The odd halves of an odd board all rank 0.
	ranks       [2][]int64
	twinChoices []uint8 // by even half
}

func newBoard(n int) *board {
	b := &board{n: n}
	scores := b.scores()
	b.ranks = [2][]int64{make([]int64, len(scores)), make([]int64, 1<<b.lines(1))}
	b.twinChoices = make([]uint8, len(scores))
	for even, score := range scores {
		twinScore := scores[b.twin(half(even))]
		b.ranks[0][even] = max(score, twinScore)
		b.twinChoices[even] = uint8(choice(score, twinScore))
		if n%2 == 0 {
			b.ranks[1][b.reverse(half(even))] = b.ranks[0][even]
		}
	}
	return b
}

// scores scores the even halves, each differently. The one with fewer lines
// scores higher, then the one whose lines are nearer the centre (least sum of
// squared distances), then the lower bit mask. Any order would count right; on
// even boards this one visits about a fifth fewer nodes than its opposite.
func (b *board) scores() []int64 {
	scores := make([]int64, 1<<b.lines(0))
	for h := 1; h < len(scores); h++ {
		i := bits.TrailingZeros(uint(h))
		twiceDistance := int64(4*i - (b.n - 1))
		scores[h] = scores[h&(h-1)] - (1<<32 + twiceDistance*twiceDistance<<16 + 1<<i)
	}
	return scores
}

// lines returns the number of even (parity 0) or odd (parity 1) lines.
func (b *board) lines(parity int) int { return (b.n + 1 - parity) / 2 }

// all returns the half that has every line of a parity.
func (b *board) all(parity int) half { return half(1<<b.lines(parity) - 1) }

// oddSize returns the size of the odd half that goes with an even half. The
// black queens in even rows are those in odd columns, and so on, which leaves
// a set as many odd lines as even ones, or one fewer when N is odd.
func (b *board) oddSize(even half) int { return bits.OnesCount16(even) - b.n%2 }

func (b *board) reverse(even half) half { return bits.Reverse16(even) >> (16 - b.lines(0)) }

// twin returns the image of an even half under the flip that keeps it even.
func (b *board) twin(even half) half {
	if b.n%2 == 1 {
		return b.reverse(even)
	}
	return b.all(0) &^ even
}

// choice is 2, 1 or 0 as a is above, level with or below b.
func choice(a, b int64) int { return 1 + cmp.Compare(a, b) }

// rowWeight is the factor that depends on the rows alone.
func (b *board) rowWeight(rows rowSet) int {
	if b.n%2 == 1 {
		return int(b.twinChoices[rows.even])
	}
	return int(b.twinChoices[rows.even]) * choice(b.ranks[0][rows.even], b.ranks[1][rows.odd])
}

// evenWeight is the most that the even half of the columns allows: 0, 1 or 2,
// or on an odd board 4.
func (b *board) evenWeight(evenRows, columns half) int {
	weight := choice(b.ranks[0][evenRows], b.ranks[0][columns])
	if b.n%2 == 1 {
		weight *= int(b.twinChoices[columns])
	}
	return weight
}

// oddWeight is the same for the odd half, which on an odd board has no say.
func (b *board) oddWeight(evenRows, columns half) int {
	if b.n%2 == 1 {
		return 4
	}
	return choice(b.ranks[0][evenRows], b.ranks[1][columns])
}
