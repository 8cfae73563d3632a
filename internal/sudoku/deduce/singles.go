package deduce

// A single is a choice with one member left. One member is true, so it is that one.
//
// Cost: one pass over the choices.

func findFullHouse(e *Engine) {
	for house, empty := range e.empty {
		if count(empty) != 1 {
			continue
		}
		cell := e.Houses[house].Cells[lowest(empty)]
		if digits := e.open[cell]; digits != 0 && e.emitSingle(FullHouse, house, CandOf(cell, lowest(digits))) {
			return
		}
	}
}

func findHiddenSingle(e *Engine) {
	for i, places := range e.open[e.cells:] {
		if count(places) == 1 && e.emitSingle(HiddenSingle, i/e.size, e.members[e.cells+i][lowest(places)]) {
			return
		}
	}
}

func findNakedSingle(e *Engine) {
	for cell, digits := range e.open[:e.cells] {
		if count(digits) == 1 && e.emitSingle(NakedSingle, -1, CandOf(cell, lowest(digits))) {
			return
		}
	}
}

func (e *Engine) emitSingle(t Technique, house int, c Cand) (done bool) {
	s := e.begin(t)
	s.Digits, s.Cells, s.Place = bit(c.Digit()), append(s.Cells, c.Cell()), append(s.Place, c)
	if house >= 0 {
		s.Base = append(s.Base, house)
	}
	if inLine := t.Info().LineRating; inLine != 0 && e.kindOf(house) != e.boxes {
		s.rating = float64(inLine) / 10
	}
	return e.emit()
}
