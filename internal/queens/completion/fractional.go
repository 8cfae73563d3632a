package completion

// Some boards have no solution even if queens may be cut into fractions: the
// allowed squares crowd onto too few diagonals, as when a large corner is
// blocked. Backtracking cannot see that, but a set of prices proves it.
//
// Charge a price of at least 0 for each diagonal, and pay a reward for each row
// and column, such that no allowed square earns more than its diagonals cost.
// A solution earns every reward and pays each price at most once. So if the
// rewards exceed the prices, there is none.
//
// The prices come from scaling: spread a share of a queen on every square, then
// in turn scale each row and column to hold one queen and each overfull diagonal
// to hold no more. If that cannot settle, the logarithms of the factors drift
// toward such a proof. Floating point only suggests it; integers check it. A
// round of scaling costs a few sweeps of the squares.

import (
	"math"
	"slices"
)

type fractional struct {
	*problem
	share  []float64 // by square
	factor []float64 // by line: the logarithm of all its scaling
	before []float64 // the factors when a proof was last tried
	rounds int
	credit int // work granted and not yet done
}

// After so many rounds the shares have most likely settled.
const maxRounds = 4096

func newFractional(p *problem) *fractional {
	return &fractional{
		problem: p,
		share:   slices.Repeat([]float64{1}, len(p.squares)),
		factor:  make([]float64, len(p.members)),
		before:  make([]float64, len(p.members)),
	}
}

// advance scales until it has done that much work or has proved that there is
// no solution. It never finds one.
func (f *fractional) advance(work int) (columns []int32, done bool) {
	roundWork := 4*len(f.squares) + 8*len(f.members)
	for f.credit += work; f.credit >= roundWork && f.rounds < maxRounds; f.credit -= roundWork {
		for kind := range 4 {
			f.scale(kind)
		}
		f.rounds++
		if f.rounds%8 == 0 && f.refuted() {
			return nil, true
		}
	}
	return nil, false
}

// scale scales all lines of one kind, which share no square.
func (f *fractional) scale(kind int) {
	ratio := make([]float64, len(f.members))
	for square, share := range f.share {
		ratio[f.squares[square][kind]] += share
	}
	for l, load := range ratio {
		if load == 0 {
			continue
		}
		change := -math.Log(load)
		if kind >= bySum {
			change = min(change, -f.factor[l]) // a diagonal may only undo its own scaling
		}
		f.factor[l] += change
		ratio[l] = math.Exp(change)
	}
	const least = 1e-100 // keeps clear of underflow
	for square, share := range f.share {
		f.share[square] = max(share*ratio[f.squares[square][kind]], least)
	}
}

// refuted reports whether the latest drift of the factors is a proof.
func (f *fractional) refuted() bool {
	price := make([]int64, len(f.members)) // for a column, minus its reward
	for l, factor := range f.factor {
		price[l] = min(max(int64((f.before[l]-factor)*(1<<24)), -1<<40), 1<<40)
	}
	copy(f.before, f.factor)

	var surplus int64
	for l := 2 * f.size; l < len(price); l++ {
		price[l] = max(price[l], 0)
		surplus -= price[l]
	}
	for _, col := range f.openColumns() {
		surplus -= price[col]
	}
	for _, row := range f.openRows() {
		reward := int64(math.MaxInt64) // the most that every square of the row permits
		for _, square := range f.members[row] {
			lines := &f.squares[square]
			reward = min(reward, price[lines[byColumn]]+price[lines[bySum]]+price[lines[byDifference]])
		}
		surplus += reward
	}
	return surplus > 0
}
