package queens

import (
	"errors"

	"github.com/karioki/karioki/internal/phrase"
)

const (
	// MaxN is the largest N for [Construct], [Random] and [Check].
	MaxN = 100_000_000
	// MaxBoardN is the largest N for a [Board].
	MaxBoardN = 1000
	// MaxFreeRows is the most rows without a queen that a board may have for
	// its solutions to be counted, listed or explained.
	MaxFreeRows = 32
)

// ErrTooLarge matches, by [errors.Is], the errors for input past one of those limits.
var ErrTooLarge = errors.New("too large")

func checkN(n, limit int) error {
	switch {
	case n < 1:
		return phrase.Error("board.small", "n", n, "most", limit)
	case n > limit:
		return phrase.Error("board.large", "n", n, phrase.Is, ErrTooLarge, "most", limit)
	}
	return nil
}

func (b Board) checkFreeRows() error {
	if err := checkN(b.n, MaxBoardN); err != nil {
		return err
	}
	if free := b.n - len(b.Queens()); free > MaxFreeRows {
		return phrase.Error("board.free-rows", phrase.Is, ErrTooLarge, "count", free, "most", MaxFreeRows)
	}
	return nil
}
