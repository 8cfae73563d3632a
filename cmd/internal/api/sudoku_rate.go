package api

import (
	"context"
	"sync"

	"github.com/karioki/karioki/sudoku"
	"github.com/karioki/karioki/sudoku/generate"
	"github.com/karioki/karioki/sudoku/logic"
)

// A RateRequest asks to grade a puzzle on the Sudoku Explainer scale.
type RateRequest struct {
	Subject
}

// A RateAnswer is the rating.
type RateAnswer struct {
	Puzzle Puzzle `json:"puzzle"`
	Status string `json:"status" enum:"unique"`
	logic.Rating
}

// Run rates the puzzle, or returns [*NotUnique].
func (r *RateRequest) Run(ctx context.Context) (RateAnswer, error) {
	rating, err := logic.Rate(ctx, r.Grid, logic.RateOptions{})
	return RateAnswer{PuzzleOf(r.Grid), sudoku.Unique.String(), rating}, r.diagnosed(ctx, err)
}

// A TechniquesRequest asks to list the techniques, in the order in which a player would look for them.
type TechniquesRequest struct {
	Wording
}

// A TechniquesAnswer is the techniques.
type TechniquesAnswer struct {
	Techniques []TechniqueInfo `json:"techniques"`
}

// TechniqueInfo is what a menu shows of a technique.
type TechniqueInfo struct {
	Technique logic.Technique `json:"technique"`
	Name      string          `json:"name"`
	Rating    logic.Score     `json:"rating,omitempty"` // its lowest, if the scale knows it
	CanOrder  bool            `json:"can_order"`        // whether a classic puzzle can be ordered to need it
}

var canOrder = sync.OnceValue(func() map[logic.Technique]bool {
	can := map[logic.Technique]bool{}
	for _, t := range logic.Techniques() {
		can[t] = generate.Order{Needs: t}.Validate() == nil
	}
	return can
})

func (*TechniquesRequest) prepare(Setup) (Cost, error) { return Instant, nil }

// Run lists the techniques.
func (r *TechniquesRequest) Run(context.Context) (answer TechniquesAnswer, _ error) {
	for _, t := range logic.Techniques() {
		answer.Techniques = append(answer.Techniques, TechniqueInfo{t, t.Name(r.Lang), t.Rating(), canOrder()[t]})
	}
	return answer, nil
}
