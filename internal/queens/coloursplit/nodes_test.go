package coloursplit

import (
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/karioki/karioki/internal/queens/coloursplit/layout"
	"github.com/karioki/karioki/internal/testkit/guardpage"
)

func TestPortableKernelRoutines(t *testing.T) {
	checkRoutines[uint64](t, new(portableNodes), MaxN)
}

// A span is the nodes of one pass, and the children that are there already.
type span struct{ from, to, end int }

var spans = []span{
	{0, 1, 0}, {0, 8, 3}, {0, 16, 0}, {16, 41, 7}, {32, 95, 1},
	{2*layout.PassSize - 32, 2*layout.PassSize - 1, layout.PassSize - 1},
}

// checkRoutines holds each routine to a model that takes a field at a time,
// with a guard page at each end of every buffer in turn.
func checkRoutines[W word](t *testing.T, impl nodes[W], levels int) {
	for _, edge := range guardpage.Edges {
		random := rand.New(rand.NewPCG(2, uint64(len(edge))))
		for k := 2; k <= levels; k++ {
			t.Run(fmt.Sprintf("%s/expand%d", edge, k), func(t *testing.T) { checkExpand(t, impl, k, edge, random) })
		}
		t.Run(string(edge)+"/leaves", func(t *testing.T) { checkLeaves(t, impl, edge, random) })
		t.Run(string(edge)+"/weigh", func(t *testing.T) { checkWeigh(t, impl, edge, random) })
	}
}

func newLevel[W word](t *testing.T, k int, edge guardpage.Edge) level[W] {
	return guardpage.Slice[[layout.LevelSize]W](t, wordsAt[W](k), edge)
}

// randomNodes fills a span of level k. Many fields have only a bit or two, so
// that some children die and some parents run out.
func randomNodes[W word](l level[W], k int, s span, random *rand.Rand) (nodes [][]half) {
	for i := s.from; i < s.to; i++ {
		node := make([]half, k+1)
		for w := range l {
			l[w][i], l[w][s.to] = 0, ^W(0)
		}
		for f := range node {
			node[f] = 1 << random.IntN(fieldBits)
			if random.IntN(3) > 0 {
				node[f] |= half(random.Uint32() & random.Uint32())
			}
			w, shift := placeOf[W](f)
			l[w][i] |= W(node[f]) << shift
		}
		nodes = append(nodes, node)
	}
	return nodes
}

func checkNodes[W word](t *testing.T, what string, l level[W], from, to int, want [][]half) {
	t.Helper()
	if to-from != len(want) {
		t.Fatalf("%d %s, want %d", to-from, what, len(want))
	}
	for i, node := range want {
		for f := range node {
			if w, shift := placeOf[W](f); half(l[w][from+i]>>shift) != node[f] {
				t.Fatalf("%s: field %d of %04x is %04x", what, f, node, half(l[w][from+i]>>shift))
			}
		}
	}
}

// takeQueens returns each node's first square, and the nodes that have more.
func takeQueens(nodes [][]half) (queens []half, kept [][]half) {
	for _, node := range nodes {
		rest, k := slices.Clone(node), len(node)-1
		queen := half(1) << bits.TrailingZeros16(node[k])
		queens = append(queens, queen)
		if rest[k] -= queen; rest[k] != 0 {
			kept = append(kept, rest)
		}
	}
	return queens, kept
}

func checkExpand[W word](t *testing.T, impl nodes[W], k int, edge guardpage.Edge, random *rand.Rand) {
	parents, children := newLevel[W](t, k, edge), newLevel[W](t, k-1, edge)
	taken := make([]attack, k)
	for f := range taken {
		taken[f] = attacksOnRows[random.IntN(2)][1+random.IntN(MaxN-1)]
	}
	impl.aim(k, taken)
	for _, s := range spans {
		before := randomNodes(parents, k, s, random)
		queens, wantKept := takeQueens(before)
		var wantBorn [][]half
		for i, node := range before {
			for f, a := range taken {
				node[f] &^= a.from(queens[i])
			}
			if !slices.Contains(node[:k], 0) {
				wantBorn = append(wantBorn, node[:k])
			}
		}
		kept, born := impl.expand(k, parents, children, s.from, s.to, s.end)
		checkNodes(t, "parents", parents, s.from, kept, wantKept)
		checkNodes(t, "children", children, s.end, born, wantBorn)
	}
}

func checkLeaves[W word](t *testing.T, impl nodes[W], edge guardpage.Edge, random *rand.Rand) {
	l, got, want := newLevel[W](t, 1, edge), guardpage.New[table](t, edge), new(table)
	for cell := range want {
		want[cell] = ^uint32(cell) - 1000 // large, so that a sum passes 32 bits
	}
	*got = *want
	for i, s := range spans {
		// The flips send the lanes past the last node to either end of the table.
		last := lastRow{odd: half(-(i & 1)), flip: half(-(i >> 1 & 1))}
		before := randomNodes(l, 1, s, random)
		queens, wantKept := takeQueens(before)
		var wantSum uint64
		for i, node := range before {
			wantSum += uint64(want[last.cell(node[0], queens[i])])
		}
		original := l[0]
		kept, sum := impl.probe(got, l, s.from, s.to, last)
		checkNodes(t, "probed nodes", l, s.from, kept, wantKept)
		if sum != wantSum {
			t.Fatalf("%+v: the probes add up to %d, want %d", s, sum, wantSum)
		}

		l[0] = original
		for i, node := range before {
			want[last.cell(node[0], queens[i])]++
		}
		checkNodes(t, "tallied nodes", l, s.from, impl.tally(got, l, s.from, s.to, last), wantKept)
		if *got != *want {
			t.Fatalf("%+v: the tallies are wrong", s)
		}
	}
}

func checkWeigh[W word](t *testing.T, impl nodes[W], edge guardpage.Edge, random *rand.Rand) {
	const size = 2 * layout.MaxLanes
	counts, limits := guardpage.Slice[uint32](t, size, edge), guardpage.Slice[uint32](t, size, edge)
	for i := range limits {
		limits[i] = []uint32{0, 1, 2, 4, 4}[i%5]
	}
	for cell := range size {
		weight, count := uint32(1)<<random.IntN(3), 1+random.Uint32N(1<<30-1)
		want := make([]uint32, size)
		clear(counts)
		counts[cell], want[cell] = count, count*min(weight, limits[cell])
		if left := impl.weigh(counts, limits, weight); left != (want[cell] > 0) || !slices.Equal(counts, want) {
			t.Fatalf("got %v and %v, want %v", counts, left, want)
		}
	}
}
