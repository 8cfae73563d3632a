package queens

import (
	"strconv"

	"github.com/karioki/karioki/internal/phrase"
)

// A Language is that of [Explain]'s sentences. The zero Language is English.
type Language string

// The languages, by the same codes as in package sudoku/logic.
const (
	English  Language = "en"
	Japanese Language = "ja"
	Korean   Language = "ko"
)

// describe returns the sentence of an event on a board of size n.
func describe(words phrase.Language, e Event, n int) string {
	entry := func(a Array) string { return words.Template("queens."+a.String()) + " = " + strconv.Itoa(e.Index[a]) }
	onSquare := func(key string, entries ...string) string {
		return words.Say(key, "square", e.Square, "entries", words.Join("list.comma", entries...))
	}
	tally := func() string {
		return words.Say("queens.tally", "tried", e.Tally.Tried, "rejected", e.Tally.Rejected, "placed", e.Tally.Placed, "back", e.Tally.TakenBack)
	}
	switch {
	case e.Kind == EventStart:
		return words.Say("queens.start", "n", n)
	case e.Blocked:
		return onSquare("queens.blocked")
	case e.Kind == EventReject:
		var reasons []string
		for _, r := range e.RejectedBy {
			reasons = append(reasons, words.Say("queens.taken", "entry", entry(r.Array), "queen", r.Queen))
		}
		return onSquare("queens.reject", reasons...)
	case e.Kind == EventPlace:
		return onSquare("queens.place", entry(ColumnArray), entry(SumArray), entry(DifferenceArray))
	case e.Kind == EventBack:
		return onSquare("queens.back", entry(ColumnArray), entry(SumArray), entry(DifferenceArray))
	case e.Kind == EventSolution:
		return words.Say("queens.solution", "number", e.Solutions, "columns", e.Solution)
	case e.Kind == EventTotal:
		return words.Say("queens.total", "row", e.Square.Row+1, "tally", tally())
	case e.Complete:
		return words.Say("queens.complete", "count", e.Solutions, "tally", tally())
	}
	return words.Say("queens.stopped", "count", e.Solutions, "tally", tally())
}
