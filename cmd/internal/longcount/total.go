package longcount

// The board's eight symmetries sort the solutions into classes, and by
// Burnside's lemma, for N > 1,
//
//	8 · classes = solutions + fixed by a half turn + 2 · fixed by a quarter turn
//
// Package turns finds the last two by a search that shares nothing with the
// count. So the sum must be a multiple of 8. That exposes most wrong totals, but
// no error that is itself a multiple of 8.

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/karioki/karioki/cmd/internal/longcount/journal"
	"github.com/karioki/karioki/internal/queens/turns"
)

// ErrWrongTotal matches the error for a total that fails its check.
var ErrWrongTotal = errors.New("some unit is wrong")

// Totals are the outcome of a count.
type Totals struct{ Solutions, Fundamental *big.Int }

// Total returns the totals of a complete state, once they have passed the check.
func Total(ctx context.Context, s *journal.State) (Totals, error) {
	n, progress := s.Plan.N(), s.Progress()
	if !progress.Complete() {
		return Totals{}, fmt.Errorf("only %d of %d units are finished", progress.Done, progress.Units)
	}
	fixed, err := turns.Fixed(ctx, n)
	if err != nil {
		return Totals{}, err
	}
	solutions := progress.Sum.Big()
	sum := new(big.Int).Add(solutions, new(big.Int).SetUint64(fixed))
	classes, rest := sum.DivMod(sum, big.NewInt(8), new(big.Int))
	if rest.Sign() != 0 {
		return Totals{}, fmt.Errorf("%w: the total for N=%d is %d modulo 8, and the half-turn count says it must be %d",
			ErrWrongTotal, n, progress.Sum.Low%8, -fixed%8)
	}
	return Totals{solutions, classes}, nil
}
