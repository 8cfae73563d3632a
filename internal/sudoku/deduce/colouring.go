package deduce

// Simple colouring. Strong links of one digit part a connected set of its
// places into two colours, of which exactly one is true. A colour that sees
// itself is false (variant 2, a wrap). Otherwise a place that sees both colours
// is (variant 1, a trap).
//
// Cost: one walk over the strong links, then every pair of places in each set.

import "slices"

func findColourings(e *Engine) {
	g := &e.graph
	g.build(&e.board, inHouses)
	g.seen.reset(len(g.of))
	for _, root := range g.nodes {
		if !g.seen.add(int(root)) {
			continue
		}
		s := e.begin(SimpleColouring)
		s.Digits = bit(root.Digit())
		e.colourFrom(s, root.on())
		if len(s.Cells) > 2 && e.strikeByColour(s) && e.emit() {
			return
		}
	}
}

// colourFrom puts the on nodes in the step's first group, the off in its second.
func (e *Engine) colourFrom(s *Step, n Node) {
	c := n.Cand()
	s.Cells, s.Groups[^n&1] = append(s.Cells, c.Cell()), append(s.Groups[^n&1], c)
	for _, seat := range e.seats(c)[1:] {
		if other, ok := e.partner(seat); ok && e.graph.seen.add(int(other)) {
			s.Links = append(s.Links, Link{From: c.off(), To: other.on(), Choice: int(seat.in)})
			e.colourFrom(s, other.off()|^n&1)
		}
	}
}

func (e *Engine) strikeByColour(s *Step) (struck bool) {
	for i, colour := range s.Groups {
		for _, c := range colour {
			if j := slices.IndexFunc(colour, func(other Cand) bool { return e.excludes(c, other) }); j >= 0 {
				house, _ := e.HouseOf(e.choiceHolding(c, colour[j]))
				s.Variant, s.Cover, s.Eliminate = 2, append(s.Cover, house), append(s.Eliminate, colour...)
				s.Groups[0], s.Groups[i] = s.Groups[i], s.Groups[0]
				return true
			}
		}
	}
	s.Variant = 1
	for _, a := range s.Groups[0] {
		for _, b := range s.Groups[1] {
			e.strikeSeenBy(s, a.Digit(), a.Cell(), b.Cell())
		}
	}
	return len(s.Eliminate) > 0
}
