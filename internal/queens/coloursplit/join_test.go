package coloursplit

import (
	"math/bits"
	"math/rand/v2"
	"os"
	"testing"

	"github.com/karioki/karioki/internal/kernel"
)

func newPortableNodes() nodes[uint64] { return new(portableNodes) }

// onEveryKernel runs the check that suits each kernel's word size.
func onEveryKernel(t *testing.T, p *Plan, portable func(*testing.T, *join[uint64]), vector func(*testing.T, *join[uint32])) {
	for _, k := range kernel.Available() {
		t.Run(k.String(), func(t *testing.T) {
			if k == kernel.Portable {
				portable(t, newJoin(p, newPortableNodes))
			} else {
				vector(t, newJoin(p, func() nodes[uint32] { return newVectorNodes(k) }))
			}
		})
	}
}

func TestKernelsCountAUnit(t *testing.T) {
	for _, n := range []int{1, 2, 5, 8, 13, 14} {
		p := mustPlan(t, n)
		want := mustCount(t, p.NewPlainCounter(), 0)
		for _, k := range kernel.Available() {
			if got := mustCount(t, p.NewCounter(k), 0); got != want {
				t.Errorf("N=%d, %v: got %v, want %v", n, k, got, want)
			}
		}
	}
}

// A few queens on the largest boards reach the longest shifts and the top bit.
func TestKernelsTallyOnLargeBoards(t *testing.T) {
	for _, n := range []int{31, 32} {
		onEveryKernel(t, mustPlan(t, n), checkTallies[uint64], checkTallies[uint32])
	}
}

func checkTallies[W word](t *testing.T, j *join[W]) {
	random, plain := rand.New(rand.NewPCG(3, uint64(j.n))), newPlain(j.Plan)
	plain.ctx = t.Context()
	pick := func(parity, size int) half { return j.halves[parity][size][random.IntN(len(j.halves[parity][size]))] }
	for trial := range 8 {
		colour, rows := trial%2, rowSet{pick(0, 2), pick(1, 2)}
		if trial < 2 {
			rows = rowSet{1 | 1<<(j.lines(0)-1), 1 | 1<<(j.lines(1)-1)}
		}
		columns := []half{1 | 1<<(j.lines(0)-1), pick(0, 2)}[trial/2%2]
		want := plain.placements(colour, rows, columns)
		if colour == black { // the search names everything by white's lines
			rows, columns = rowSet{j.all(0) &^ rows.even, j.all(1) &^ rows.odd}, j.all(0)&^columns
		}
		j.tallier.prepare(j.board, rows, colour)
		if _, err := j.tallier.run(t.Context(), []root{{evenColumns: columns}}); err != nil {
			t.Fatal(err)
		}
		for _, odd := range j.halves[1][2] {
			cell := [2]half{odd, j.all(1) &^ odd}[colour] >> 1
			if uint64(j.table[cell]) != want[odd] {
				t.Fatalf("N=%d, colour %d, rows %b, columns %b and %b: got %d, want %d", j.n, colour, rows, columns, odd, j.table[cell], want[odd])
			}
			j.table[cell] = 0
		}
		if *j.table != (table{}) {
			t.Fatalf("N=%d, colour %d, rows %b: a tally went astray", j.n, colour, rows)
		}
	}
}

// A whole row set of a large board takes too long, so this takes one slot.
// With KARIOKI_LONG=1 the sizes are uneven enough to pass VectorLevels.
func TestSlotsOfLargeBoardsMatchThePlainPath(t *testing.T) {
	boards := []int{19, 20, 21, 22, 23, 24}
	if testing.Short() {
		boards = boards[:2]
	} else if os.Getenv("KARIOKI_LONG") == "1" {
		boards = append(boards, 25, 26, 27, 28, 29, 30, 31, 32)
	}
	for _, n := range boards {
		p := mustPlan(t, n)
		plain, solutions := newPlain(p), Total{}
		plain.ctx = t.Context()
		for _, size := range []int{n/4 - 1, n / 4, n/4 + n%2*2} {
			last := len(p.halves[0][size]) - 1
			rows := rowSet{p.halves[0][size][last*3/4], p.halves[1][size-n%2][last/5]}
			var s slot
			for _, even := range p.halves[0][bits.OnesCount16(rows.even)][:last/2] {
				if weight := p.evenWeight(rows.even, even); weight > 0 {
					s = slot{even, uint32(weight)}
				}
			}
			want := plain.termsWith(rows, s.columns)
			solutions = solutions.Plus(want)
			onEveryKernel(t, p, checkSlot[uint64](rows, s, want), checkSlot[uint32](rows, s, want))
		}
		if solutions == (Total{}) {
			t.Errorf("N=%d: the slots hold no solutions, so they prove little", n)
		}
	}
}

func checkSlot[W word](rows rowSet, s slot, want Total) func(*testing.T, *join[W]) {
	return func(t *testing.T, j *join[W]) {
		j.prepare(rows)
		if got, err := j.fill(t.Context(), []slot{s}); got != want || err != nil {
			t.Errorf("N=%d, rows %b, slot %b: got %v, %v; want %v", j.n, rows, s.columns, got, err, want)
		}
	}
}
