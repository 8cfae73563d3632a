package queens

import (
	"encoding/json"
	"fmt"
)

// An EventKind says what an [Event] is. Its value is its name in JSON.
type EventKind string

// The kinds of event, with the fields that each sets besides Text.
const (
	EventStart    EventKind = "start"    // introduces the three arrays
	EventReject   EventKind = "reject"   // a try fails: Square, Index, and RejectedBy or Blocked
	EventPlace    EventKind = "place"    // a try succeeds: Square, Index
	EventBack     EventKind = "back"     // a queen is taken back: Square, Index
	EventSolution EventKind = "solution" // Solution, Solutions
	EventTotal    EventKind = "total"    // of one row: Square.Row, Tally
	EventEnd      EventKind = "end"      // Tally, Solutions, Complete
)

// An Array is one of the three in which backtracking marks the lines that hold a
// queen. People read the indexes, so in them row and col count from 1.
type Array uint8

// The arrays, with the range of their indexes.
const (
	ColumnArray     Array = iota // col: 1 to N
	SumArray                     // row+col: 2 to 2N
	DifferenceArray              // row−col+N−1: 0 to 2N−2
)

// String returns "column", "sum" or "difference".
func (a Array) String() string {
	if a > DifferenceArray {
		return fmt.Sprintf("Array(%d)", uint8(a))
	}
	return [...]string{"column", "sum", "difference"}[a]
}

// An Event is one thing that [Explain] has to tell.
type Event struct {
	Kind EventKind
	Text string // a sentence or two, in the language asked for

	Square     Square
	Index      [3]int // by [Array]: the square's index in it
	RejectedBy []Rejection
	Blocked    bool

	Solution  Placement
	Solutions int // so far
	Tally     Tally
	Complete  bool // the search ran to its end, not to the limit
}

// A Rejection is an array that rejects a square, and the queen who marked it.
type Rejection struct {
	Array Array
	Queen Square
}

// A Tally counts steps. Each square that is tried is rejected or gets a queen.
type Tally struct {
	Tried     int `json:"tried"`
	Rejected  int `json:"rejected"`
	Placed    int `json:"placed"`
	TakenBack int `json:"taken_back"`
}

// MarshalJSON writes the fields that the event's kind sets, with rows and
// columns from 1:
//
//	{"kind":"reject","row":2,"col":1,"index":{"column":1,"sum":3,"difference":4},
//	 "rejected_by":[{"array":"column","row":1,"col":1}],"text":"…"}
func (e Event) MarshalJSON() ([]byte, error) {
	shown := eventJSON{Kind: e.Kind, Blocked: e.Blocked, Solution: e.Solution, Text: e.Text}

	switch e.Kind {
	case EventReject, EventPlace, EventBack:
		shown.Row, shown.Col = e.Square.Row+1, e.Square.Col+1
		shown.Index = &arrayIndexes{e.Index[ColumnArray], e.Index[SumArray], e.Index[DifferenceArray]}
	case EventSolution:
		shown.Solutions = &e.Solutions
	case EventTotal:
		shown.Row, shown.Tally = e.Square.Row+1, &e.Tally
	case EventEnd:
		shown.Tally, shown.Solutions, shown.Complete = &e.Tally, &e.Solutions, &e.Complete
	}
	for _, r := range e.RejectedBy {
		shown.RejectedBy = append(shown.RejectedBy, rejectionJSON{r.Array.String(), r.Queen.Row + 1, r.Queen.Col + 1})
	}
	return json.Marshal(shown)
}

// An eventJSON holds only the fields that its kind sets.
type eventJSON struct {
	Kind       EventKind       `json:"kind"`
	Row        int             `json:"row,omitempty"`
	Col        int             `json:"col,omitempty"`
	Index      *arrayIndexes   `json:"index,omitempty"`       // col, row+col and row−col+N−1
	RejectedBy []rejectionJSON `json:"rejected_by,omitempty"` // each array that rejects the square, and the queen who marked it
	Blocked    bool            `json:"blocked,omitempty"`
	Solution   Placement       `json:"solution,omitempty"`
	*Tally
	Solutions *int   `json:"solutions,omitempty"` // so far
	Complete  *bool  `json:"complete,omitempty"`  // the search ran to its end, not to the limit
	Text      string `json:"text"`
}

type arrayIndexes struct {
	Column     int `json:"column"`
	Sum        int `json:"sum"`
	Difference int `json:"difference"`
}

type rejectionJSON struct {
	Array string `json:"array" enum:"column,sum,difference"`
	Row   int    `json:"row"`
	Col   int    `json:"col"`
}
