package ordered

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"
	"testing/synctest"
	"time"
)

var errFed = errors.New("the input broke off")

// counting feeds 0 to n-1 and then fails. Its workers take random times.
func counting(n int, fed *int) Fan[int, int] {
	return Fan[int, int]{
		Workers: 4, Ahead: 8,
		Feed: func(_ context.Context, put func(int) error) error {
			for ; *fed < n; *fed++ {
				if err := put(*fed); err != nil {
					return err
				}
			}
			return errFed
		},
		NewWorker: func() func(context.Context, int) int {
			return func(_ context.Context, i int) int {
				time.Sleep(time.Duration(rand.New(rand.NewPCG(1, uint64(i))).IntN(100)))
				return i * i
			}
		},
	}
}

func TestResultsComeInOrderAndTheFeedsErrorLast(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		fed, next := 0, 0
		var last error
		for square, err := range counting(200, &fed).Results(t.Context()) {
			if last = err; err != nil {
				break
			}
			if synctest.Wait(); square != next*next || fed > next+9 {
				t.Fatalf("result %d is %d, with %d inputs taken", next, square, fed)
			}
			next++
		}
		if next != 200 || last != errFed {
			t.Errorf("%d results, then %v", next, last)
		}
	})
}

// synctest fails a test that leaves a goroutine blocked.
func TestStoppingEarlyEndsEveryGoroutine(t *testing.T) {
	for _, cancels := range []bool{false, true} {
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			results := 0
			var last error
			for _, last = range counting(1<<30, new(0)).Results(ctx) {
				if results++; results == 10 && !cancels {
					break
				} else if results == 10 {
					cancel()
				}
			}
			if cancels && (results != 11 || last != context.Canceled) {
				t.Errorf("%d results, the last with %v", results, last)
			}
		})
	}
}
