package deduce

// Finned fish. The base lines of a fish may have further places, the fins.
// Either a fin is true or the fish is, so a cell of the cover that sees every
// fin loses the digit. It is sashimi if a base line keeps just one place
// without them. As players do, this looks for fins in one box.
//
// Cost: for each digit and box, up to C(size, k) bases and their covers.

import "github.com/karioki/karioki/internal/sudoku/geometry"

func finnedFish(finned, sashimi Technique, k int) func(*Engine) {
	return func(e *Engine) {
		var storage [maxSize]uint32
		for digit := range e.size {
			for _, kind := range [...]geometry.Kind{rows, columns} {
				lines := e.lines(kind, digit, &storage)
				for _, box := range e.ofKind[e.boxes] {
					if e.cancelled() || e.emitFinnedIn(box, fish{kind: kind, digit: digit}, lines, k, finned, sashimi) {
						return
					}
				}
			}
		}
	}
}

func (e *Engine) emitFinnedIn(box int, f fish, lines []uint32, k int, finned, sashimi Technique) (done bool) {
	var inBox, outside [maxSize]uint32 // by line
	var finLines uint32
	for at := range each(e.places(box)[f.digit]) {
		h := e.lineOf(e.Houses[box].Cells[at], f.kind)
		line := e.Houses[h.House].Index
		inBox[line] |= bit(int(h.At))
		finLines |= bit(line)
	}
	if !several(finLines) {
		return false
	}
	for line, places := range lines {
		outside[line] = places &^ inBox[line]
	}
	eligible := sized(lines, 2, e.size) & sized(outside[:e.size], 0, k)
	return eachSubset(outside[:], eligible, k, 0, k, func(base, needed uint32) bool {
		var optional, targets uint32
		for line := range each(finLines) {
			if has(base, line) {
				optional |= inBox[line] &^ needed
			} else {
				targets |= inBox[line]
			}
		}
		missing := k - count(needed)
		if count(optional) <= missing {
			return false
		}
		return eachSubset(singletons[:], optional, missing, needed, k, func(_, cover uint32) bool {
			f.base, f.cover = base, cover
			return cover&targets != 0 && e.emitFinned(f, lines, finned, sashimi)
		})
	})
}

var singletons = func() (sets [maxSize]uint32) {
	for i := range sets {
		sets[i] = bit(i)
	}
	return sets
}()

func (e *Engine) emitFinned(f fish, lines []uint32, t, sashimi Technique) (done bool) {
	fins := make([]int, 0, 16)
	for line := range each(f.base) {
		switch count(lines[line] & f.cover) {
		case 0:
			return false
		case 1:
			t = sashimi
		}
		fins = e.appendCells(fins, e.ofKind[f.kind][line], lines[line]&^f.cover)
	}
	s := e.beginFish(t, f)
	for _, fin := range fins {
		s.Fins = append(s.Fins, CandOf(fin, f.digit))
	}
	for _, house := range s.Cover {
		for at := range each(e.places(house)[f.digit] &^ f.base) {
			if cell := e.Houses[house].Cells[at]; e.seesAll(cell, fins) {
				s.eliminate(CandOf(cell, f.digit))
			}
		}
	}
	return e.emit()
}
