package completion

// A count branches on the tightest row or column until few rows are left, and
// gives those to the lanes. The lanes are over ten times faster on a loose board,
// but take rows from top to bottom, which alone would be hopeless on a board
// whose tight rows come last.

import (
	"context"
	"math/bits"

	"github.com/karioki/karioki/internal/kernel"
	"github.com/karioki/karioki/internal/poll"
	"github.com/karioki/karioki/internal/queens/rowlanes"
)

const (
	// The lanes get subtrees of this many open rows whose tightest line has this
	// many choices. Smaller ones would not fill them.
	minLaneRows, maxLaneRows, minLaneChoices = 8, 14, 3
	// A count is split until it has this many parts, unless they get too small.
	enoughParts, minPartRows = 512, 12
)

// A Count is the counting of one board, split into independent parts.
type Count struct {
	tables *narrowTables
	parts  []node
}

// NewCount splits the count of a board with at most 64 open rows.
func NewCount(ctx context.Context, size int, allowed []Square) (*Count, error) {
	p, err := solvableProblem(ctx, size, allowed)
	if p == nil {
		return &Count{}, err
	}
	tables := newNarrowTables(p)
	parts := []node{tables.root}
	for rows := tables.root.rows; rows > minPartRows && len(parts) < enoughParts; rows-- {
		var children []node
		for _, parent := range parts {
			for parent.choices != 0 {
				var child node
				if index, col := parent.next(); tables.place(&child, &parent, index, col) {
					children = append(children, child)
				}
			}
		}
		parts = children
	}
	return &Count{tables, parts}, nil
}

// Parts returns the number of parts, which may be 0.
func (c *Count) Parts() int { return len(c.parts) }

// NewCounter returns a function for one goroutine to count parts with.
func (c *Count) NewCounter(k kernel.Kernel) func(ctx context.Context, part int) (uint64, error) {
	counter := &counter{narrowTables: c.tables, lanes: rowlanes.New(k)}
	return func(ctx context.Context, part int) (uint64, error) {
		start := c.parts[part]
		return counter.count(ctx, &start), ctx.Err()
	}
}

type counter struct {
	*narrowTables
	lanes    *rowlanes.Search
	laneRows [rowlanes.MaxRows]rowlanes.Row
	nodes    [maxNarrow]node // by the number of open rows
}

// count uses up the choices of n. Its result means nothing once ctx has ended.
func (c *counter) count(ctx context.Context, n *node) (total uint64) {
	if n.rows <= 1 {
		return 1
	}
	if n.rows >= minLaneRows && poll.Err(ctx) != nil {
		return 0
	}
	if minLaneRows <= n.rows && n.rows <= maxLaneRows && bits.OnesCount64(n.choices) >= minLaneChoices {
		if rows, columns, _ := c.forLanes(c.laneRows[:0], n); rows != nil {
			total, _ = c.lanes.Count(ctx, rows, columns)
			return total
		}
	}
	for child := &c.nodes[n.rows-1]; n.choices != 0; {
		if index, col := n.next(); c.place(child, n, index, col) {
			total += c.count(ctx, child)
		}
	}
	return total
}

// forLanes appends the open rows of n as the lanes take them: bit c is the
// board's column leftmost+c. It returns nil if the open columns span over 32.
func (t *narrowTables) forLanes(rows []rowlanes.Row, n *node) (_ []rowlanes.Row, columns uint32, leftmost int) {
	open := t.openColumns()
	first, last := open[bits.TrailingZeros64(n.columns)], open[bits.Len64(n.columns)-1]
	if last-first >= 32 {
		return nil, 0, 0
	}
	spread := func(packed uint64) (word uint32) {
		for ; packed != 0; packed &= packed - 1 {
			word |= 1 << (open[bits.TrailingZeros64(packed)] - first)
		}
		return word
	}
	for i, row := range n.row[:n.rows] {
		rows = append(rows, rowlanes.Row{Number: int(t.open[row]), Allowed: spread(n.free[i])})
	}
	return rows, spread(n.columns), int(first) - t.size
}
