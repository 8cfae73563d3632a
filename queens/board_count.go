package queens

import (
	"context"
	"fmt"
	"math/big"

	"github.com/karioki/karioki/internal/kernel"
	"github.com/karioki/karioki/internal/queens/coloursplit"
	"github.com/karioki/karioki/internal/queens/completion"
)

// CountBoard returns the number of solutions that keep the board's queens and
// avoid its blocked squares. At most [MaxFreeRows] rows may lack a queen. An
// empty board goes to [Count]; any other takes only the default method.
func CountBoard(ctx context.Context, b Board, options CountOptions) (*big.Int, error) {
	if b.isEmpty() {
		return Count(ctx, b.n, options)
	}
	if err := b.checkCountable(options); err != nil {
		return nil, err
	}
	count, err := completion.NewCount(ctx, b.n, b.allowed())
	if err != nil {
		return nil, err
	}
	return sumParts(ctx, count.Parts(), options, func() partCounter {
		return widened(count.NewCounter(kernel.Active()))
	})
}

func (b Board) checkCountable(options CountOptions) error {
	if options.Method != ColourSplit {
		return fmt.Errorf("the method %v counts only the empty board", options.Method)
	}
	return b.checkFreeRows()
}

// widened adapts a counter that meets each solution, and so cannot pass 64 bits.
func widened(count func(ctx context.Context, part int) (uint64, error)) partCounter {
	return func(ctx context.Context, part int) (coloursplit.Total, error) {
		solutions, err := count(ctx, part)
		return coloursplit.Total{Low: solutions}, err
	}
}
