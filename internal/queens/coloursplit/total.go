package coloursplit

import (
	"math/big"
	"math/bits"
)

// A Total is a number of solutions. It cannot overflow: a board has at most N!
// of them, and 32! is below 2^118.
type Total struct{ High, Low uint64 }

// Plus returns t + u.
func (t Total) Plus(u Total) Total {
	low, carry := bits.Add64(t.Low, u.Low, 0)
	return Total{t.High + u.High + carry, low}
}

func (t Total) times(factor uint64) Total {
	carry, low := bits.Mul64(t.Low, factor)
	return Total{t.High*factor + carry, low}
}

// Big returns t as a big integer.
func (t Total) Big() *big.Int {
	z := new(big.Int).SetUint64(t.High)
	return z.Lsh(z, 64).Or(z, new(big.Int).SetUint64(t.Low))
}

func (t Total) String() string { return t.Big().String() }
