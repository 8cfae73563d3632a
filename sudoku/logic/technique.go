package logic

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/karioki/karioki/internal/sudoku/deduce"
)

// A Technique is a kind of step, named in lower case with hyphens, such as
// "naked-pair" or "x-wing". [Techniques] lists them.
type Technique string

// Techniques returns every technique of deduction, in the order in which a
// player would look for them. Later releases may add to it.
func Techniques() []Technique { return namesOf(deduce.Everything) }

// ParseTechnique returns the technique with that name. It ignores case, and
// takes spaces and underscores for hyphens.
func ParseTechnique(name string) (Technique, error) {
	t := Technique(strings.NewReplacer(" ", "-", "_", "-", "coloring", "colouring").Replace(strings.ToLower(strings.TrimSpace(name))))
	if _, known := techniqueIDs()[t]; known {
		return t, nil
	}
	return "", unknownTechnique(Technique(name))
}

// Rating returns the technique's lowest rating, or 0 if it serves explanations
// only and no rating uses it.
func (t Technique) Rating() Score {
	if id, known := techniqueIDs()[t]; known {
		return scoreOf(id.Rating())
	}
	return 0
}

// Easier returns the techniques that come before t in [Techniques] or have a
// lower rating. A puzzle needs t if [Attempt] fails with these, and succeeds
// once t is added.
func (t Technique) Easier() []Technique {
	id, known := techniqueIDs()[t]
	if !known {
		return nil
	}
	var easier deduce.Set
	for other := range deduce.Everything.All {
		if other < id || other.Rating() != 0 && other.Rating() < id.Rating() {
			easier |= deduce.SetOf(other)
		}
	}
	return namesOf(easier)
}

var techniqueIDs = sync.OnceValue(func() map[Technique]deduce.Technique {
	ids := make(map[Technique]deduce.Technique)
	for id := range deduce.Everything.All {
		ids[Technique(id.String())] = id
	}
	return ids
})

func namesOf(set deduce.Set) []Technique {
	var names []Technique
	for id := range set.All {
		names = append(names, Technique(id.String()))
	}
	return names
}

func setOf(names []Technique) (deduce.Set, error) {
	var set deduce.Set
	for _, name := range names {
		id, known := techniqueIDs()[name]
		if !known {
			return 0, unknownTechnique(name)
		}
		set |= deduce.SetOf(id)
	}
	return set, nil
}

// unknownTechnique suggests the names that share a word with this one, or else all.
func unknownTechnique(name Technique) error {
	words := strings.FieldsFunc(strings.ToLower(string(name)), func(r rune) bool { return r < 'a' || r > 'z' })
	var all, similar []string
	for _, t := range Techniques() {
		all = append(all, string(t))
		if slices.ContainsFunc(words, func(word string) bool { return len(word) > 2 && strings.Contains(string(t), word) }) {
			similar = append(similar, string(t))
		}
	}
	if len(similar) == 0 {
		similar = all
	}
	return fmt.Errorf("unknown technique %.40q; try %s", name, strings.Join(similar, ", "))
}
