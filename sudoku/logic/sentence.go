package logic

// A step's text is its name, its reason and its move. The reason is a template
// whose placeholders are read from the step's own fields.

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/karioki/karioki/internal/sudoku/deduce"
)

// describe gives the step its name and text, and returns the text without the move.
func (b phrasebook) describe(s *Step, reasonKey string) (why string) {
	s.Name = b.name(s.Technique)
	title := s.Name
	if s.Technique.id().Info().Family == deduce.Uniqueness {
		title = b.Say("step.typed", "name", s.Name, "number", s.Variant)
	}
	why = b.Say("step.titled", "name", title, "text", b.about(s, reasonKey))
	separator := b.Template("list.sentences")
	if strings.Contains(why, "\n") {
		separator = "\n"
	}
	s.Text = why
	if !slices.Contains([]Technique{Guess, Contradiction, TakeBack, Trial}, s.Technique) {
		s.Text += separator + b.move(s)
	}
	return why
}

func (b phrasebook) move(s *Step) string {
	for i, candidates := range [...][]Candidate{s.Place, s.Erase, s.Restore} {
		if len(candidates) > 0 {
			return b.Say([...]string{"step.place", "step.erase", "step.restore"}[i], "digit", symbol(candidates[0].Digit), "cell", candidates[0].Cell)
		}
	}
	// Digits that leave the same cells share a phrase.
	type removal struct {
		digits []int
		cells  []Cell
	}
	var removals []removal
	for _, digit := range digitsOf(s.Eliminate) {
		cells := cellsOf(slices.DeleteFunc(slices.Clone(s.Eliminate), func(c Candidate) bool { return c.Digit != digit }))
		if i := slices.IndexFunc(removals, func(r removal) bool { return slices.Equal(r.cells, cells) }); i >= 0 {
			removals[i].digits = append(removals[i].digits, digit)
		} else {
			removals = append(removals, removal{[]int{digit}, cells})
		}
	}
	var phrases []string
	for _, r := range removals {
		digits, cells := b.Join("list.and", mapped(r.digits, symbol)...), b.Join("list.and", mapped(r.cells, Cell.String)...)
		phrases = append(phrases, b.Say("step.removal", "digits", digits, "cells", cells))
	}
	return b.Say("step.remove", "removals", b.Join("list.removals", phrases...))
}

// digitsOf returns the candidates' digits, ascending and without repeats.
func digitsOf(candidates []Candidate) []int {
	digits := mapped(candidates, func(c Candidate) int { return c.Digit })
	slices.Sort(digits)
	return slices.Compact(digits)
}

// about fills in a template from a step. A placeholder names a list, such as
// {cells}; with a number, as in {cells.2}, it is that item alone, and as
// {cells.or} it is a list of alternatives.
func (b phrasebook) about(s *Step, key string) string {
	return b.Fill("step."+key, func(placeholder string) string {
		name, pick, _ := strings.Cut(placeholder, ".")
		items := b.itemsOf(s, name)
		if i, err := strconv.Atoi(pick); err == nil {
			return items[i-1]
		}
		return b.Join("list."+cmp.Or(pick, "and"), items...)
	})
}

func (b phrasebook) itemsOf(s *Step, name string) []string {
	switch name {
	case "digits":
		return mapped(s.Digits, symbol)
	case "cells":
		return mapped(s.Cells, Cell.String)
	case "houses":
		return mapped(s.Houses, b.house)
	case "cover":
		return mapped(s.Cover, b.house)
	case "base-lines":
		return []string{b.lines(s.Houses)}
	case "cover-lines":
		return []string{b.lines(s.Cover)}
	case "area":
		return mapped(s.Area, b.house)
	case "fins":
		return mapped(cellsOf(s.Fins), Cell.String)
	case "extras":
		return mapped(digitsOf(s.Fins), symbol)
	case "extra-candidates":
		return mapped(s.Fins, Candidate.String)
	case "first-group", "second-group":
		return mapped(cellsOf(s.group(name)), Cell.String)
	case "first-group-digits", "second-group-digits":
		return mapped(digitsOf(s.group(name)), symbol)
	case "placed":
		return mapped(s.Place, Candidate.String)
	case "moved-digits":
		return mapped(digitsOf(slices.Concat(s.Place, s.Eliminate)), symbol)
	case "kept-digits":
		return mapped(slices.DeleteFunc(slices.Clone(s.Digits), func(digit int) bool { return digit == s.Eliminate[0].Digit }), symbol)
	case "level":
		return []string{strconv.Itoa(s.Level)}
	case "next-level":
		return []string{strconv.Itoa(s.Level + 1)}
	}
	return b.chainItems(s, name)
}

// lines names several rows, or several columns, together.
func (b phrasebook) lines(lines []House) string {
	numbers := mapped(lines, func(h House) string { return strconv.Itoa(h.Number) })
	return b.Say("house."+lines[0].Kind+"s", "numbers", b.Join("list.lines", numbers...))
}

func (s *Step) group(placeholder string) []Candidate {
	if strings.HasPrefix(placeholder, "first") {
		return s.Groups[0]
	}
	return s.Groups[1]
}

// mapped never returns nil, so that an empty list is [] in JSON.
func mapped[From, To any](items []From, convert func(From) To) []To {
	list := make([]To, len(items))
	for i, item := range items {
		list[i] = convert(item)
	}
	return list
}
