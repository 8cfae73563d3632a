package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/karioki/karioki/sudoku"
	"github.com/karioki/karioki/sudoku/generate"
	"github.com/karioki/karioki/sudoku/logic"
)

type generateRequest struct {
	Count     *int              `json:"count"`
	Seed      *seed             `json:"seed"`
	Level     string            `json:"level"`
	MinRating logic.Score       `json:"min_rating"`
	MaxRating logic.Score       `json:"max_rating"`
	Needs     string            `json:"needs"`
	Only      []logic.Technique `json:"only"`
	Symmetry  generate.Symmetry `json:"symmetry"`
	MinClues  int               `json:"min_clues"`
	MaxClues  int               `json:"max_clues"`
	Shape     string            `json:"shape"`
	Variant   string            `json:"variant"`
}

type generateAnswer struct {
	Seed    seed              `json:"seed,string"`
	Puzzles []generatedPuzzle `json:"puzzles"`
	Missing int               `json:"missing,omitempty"`
}

type generatedPuzzle struct {
	Puzzle   string `json:"puzzle"`
	Solution string `json:"solution"`
	Clues    int    `json:"clues"`
	Minimal  bool   `json:"minimal"`
}

func (r *generateRequest) job(*server) (job, error) {
	count, countErr := within("count", r.Count, 1, 1, maxPuzzles)
	order, orderErr := r.order()
	j := job{unknown, func(ctx context.Context) (any, error) { return makePuzzles(ctx, order, count) }}
	if count > 1 {
		j.cost = long // or a short try would pass for a run that ran out of time
	}
	return j, cmp.Or(countErr, orderErr)
}

func (r *generateRequest) order() (generate.Order, error) {
	level, levelErr := parseChoice("level", r.Level, logic.ParseLevel)
	needs, needsErr := parseChoice("needs", r.Needs, logic.ParseTechnique)
	order := generate.Order{
		Seed: uint64(*cmp.Or(r.Seed, drawSeed())), Level: level, MinRating: r.MinRating, MaxRating: r.MaxRating,
		Needs: needs, Only: r.Only, Symmetry: r.Symmetry, MinClues: r.MinClues, MaxClues: r.MaxClues,
	}
	if err := cmp.Or(levelErr, needsErr, r.setShape(&order)); err != nil {
		return order, err
	}
	return order, order.Validate()
}

func (r *generateRequest) setShape(order *generate.Order) (err error) {
	var size, columns int
	if _, err := fmt.Sscanf(cmp.Or(r.Shape, "9x9")+"\n", "%dx%d\n", &size, &columns); err != nil || size != columns || size < sudoku.MinSize {
		return malformed("shape: %.40q, expected 4x4 to 25x25", r.Shape)
	} else if size > sudoku.MaxSize {
		return tooLarge("shape: %.40s is past the limit of 25x25", r.Shape)
	}
	switch strings.ToLower(r.Variant) {
	case "jigsaw":
		order.Jigsaw = size
		return nil
	case "x":
		order.Diagonals = true
	case "classic", "":
	default:
		return malformed("variant: %.40q, expected classic, x or jigsaw", r.Variant)
	}
	order.Shape, err = sudoku.UsualShape(size)
	return inField("shape", err)
}

// makePuzzles keeps what it has made when the time or the puzzles run out.
func makePuzzles(ctx context.Context, order generate.Order, count int) (generateAnswer, error) {
	answer := generateAnswer{Seed: seed(order.Seed), Missing: count}
	for p, err := range generate.Puzzles(ctx, order) {
		if err != nil && (answer.Puzzles == nil || errors.Is(err, context.Canceled)) {
			return answer, err
		} else if err != nil {
			break
		}
		answer.Puzzles = append(answer.Puzzles, generatedPuzzle{wholeLine(p.Grid), p.Solution.String(), p.Grid.Filled(), p.Minimal})
		if answer.Missing--; answer.Missing == 0 {
			break
		}
	}
	return answer, nil
}
