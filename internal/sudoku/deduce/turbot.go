package deduce

// Short patterns on strong links.
//
// A turbot fish is two strong links of one digit whose near ends see each
// other, so one of the far ends is true. A skyscraper has parallel lines joined
// by a line; a two-string kite has a row and a column joined by a box.
//
// Cost: every pair of strong links of a digit, or each link with every box or pair of peers.

// A strongLink is a digit's only two places in a house.
type strongLink struct {
	digit, house int
	cells        [2]int
}

// listStrongLinks goes by digit, then house.
func (e *Engine) listStrongLinks() []strongLink {
	e.strongLinks = e.strongLinks[:0]
	for digit := range e.size {
		for house := range e.Houses {
			if places := e.places(house)[digit]; count(places) == 2 {
				cells := e.Houses[house].Cells
				e.strongLinks = append(e.strongLinks, strongLink{digit, house, [2]int{cells[lowest(places)], cells[lowest(places&(places-1))]}})
			}
		}
	}
	return e.strongLinks
}

func findTurbots(e *Engine) {
	links := e.listStrongLinks()
	for i, a := range links {
		for _, b := range links[i+1:] {
			if b.digit != a.digit {
				break
			}
			for ends := range 4 {
				path := [...]int{a.cells[ends&1], a.cells[ends&1^1], b.cells[ends>>1], b.cells[ends>>1^1]}
				if e.sees[path[1]].has(path[2]) && e.emitTurbot(a.digit, a.house, b.house, path) {
					return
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
	e.strikeSeenBy(s, digit, path[0], path[3])
	if len(s.Eliminate) == 0 {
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
	for _, link := range e.listStrongLinks() {
		if kind := e.kindOf(link.house); kind != rows && kind != columns {
			continue
		}
		for _, box := range e.ofKind[e.boxes] {
			if several(e.places(box)[link.digit]) && (e.emitEmptyRectangle(box, link, 0) || e.emitEmptyRectangle(box, link, 1)) {
				return
			}
		}
	}
}

func (e *Engine) emitEmptyRectangle(box int, link strongLink, end int) (done bool) {
	digit, near, far, kind := link.digit, link.cells[end], link.cells[1-end], e.kindOf(link.house)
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
	for _, link := range e.listStrongLinks() {
		for _, first := range e.peers[link.cells[0]] {
			pair := e.open[first]
			if count(pair) != 2 || !has(pair, link.digit) || first == link.cells[1] {
				continue
			}
			for _, second := range e.peers[link.cells[1]] {
				if e.open[second] == pair && second != first && second != link.cells[0] && e.emitWWing(link, first, second) {
					return
				}
			}
		}
	}
}

func (e *Engine) emitWWing(link strongLink, first, second int) (done bool) {
	x, z := link.digit, lowest(e.open[first]&^bit(link.digit))
	s := e.begin(WWing)
	e.strikeSeenBy(s, z, first, second)
	if len(s.Eliminate) == 0 {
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
