package symmetry

import (
	"cmp"
	"slices"

	"github.com/karioki/karioki/internal/phrase"
)

var reversed = swapping(0, 8, 1).after(swapping(1, 7, 1)).after(swapping(2, 6, 1)).after(swapping(3, 5, 1))

// A rigidMove is a turn or mirror of the whole grid.
type rigidMove struct {
	move Transform
	key  string
}

var rigidMoves = []rigidMove{
	{Transform{}, ""},
	{Transform{rows: reversed, columns: reversed}, "symmetry.half-turn"},
	{Transform{transposes: true, columns: reversed}, "symmetry.clockwise"},
	{Transform{transposes: true, rows: reversed}, "symmetry.anticlockwise"},
	{Transform{columns: reversed}, "symmetry.mirror-columns"},
	{Transform{rows: reversed}, "symmetry.mirror-rows"},
	{Transform{transposes: true}, "symmetry.transpose"},
	{Transform{transposes: true, rows: reversed, columns: reversed}, "symmetry.mirror-diagonal"},
}

// String gives the steps in English, to be taken in order, such as "transpose,
// swap rows 1 and 2, relabel 123 as 231". "take rows 213 456 789" lists the
// old rows in their new order.
func (t Transform) String() string { return t.in(phrase.English) }

func (t Transform) in(words phrase.Language) string {
	steps := append(t.cellSteps(words), describeRelabelling(words, t.digits))
	steps = slices.DeleteFunc(steps, func(step string) bool { return step == "" })
	return cmp.Or(words.Join("list.comma", steps...), words.Say("symmetry.nothing"))
}

func (t Transform) cellSteps(words phrase.Language) []string {
	t.digits = permutation{}
	for _, rigid := range rigidMoves {
		if t == rigid.move {
			return []string{words.Say(rigid.key)}
		}
	}
	steps := []string{"", describeLines(words, t.rows, "symmetry.rows", "symmetry.bands"), describeLines(words, t.columns, "symmetry.columns", "symmetry.stacks")}
	if t.transposes {
		steps[0] = words.Say("symmetry.transpose")
	}
	return steps
}

// moved lists the items that p does not leave in place.
func (p permutation) moved() (items []int) {
	for i := range p {
		if p.at(i) != i {
			items = append(items, i)
		}
	}
	return items
}

func describeLines(words phrase.Language, p permutation, lines, groups string) string {
	switch moved := p.moved(); {
	case len(moved) == 0:
		return ""
	case len(moved) == 2:
		return words.Say("symmetry.swap", "items", words.Say(lines), "first", moved[0]+1, "second", moved[1]+1)
	case len(moved) == 6 && p == swapping(moved[0], moved[3], 3):
		return words.Say("symmetry.swap", "items", words.Say(groups), "first", moved[0]/3+1, "second", moved[3]/3+1)
	}
	var order []byte
	for i := range p {
		if i%3 == 0 {
			order = append(order, ' ')
		}
		order = append(order, byte('1'+p.at(i)))
	}
	return words.Say("symmetry.take", "items", words.Say(lines), "order", string(order[1:]))
}

func describeRelabelling(words phrase.Language, p permutation) string {
	var before, after []byte
	for _, i := range p.moved() {
		before, after = append(before, byte('1'+i)), append(after, byte('1'+p.at(i)))
	}
	switch len(before) {
	case 0:
		return ""
	case 2:
		return words.Say("symmetry.swap", "items", words.Say("symmetry.digits"), "first", string(before[0]), "second", string(before[1]))
	}
	return words.Say("symmetry.relabel", "before", string(before), "after", string(after))
}

// plainestFirst returns the rigid moves and then the candidates that can be
// relabelled to take from to to, those that move fewer lines first.
func plainestFirst(candidates []Transform, from, to *board) (matches []Transform) {
	linesMoved := func(t Transform) int { return len(t.rows.moved()) + len(t.columns.moved()) }
	slices.SortStableFunc(candidates, func(a, b Transform) int { return linesMoved(a) - linesMoved(b) })
	try := func(t Transform) {
		if match, ok := t.relabelledToMatch(from, to); ok {
			matches = append(matches, match)
		}
	}
	for _, rigid := range rigidMoves {
		try(rigid.move)
	}
	for _, candidate := range candidates {
		try(candidate)
	}
	return matches
}
