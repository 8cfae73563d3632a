package queens

// The textbook count, kept as the reference for the fast one. It tries every
// column of each row in turn and uses no symmetry.

import (
	"context"
	"math/big"

	"github.com/karioki/karioki/internal/poll"
	"github.com/karioki/karioki/internal/queens/coloursplit"
)

const (
	// presetRows is the number of rows whose queens a part's number fixes.
	presetRows = 3
	// uncheckedRows is the depth of the searches that are too short to interrupt.
	uncheckedRows = 8
)

func countByBacktracking(ctx context.Context, n int, options CountOptions) (*big.Int, error) {
	preset, parts := min(presetRows, n), 1
	for range preset {
		parts *= n
	}
	countPart := func(ctx context.Context, part int) (coloursplit.Total, error) {
		b := backtracker{ctx: ctx, n: n}
		for row := range preset {
			col := part % n
			part /= n
			if b.attacked(row, col) {
				return coloursplit.Total{}, nil
			}
			b.occupy(row, col, true)
		}
		// One at a time, a part would take centuries to overflow 64 bits.
		return coloursplit.Total{Low: b.count(preset)}, ctx.Err()
	}
	return sumParts(ctx, parts, options, func() partCounter { return countPart })
}

type backtracker struct {
	ctx         context.Context
	n           int
	columns     [MaxCountN]bool
	sums        [2*MaxCountN - 1]bool // by row+col
	differences [2*MaxCountN - 1]bool // by row-col+n-1
}

func (b *backtracker) attacked(row, col int) bool {
	return b.columns[col] || b.sums[row+col] || b.differences[row-col+b.n-1]
}

func (b *backtracker) occupy(row, col int, taken bool) {
	b.columns[col], b.sums[row+col], b.differences[row-col+b.n-1] = taken, taken, taken
}

// count returns the number of ways to fill the rows from row on.
func (b *backtracker) count(row int) (solutions uint64) {
	if row == b.n {
		return 1
	}
	if b.n-row > uncheckedRows && poll.Err(b.ctx) != nil {
		return 0
	}
	for col := range b.n {
		if !b.attacked(row, col) {
			b.occupy(row, col, true)
			solutions += b.count(row + 1)
			b.occupy(row, col, false)
		}
	}
	return solutions
}
