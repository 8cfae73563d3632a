package deduce

// Locked candidates. If a digit's places in one house, the base, all lie in a
// second, the cover, then the rest of the cover loses it. It is pointing when
// the base is a box and claiming when it is a line. The direct forms go on to
// the single that this leaves, and make only that placement.
//
// Cost: one pass over the base of each crossing, for all digits at once.

func findLocked(e *Engine) {
	e.eachLocked(Pointing, Claiming, func(t Technique, x *crossing, digit int) bool {
		e.strikeIn(e.beginLocked(t, x, digit), x.cover, ^x.inCover, bit(digit))
		return e.emit()
	})
}

func findDirectLocked(e *Engine) {
	e.eachLocked(DirectPointing, DirectClaiming, func(t Technique, x *crossing, digit int) bool {
		for _, rival := range x.rivals {
			choice := e.choiceOf(rival.house, digit)
			left := e.open[choice] &^ rival.shared
			if !several(e.open[choice]) || count(left) != 1 {
				continue
			}
			s := e.beginLocked(t, x, digit)
			s.Cover, s.Place = append(s.Cover, rival.house), append(s.Place, e.members[choice][lowest(left)])
			if e.emit() {
				return true
			}
		}
		return false
	})
}

// eachLocked goes by the kinds of the two houses, then digit, then houses.
func (e *Engine) eachLocked(fromBox, fromLine Technique, visit func(t Technique, x *crossing, digit int) (done bool)) {
	locked := make([]uint32, 0, 64) // by crossing
	for _, crossings := range e.crossings {
		t := fromLine
		if e.kindOf(crossings[0].base) == e.boxes {
			t = fromBox
		}
		if !e.wanted.Has(t) {
			continue
		}
		var digits uint32
		locked = locked[:0]
		for i := range crossings {
			locked = append(locked, e.lockedDigits(&crossings[i]))
			digits |= locked[i]
		}
		for digit := range each(digits) {
			for i := range crossings {
				if has(locked[i], digit) && visit(t, &crossings[i], digit) {
					return
				}
			}
		}
	}
}

// lockedDigits returns the digits that have several places in the crossing,
// none elsewhere in its base, and some elsewhere in its cover.
func (b *board) lockedDigits(x *crossing) uint32 {
	if !several(b.empty[x.base] & x.inBase) {
		return 0
	}
	var inside, twice, outside uint32
	cells := b.Houses[x.base].Cells
	for at := range each(x.inBase) {
		digits := b.open[cells[at]]
		twice |= inside & digits
		inside |= digits
	}
	for at := range each(b.empty[x.base] &^ x.inBase) {
		outside |= b.open[cells[at]]
	}
	locked := twice &^ outside
	for digit := range each(locked) {
		if b.open[b.choiceOf(x.cover, digit)]&^x.inCover == 0 {
			locked &^= bit(digit)
		}
	}
	return locked
}

func (e *Engine) beginLocked(t Technique, x *crossing, digit int) *Step {
	s := e.begin(t)
	s.Digits, s.Base, s.Cover = bit(digit), append(s.Base, x.base), append(s.Cover, x.cover)
	s.Cells = e.appendCells(s.Cells, x.base, e.places(x.base)[digit])
	return s
}
