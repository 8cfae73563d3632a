package api

import (
	"time"

	"github.com/karioki/karioki/internal/phrase"
)

// Limits bound what one request may ask for.
type Limits struct {
	Time       time.Duration // for the job; the front end enforces it
	SmallInput int64         // in bytes; see [InputSize]
	LargeInput int64

	Puzzles   int // read, made or printed
	Solutions int // counted by a check
	Steps     int // of an explanation
	Nodes     int // that a method may try

	QueensN      int // on the empty board
	CountedRows  int // that lack a queen
	QueensEvents int
	Listed       int // placements on a page
	ListOffset   int
}

// DefaultLimits keep a server responsive for many clients.
var DefaultLimits = Limits{
	Time: 20 * time.Second, SmallInput: 64 << 10, LargeInput: 1 << 20,
	Puzzles: 200, Solutions: 1_000_000, Steps: 10_000, Nodes: 10_000_000,
	QueensN: 100_000, CountedRows: 18, QueensEvents: 20_000, Listed: 1000, ListOffset: 100_000,
}

// InputBytes returns the most that a route of that size may be sent.
func (l Limits) InputBytes(size InputSize) int64 {
	return [...]int64{None: 0, Small: l.SmallInput, Large: l.LargeInput}[size]
}

// A Bound is a number in a request, and its range.
type Bound struct {
	Field           string
	Value           int64
	Lowest, Highest int
}

func (b Bound) check() error {
	switch {
	case b.Value < int64(b.Lowest):
		return phrase.Error("refusal.too-small", "field", b.Field, "value", b.Value, "least", b.Lowest, "most", b.Highest)
	case b.Value > int64(b.Highest):
		return tooLarge{phrase.Error("refusal.past-limit", "field", b.Field, "value", b.Value, "most", b.Highest)}
	}
	return nil
}

// Bounds lists a request's numbers, with the range of each.
func (l Limits) Bounds(r Request) []Bound {
	if bounded, ok := r.(interface{ bounds(Limits) []Bound }); ok {
		return bounded.bounds(l)
	}
	return nil
}
