package deduce

// Fish. If a digit's places in k base lines lie in k cover lines across them,
// the base lines use the digit up in those, and the rest of each cover line
// loses it. A position in a column is the number of a row and the reverse, so a
// fish is a subset among one digit's lines.

import (
	"cmp"
	"slices"

	"github.com/karioki/karioki/sudoku"
)

type fish struct {
	kind        int // of the base lines
	digit       int
	base, cover uint32
}

func across(kind int) int { return rows + columns - kind }

// lines fills sets with the digit's places in each line of that kind.
func (b *board) lines(kind, digit int, sets *[sudoku.MaxSize]uint32) []uint32 {
	for i := range b.size {
		sets[i] = b.open[b.choiceOf(kind*b.size+i, digit)]
	}
	return sets[:b.size]
}

func basicFish(t Technique, k int) func(*Engine) {
	return func(e *Engine) {
		var storage [sudoku.MaxSize]uint32
		for _, kind := range [...]int{columns, rows} {
			caught := make([]fish, 0, 16)
			for digit := range e.size {
				sets := e.lines(kind, digit, &storage)
				eligible := sized(sets, 2, k)
				// With fewer open lines, the others hold a smaller fish.
				if count(eligible) < k || !e.forPlayer && count(sized(sets, 1, e.size)) < 2*k {
					continue
				}
				eachSubset(sets, eligible, k, 0, k, func(base, cover uint32) bool {
					if count(cover) == k {
						caught = append(caught, fish{kind, digit, base, cover})
					}
					return false
				})
			}
			slices.SortStableFunc(caught, func(a, b fish) int { return cmp.Compare(a.base, b.base) })
			for _, f := range caught {
				s := e.beginFish(t, f)
				for _, house := range s.Cover {
					e.strikeIn(s, house, ^f.base, bit(f.digit))
				}
				if e.emit() {
					return
				}
			}
		}
	}
}

func (e *Engine) beginFish(t Technique, f fish) *Step {
	s := e.begin(t)
	s.Digits = bit(f.digit)
	for line := range each(f.base) {
		house := f.kind*e.size + line
		s.Base = append(s.Base, house)
		s.Cells = e.appendCells(s.Cells, house, e.places(house)[f.digit]&f.cover)
	}
	for line := range each(f.cover) {
		s.Cover = append(s.Cover, across(f.kind)*e.size+line)
	}
	return s
}
