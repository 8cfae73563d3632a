package generate

// The reasons for which an order can be refused without a search.

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/karioki/karioki/internal/sudoku/deduce"
	"github.com/karioki/karioki/sudoku/logic"
)

func infoOf(t logic.Technique) *deduce.Info { return deduce.Named(string(t)).Info() }

func isSingle(t logic.Technique) bool { return infoOf(t).Family == deduce.Single }

func (p *plan) checkOnly() error {
	switch {
	case len(p.Only) == 0:
		return nil
	case !slices.ContainsFunc(p.suffice, isSingle):
		return impossible("the last digit takes a single, so add hidden-single or naked-single to the techniques")
	case p.Needs != "" && !slices.Contains(p.suffice, p.Needs):
		return impossible("%s is needed but not among the techniques allowed", p.Needs)
	}
	return nil
}

// forestalled names what always comes before t in this shape, or is "".
func (p *plan) forestalled(t logic.Technique) string {
	if p.isClassic() {
		return cmp.Or(infoOf(t).Forestalled, infoOf(t).ForestalledInClassic)
	}
	return infoOf(t).Forestalled
}

func (p *plan) checkNeeds() error {
	if p.Needs != "" && p.MinClues == p.size*p.size {
		return impossible("a full grid needs no technique")
	}
	if size := infoOf(p.Needs).LeastSize; p.size < size {
		return impossible("no grid below %dx%[1]d needs %s", size, p.Needs)
	}
	if instead := p.forestalled(p.Needs); instead != "" {
		return impossible("whatever %s finds, the easier %s finds too", p.Needs, instead)
	}
	return nil
}

// neededRating returns the lowest ER of a puzzle that meets Needs.
func (p *plan) neededRating() int {
	lowest := hardestKnown
	for _, t := range logic.Techniques() {
		if rating := infoOf(t).Rating; rating != 0 && !slices.Contains(p.easier, t) {
			lowest = min(lowest, rating)
		}
	}
	return lowest
}

// highestRating returns a bound on ER that follows from the rest of the order.
func (p *plan) highestRating() (highest int, reason string) {
	highest, reason = noCeiling, ""
	lower := func(bound int, why string) {
		if bound < highest {
			highest, reason = bound, why
		}
	}
	if p.isClassic() {
		lower(hardestKnown, "known puzzles")
	}
	if rows, _ := p.box(); p.size == 4 && rows != 0 && !p.Diagonals {
		lower(hiddenSingleBox, "4x4 puzzles") // by rating every minimal one
	}
	// A unique puzzle without a single has a cell with three candidates. Its row
	// has three empty cells, their columns two, two and three.
	if empty := p.size*p.size - p.MinClues; empty < 7 {
		lower(nakedSingle, "puzzles with so many givens")
		if empty < 4 { // then some house always lacks just one digit
			lower(lowestRating, "puzzles with so many givens")
		}
	}
	if len(p.Only) > 0 {
		hardest := 0
		for _, t := range p.suffice {
			info := infoOf(t)
			hardest = max(hardest, info.Rating, info.LineRating)
			if info.Rating == 0 || info.Rating >= firstVariable {
				hardest = noCeiling
			}
		}
		lower(hardest, "puzzles for those techniques")
	}
	return highest, reason
}

func (p *plan) checkRatings() error {
	floor, asked := p.floor, fmt.Sprintf("the order is for at least %v", scoreOf(p.floor))
	if needed := p.neededRating(); needed > floor {
		floor, asked = needed, fmt.Sprintf("a puzzle that needs %s is rated at least %v", p.Needs, scoreOf(needed))
		if floor > p.ceiling {
			return impossible("%s, but the order is for at most %v", asked, scoreOf(p.ceiling))
		}
	}
	if highest, reason := p.highestRating(); floor > highest {
		return impossible("%s are rated at most %v, but %s", reason, scoreOf(highest), asked)
	}
	for rating := floor; rating <= p.ceiling; rating++ {
		if p.isOnScale(rating) {
			return nil
		}
	}
	return impossible("the scale has no rating from %v to %v", scoreOf(floor), scoreOf(p.ceiling))
}

func (p *plan) isOnScale(rating int) bool {
	if rating >= firstVariable {
		return rating != 63 && rating != 64 // between aligned pairs and the chains
	}
	return slices.ContainsFunc(logic.Techniques(), func(t logic.Technique) bool {
		return (infoOf(t).Rating == rating || infoOf(t).LineRating == rating) && p.forestalled(t) == ""
	})
}

func (p *plan) checkPattern() error {
	if p.Pattern == nil {
		return nil
	}
	if len(p.Pattern) != p.size*p.size {
		return fmt.Errorf("the pattern has %d cells, expected %d", len(p.Pattern), p.size*p.size)
	}
	givens, rows, columns := 0, make([]bool, p.size), make([]bool, p.size)
	for _, orbit := range p.orbits {
		for _, cell := range orbit {
			if p.Pattern[cell] != p.Pattern[orbit[0]] {
				return impossible("the pattern does not have %s symmetry at r%dc%d", p.Symmetry, cell/p.size+1, cell%p.size+1)
			} else if p.Pattern[cell] {
				givens, rows[cell/p.size], columns[cell%p.size] = givens+1, true, true
			}
		}
	}
	if givens < p.fewestClues() {
		return impossible("the pattern has %d givens, and this shape needs at least %d for one solution", givens, p.fewestClues())
	} else if givens < p.MinClues || givens > p.MaxClues {
		return impossible("the pattern has %d givens, not %d to %d", givens, p.MinClues, p.MaxClues)
	}
	p.MinClues, p.MaxClues = givens, givens
	height, width := p.box()
	if height == 0 || p.Diagonals {
		return nil
	}
	if err := checkEmptyLines(rows, height, "rows"); err != nil {
		return err
	}
	return checkEmptyLines(columns, width, "columns")
}

// checkEmptyLines refuses two empty lines that run through the same boxes.
func checkEmptyLines(used []bool, perBox int, name string) error {
	for second := range used {
		for first := second / perBox * perBox; first < second; first++ {
			if !used[first] && !used[second] {
				return impossible("the pattern leaves %s %d and %d empty, so any solution could swap them", name, first+1, second+1)
			}
		}
	}
	return nil
}
