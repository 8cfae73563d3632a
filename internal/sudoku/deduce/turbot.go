package deduce

// Short patterns on strong links.
//
// A turbot fish is two strong links of one digit whose near ends see each
// other, so one of the far ends is true. A skyscraper has parallel lines joined
// by a line; a two-string kite has a row and a column joined by a box.

// A strongLink is a digit's only two places in a house.
type strongLink struct {
	house int
	cells [2]int
}

func (b *board) appendStrongLinks(links []strongLink, digit int) []strongLink {
	for house := range b.Houses {
		if places := b.places(house)[digit]; count(places) == 2 {
			cells := b.Houses[house].Cells
			links = append(links, strongLink{house, [2]int{cells[lowest(places)], cells[lowest(places&(places-1))]}})
		}
	}
	return links
}

func findTurbots(e *Engine) {
	links := make([]strongLink, 0, 32)
	for digit := range e.size {
		links = e.appendStrongLinks(links[:0], digit)
		for i, a := range links {
			for _, b := range links[i+1:] {
				for ends := range 4 {
					path := [...]int{a.cells[ends&1], a.cells[ends&1^1], b.cells[ends>>1], b.cells[ends>>1^1]}
					if e.sees[path[1]].has(path[2]) && e.emitTurbot(digit, a.house, b.house, path) {
						return
					}
				}
			}
		}
	}
}

func (e *Engine) emitTurbot(digit, first, second int, path [4]int) (done bool) {
	if path[0] == path[2] || path[0] == path[3] || path[1] == path[3] {
		return false
	}
	t, joint := TurbotFish, -1
	kind, otherKind := e.kindOf(first), e.kindOf(second)
	for _, h := range e.HousesOf[path[1]] {
		house := int(h.House)
		if e.PositionIn(house, path[2]) < 0 || t != TurbotFish {
			continue
		}
		joint = house
		if kind != rows && kind != columns {
			break
		}
		if otherKind == across(kind) && e.kindOf(house) == e.boxes {
			t = TwoStringKite
		} else if otherKind == kind && e.kindOf(house) == across(kind) {
			t = Skyscraper
			if e.PositionIn(first, path[0]) == e.PositionIn(second, path[3]) {
				return false // an X-wing
			}
		}
	}
	if e.wanted == SetOf(TurbotFish) {
		t = TurbotFish // which the other two are cases of
	}
	s := e.begin(t)
	if e.strikeSeenBy(s, digit, path[0], path[3]); len(s.Eliminate) == 0 {
		return false
	}
	s.Digits, s.Form, s.Cells = bit(digit), Alternating, append(s.Cells, path[:]...)
	s.Base, s.Cover = append(s.Base, first, second), append(s.Cover, joint)
	from := CandOf(path[0], digit).off()
	for i, house := range [...]int{first, joint, second} {
		to := CandOf(path[i+1], digit).off() | ^from&1
		s.Links = append(s.Links, Link{From: from, To: to, Choice: e.choiceOf(house, digit)})
		from = to
	}
	return e.emit()
}

// findEmptyRectangles looks for a box whose places of a digit lie on one row
// and one column. A target on one of these lines would push the box's digit on
// to the other, and then see both ends of a strong link between them.
func findEmptyRectangles(e *Engine) {
	links := make([]strongLink, 0, 32)
	for digit := range e.size {
		links = e.appendStrongLinks(links[:0], digit)
		for _, link := range links {
			if kind := e.kindOf(link.house); kind != rows && kind != columns {
				continue
			}
			for _, box := range e.ofKind[e.boxes] {
				if several(e.places(box)[digit]) && (e.emitEmptyRectangle(digit, box, link, 0) || e.emitEmptyRectangle(digit, box, link, 1)) {
					return
				}
			}
		}
	}
}

func (e *Engine) emitEmptyRectangle(digit, box int, link strongLink, end int) (done bool) {
	near, far, kind := link.cells[end], link.cells[1-end], e.kindOf(link.house)
	if e.PositionIn(box, near) >= 0 || e.PositionIn(box, far) >= 0 {
		return false
	}
	arm := int(e.lineOf(near, across(kind)).House)
	places := e.places(box)[digit]
	rest := places &^ e.shared(box, arm)
	if rest == 0 || rest == places {
		return false
	}
	otherArm := int(e.lineOf(e.Houses[box].Cells[lowest(rest)], kind).House)
	target := e.Houses[otherArm].Cells[e.PositionIn(link.house, far)]
	if rest&^e.shared(box, otherArm) != 0 || otherArm == link.house || e.PositionIn(box, target) >= 0 {
		return false
	}
	s := e.begin(EmptyRectangle)
	e.strikeDigits(s, target, bit(digit))
	s.Digits, s.Cells = bit(digit), e.appendCells(append(s.Cells, near, far), box, places)
	s.Base, s.Cover = append(s.Base, box, link.house), append(s.Cover, arm, otherArm)
	s.Links = append(s.Links, Link{From: CandOf(near, digit).off(), To: CandOf(far, digit).on(), Choice: e.choiceOf(link.house, digit)})
	return e.emit()
}

// findWWings looks for two cells {x,z} that each see one end of a strong link
// on x. They cannot both be x, so one is z.
func findWWings(e *Engine) {
	links := make([]strongLink, 0, 32)
	for x := range e.size {
		links = e.appendStrongLinks(links[:0], x)
		for _, link := range links {
			for _, first := range e.peers[link.cells[0]] {
				pair := e.open[first]
				if count(pair) != 2 || !has(pair, x) || first == link.cells[1] {
					continue
				}
				for _, second := range e.peers[link.cells[1]] {
					if e.open[second] == pair && second != first && second != link.cells[0] && e.emitWWing(x, link, first, second) {
						return
					}
				}
			}
		}
	}
}

func (e *Engine) emitWWing(x int, link strongLink, first, second int) (done bool) {
	z := lowest(e.open[first] &^ bit(x))
	s := e.begin(WWing)
	if e.strikeSeenBy(s, z, first, second); len(s.Eliminate) == 0 {
		return false
	}
	s.Digits, s.Form, s.Base = e.open[first], Alternating, append(s.Base, link.house)
	s.Cells = append(s.Cells, first, second, link.cells[0], link.cells[1])
	e.addPath(s, []Node{
		CandOf(first, z).off(), CandOf(first, x).on(), CandOf(link.cells[0], x).off(),
		CandOf(link.cells[1], x).on(), CandOf(second, x).off(), CandOf(second, z).on(),
	})
	return e.emit()
}
