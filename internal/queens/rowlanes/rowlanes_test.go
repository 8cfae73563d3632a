package rowlanes

import (
	"context"
	"errors"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/karioki/karioki/internal/kernel"
	"github.com/karioki/karioki/internal/queens/rowlanes/layout"
	"github.com/karioki/karioki/internal/testkit/guardpage"
)

// sparse returns a word in which one bit in 2^halvings is set.
func sparse(random *rand.Rand, halvings int) uint32 {
	word := ^uint32(0)
	for range halvings {
		word &= random.Uint32()
	}
	return word
}

// Every length round a vector's, and levels that are full, on either guard page.
func TestKernelSweepsLikeItsPortableTwin(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	sizes := [][2]int{{layout.MaxNodes, 0}, {layout.MaxNodes - 1, 1}, {1, layout.MaxNodes - 1}, {9, layout.MaxNodes - 9}}
	for nodes := 1; nodes <= 34; nodes++ {
		sizes = append(sizes, [2]int{nodes, nodes % 5})
	}
	var start level
	for word := range start.words {
		for i := range start.words[word] {
			start.words[word][i] = sparse(random, 3)
		}
	}
	for i := range start.words[layout.Choices] {
		if i%3 != 1 {
			start.words[layout.Choices][i] = 0 // leaves it one choice, its last
		}
		start.words[layout.Choices][i] |= 1 << (31 - i%32)
	}
	born := 0
	for _, edge := range guardpage.Edges {
		here, below, p := guardpage.New[level](t, edge), guardpage.New[level](t, edge), guardpage.New[plan](t, edge)
		for _, size := range sizes {
			for row := range layout.Look {
				p[layout.Gaps+row], p[layout.Allowed+row] = []uint32{0, 1, 1, 2, 31, 40}[random.IntN(6)], sparse(random, 3)
			}
			p[layout.Due] = sparse(random, 6)
			for words, withPaths := range map[int]bool{layout.PathLow: false, layout.Words: true} {
				wantHere, wantBelow := start, start
				wantHere.nodes, wantBelow.nodes = size[0], size[1]
				sweepPortable(&wantHere, &wantBelow, p, withPaths)
				born += wantBelow.nodes - size[1]
				for _, k := range kernel.Available() {
					*here, *below = start, start
					here.nodes, below.nodes = size[0], size[1]
					sweep(k, here, below, p, withPaths)
					if !sameNodes(here, &wantHere, words) || !sameNodes(below, &wantBelow, words) {
						t.Fatalf("%v differs on %v nodes, with paths %v", k, size, withPaths)
					}
				}
			}
		}
	}
	if born < 200 {
		t.Errorf("only %d children were compared", born)
	}
}

func sameNodes(a, b *level, words int) bool {
	for word := range words {
		if !slices.Equal(a.words[word][:a.nodes], b.words[word][:b.nodes]) {
			return false
		}
	}
	return true
}

func TestKernelSearchesLikePlainBacktracking(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for trial := range 24 {
		size, span := 2+trial%(MaxListRows-1), 32
		if trial%2 == 0 {
			span = size
		}
		var columns uint32
		for _, col := range random.Perm(span)[:size] {
			columns |= 1 << (31 - col)
		}
		rows := make([]Row, size)
		for i, number := range slices.Sorted(slices.Values(random.Perm(span + trial%4)[:size])) {
			rows[i] = Row{number, columns &^ sparse(random, 2)}
			if size > 9 {
				rows[i].Allowed &^= sparse(random, 2) | sparse(random, 3)
			}
		}
		want := backtrack(rows, nil)
		for _, k := range kernel.Available() {
			search := New(k)
			if got, err := search.Count(t.Context(), rows, columns); got != uint64(len(want)) || err != nil {
				t.Errorf("%v, %v: Count = %d, %v; want %d", k, rows, got, err, len(want))
			}
			var got [][]uint8
			listed, err := search.List(t.Context(), rows, columns, len(want), func(solution []uint8) bool {
				got = append(got, slices.Clone(solution))
				return true
			})
			if !listed || err != nil || !slices.EqualFunc(got, want, slices.Equal) {
				t.Errorf("%v, %v: List = %v, %v with %d solutions; want %d", k, rows, listed, err, len(got), len(want))
			}
		}
	}
}

func backtrack(rows []Row, above []uint8) (solutions [][]uint8) {
	if len(above) == len(rows) {
		return [][]uint8{slices.Clone(above)}
	}
	row := rows[len(above)]
	for i, col := range above {
		gap := row.Number - rows[i].Number
		row.Allowed &^= 1<<col | uint32(1)<<col<<gap | uint32(1)<<col>>gap
	}
	for ; row.Allowed != 0; row.Allowed &= row.Allowed - 1 {
		solutions = append(solutions, backtrack(rows, append(above, uint8(bits.TrailingZeros32(row.Allowed))))...)
	}
	return solutions
}

func emptyBoard(size int) (rows []Row, columns uint32) {
	for number := range size {
		rows = append(rows, Row{number, 1<<size - 1})
	}
	return rows, 1<<size - 1
}

func TestListDeclinesTooManySolutions(t *testing.T) {
	rows, columns := emptyBoard(10)
	search := New(kernel.Active())
	listed, err := search.List(t.Context(), rows, columns, 723, func([]uint8) bool {
		t.Error("a solution was visited")
		return false
	})
	if listed || err != nil {
		t.Errorf("List = %v, %v", listed, err)
	}
	if got, err := search.Count(t.Context(), rows, columns); got != 724 || err != nil {
		t.Errorf("Count afterwards = %d, %v", got, err)
	}
}

func TestCountStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	rows, columns := emptyBoard(MaxRows)
	if got, err := New(kernel.Active()).Count(ctx, rows, columns); !errors.Is(err, context.Canceled) || got > 1e6 {
		t.Errorf("Count = %d, %v", got, err)
	}
}

func BenchmarkCount(b *testing.B) {
	rows, columns := emptyBoard(13)
	for _, k := range kernel.Available() {
		b.Run(k.String(), func(b *testing.B) {
			for search := New(k); b.Loop(); {
				search.Count(b.Context(), rows, columns)
			}
		})
	}
}
