package turns

import (
	"context"
	"errors"
	"os"
	"testing"
)

// OEIS A032522 and A033148, from size 1.
var (
	halfTurn = []uint64{1, 0, 0, 2, 2, 4, 8, 4, 16, 12, 48, 80, 136, 420, 1240, 3000, 8152, 18104, 44184, 144620,
		375664, 1250692, 3581240, 11675080, 34132592, 115718268, 320403024, 1250901440, 3600075088}
	quarterTurn = []uint64{1, 0, 0, 2, 2, 0, 0, 0, 0, 0, 0, 8, 8, 0, 0, 64, 128, 0, 0, 480,
		704, 0, 0, 3328, 3264, 0, 0, 32896, 43776, 0, 0, 406784}
)

func TestHalf(t *testing.T) {
	published := halfTurn[:22]
	if os.Getenv("KARIOKI_LONG") != "" {
		published = halfTurn
	}
	for i, want := range published {
		if got, err := Half(t.Context(), i+1); got != want || err != nil {
			t.Errorf("Half(%d) = %d, %v; want %d", i+1, got, err, want)
		}
	}
}

func TestQuarter(t *testing.T) {
	for i, want := range quarterTurn {
		if got := Quarter(i + 1); got != want {
			t.Errorf("Quarter(%d) = %d, want %d", i+1, got, want)
		}
	}
}

func TestHalfStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	go cancel()
	if got, err := Half(ctx, MaxSize); got != 0 || !errors.Is(err, context.Canceled) {
		t.Errorf("Half = %d, %v", got, err)
	}
}
