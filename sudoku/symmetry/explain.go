package symmetry

import (
	"context"

	"github.com/karioki/karioki/internal/phrase"
	"github.com/karioki/karioki/sudoku"
)

// An Explanation is a symmetry that gives a puzzle several solutions.
type Explanation struct {
	// Transform takes the puzzle to itself, and some solution to another.
	Transform Transform

	// Complete is true if the automorphisms turn one solution into all the
	// others, so that the puzzle is unique up to its symmetry.
	Complete bool
}

// String gives the explanation in English.
func (e Explanation) String() string { return e.In("en") }

// In gives the explanation in a language: "en", "ja" or "ko". Any other gives English.
func (e Explanation) In(language string) string {
	words, extent := phrase.Language(language), "symmetry.some"
	if e.Complete {
		extent = "symmetry.all"
	}
	return words.Say(extent, "steps", e.Transform.in(words))
}

// Explain reports whether an automorphism of the puzzle takes one of its
// solutions to another. That is never so if it has fewer than two.
func Explain(ctx context.Context, puzzle sudoku.Grid) (Explanation, bool, error) {
	digits, err := boardOf(puzzle)
	if err != nil {
		return Explanation{}, false, err
	}
	generators := automorphisms(&digits).Generators
	if len(generators) == 0 {
		return Explanation{}, false, nil
	}
	if solutions, err := sudoku.Count(ctx, puzzle, 2); err != nil || solutions < 2 {
		return Explanation{}, false, err
	}
	for _, generator := range generators {
		changes, err := changesASolution(ctx, generator, digits)
		if err != nil {
			return Explanation{}, false, err
		}
		if changes {
			classes, err := CountDistinct(ctx, puzzle, 2)
			return Explanation{generator, classes == 1}, err == nil, err
		}
	}
	return Explanation{}, false, nil
}

// changesASolution looks for a solution in which some cell does not hold the
// digit that t would bring to it.
func changesASolution(ctx context.Context, t Transform, digits board) (bool, error) {
	for cell, given := range digits {
		if given != 0 {
			continue
		}
		source := t.source(cell)
		for pair := range 81 {
			brought, held := pair/9, pair%9
			if t.digits.at(brought) == held || source == cell && brought != held {
				continue
			}
			trial := digits
			trial[source], trial[cell] = uint8(brought+1), uint8(held+1)
			if trial.clashes() {
				continue
			}
			if ok, err := solvable(ctx, &trial); ok || err != nil {
				return ok, err
			}
		}
	}
	return false, nil
}
