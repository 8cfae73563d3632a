package logic

// The engine's steps are packed numbers that the next search overwrites. This
// file copies them into Steps, and chooses the sentence that fits each.

import (
	"slices"
	"strconv"

	"github.com/karioki/karioki/internal/sudoku/deduce"
	"github.com/karioki/karioki/sudoku"
)

type publisher struct {
	*deduce.Engine
	size  int
	words phrasebook
}

// publish returns the step with its text, and the part of that which says why.
func (p publisher) publish(from *deduce.Step) (s Step, why string) {
	s = p.unworded(from)
	why = p.words.describe(&s, reasonKey(from))
	return s, why
}

// unworded returns the step without its name and text.
func (p publisher) unworded(from *deduce.Step) Step {
	s := newStep(Technique(from.Technique.String()))
	s.Family, s.Variant, s.Rating = string(from.Technique.Info().Family), from.Variant, scoreOf(from.Rating())
	s.Place, s.Eliminate = p.candidates(from.Place), p.candidates(slices.Sorted(slices.Values(from.Eliminate)))
	s.Digits = digitList(sudoku.Digits(from.Digits))
	s.Houses, s.Cover, s.Fins = mapped(from.Base, p.house), mapped(from.Cover, p.house), p.candidates(from.Fins)
	s.Cells = mapped(from.Cells, func(cell int) Cell { return cellAt(cell, p.size) })
	for _, group := range from.Groups {
		if len(group) > 0 {
			s.Groups = append(s.Groups, p.candidates(group))
		}
	}
	if house, ok := p.HouseOf(from.Origin); ok {
		s.Houses = []House{p.house(house)}
	}
	s.Links = mapped(from.Links, p.link)
	if len(s.Cells) == 0 {
		s.Cells = cellsOf(linkedCandidates(s.Links))
	}
	return s
}

func (p publisher) candidate(c deduce.Cand) Candidate {
	return Candidate{cellAt(c.Cell(), p.size), c.Digit() + 1}
}

func (p publisher) candidates(cands []deduce.Cand) []Candidate { return mapped(cands, p.candidate) }

func (p publisher) house(number int) House { return houseOf(p.Houses[number]) }

func (p publisher) node(n deduce.Node) Node { return Node{p.candidate(n.Cand()), n.On()} }

func (p publisher) link(from deduce.Link) Link {
	link := Link{From: p.node(from.From), To: p.node(from.To), Strong: from.To.On(), Branch: from.Branch}
	if house, ok := p.HouseOf(from.Choice); ok {
		link.House = new(p.house(house))
	}
	for _, n := range from.Also {
		link.Also = append(link.Also, p.node(n))
	}
	if from.Lemma != nil {
		lemma, _ := p.publish(from.Lemma)
		link.Lemma = &lemma
	}
	return link
}

func linkedCandidates(links []Link) []Candidate {
	var list []Candidate
	for _, link := range links {
		list = append(list, link.From.Candidate, link.To.Candidate)
	}
	return list
}

// cellsOf returns the candidates' cells, without repeats.
func cellsOf(candidates []Candidate) []Cell {
	cells := []Cell{}
	for _, c := range candidates {
		if !slices.Contains(cells, c.Cell) {
			cells = append(cells, c.Cell)
		}
	}
	return cells
}

var formKeys = [...]string{
	deduce.Alternating: "alternating", deduce.Cycle: "cycle", deduce.Refutation: "refutation", deduce.Contradiction: "absurd",
	deduce.Double: "double", deduce.EveryDigit: "every-digit", deduce.EveryPlace: "every-place",
}

// reasonKey names the step's sentence. A technique with variants has one for each.
func reasonKey(s *deduce.Step) string {
	key := s.Technique.Info().Sentence
	switch {
	case key == "":
		return formKeys[s.Form]
	case s.Variant == 0:
		return key
	case s.Variant == 3 && len(s.Groups[1]) > 0:
		return key + "-3-hidden"
	}
	return key + "-" + strconv.Itoa(s.Variant)
}
