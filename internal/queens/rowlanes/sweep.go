package rowlanes

import (
	"math/bits"

	"github.com/karioki/karioki/internal/queens/rowlanes/layout"
)

// A level is the nodes that wait at one row.
type level struct {
	nodes int
	words [layout.Words][layout.Stride]uint32
}

type plan [layout.PlanWords]uint32

// planFor returns the plan for sweeping the first of two or more rows.
func planFor(rows []Row, columns uint32) (p plan) {
	last := len(rows) - 1
	for i := range layout.Look {
		// Near the bottom, the last row is checked again.
		before, row := rows[min(i, last)], rows[min(i+1, last)]
		p[layout.Gaps+i], p[layout.Allowed+i] = uint32(row.Number-before.Number), row.Allowed
	}
	p[layout.Due] = columns
	for _, row := range rows[min(layout.Look, last)+1:] {
		p[layout.Due] &^= row.Allowed
	}
	return p
}

// sweepPortable places each node's lowest choice. The child lives if each row
// of the plan has a free square, and each due column is taken or free in one.
// here must have a node, and both levels together at most layout.MaxNodes.
func sweepPortable(here, below *level, p *plan, withPaths bool) {
	from, to := &here.words, &below.words
	kept, born := 0, below.nodes
	for i := range here.nodes {
		columns, rising, falling, choices := from[layout.Columns][i], from[layout.Rising][i], from[layout.Falling][i], from[layout.Choices][i]
		queen := choices & -choices
		from[layout.Columns][kept], from[layout.Rising][kept], from[layout.Falling][kept] = columns, rising, falling
		from[layout.Choices][kept] = choices ^ queen
		if withPaths {
			low, high := from[layout.PathLow][i], from[layout.PathHigh][i]
			from[layout.PathLow][kept], from[layout.PathHigh][kept] = low, high
			to[layout.PathLow][born] = low<<layout.PathBits | uint32(bits.TrailingZeros32(queen))
			to[layout.PathHigh][born] = high<<layout.PathBits | low>>(32-layout.PathBits)
		}
		kept += isSet(choices ^ queen)

		columns, rising, falling = columns|queen, (rising|queen)<<p[layout.Gaps], (falling|queen)>>p[layout.Gaps]
		free := p[layout.Allowed] &^ (columns | rising | falling)
		to[layout.Columns][born], to[layout.Rising][born], to[layout.Falling][born] = columns, rising, falling
		to[layout.Choices][born] = free
		alive, covered := isSet(free), columns|free
		for row := 1; row < layout.Look; row++ {
			rising, falling = rising<<p[layout.Gaps+row], falling>>p[layout.Gaps+row]
			free = p[layout.Allowed+row] &^ (columns | rising | falling)
			alive, covered = alive&isSet(free), covered|free
		}
		born += alive &^ isSet(p[layout.Due]&^covered)
	}
	here.nodes, below.nodes = kept, born
}

// isSet returns 1 if word has a bit set, else 0, without a branch.
func isSet(word uint32) int { return int(-uint64(word) >> 63) }
