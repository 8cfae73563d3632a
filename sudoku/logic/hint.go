package logic

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/karioki/karioki/internal/phrase"
	"github.com/karioki/karioki/internal/poll"
	"github.com/karioki/karioki/internal/sudoku/deduce"
	"github.com/karioki/karioki/sudoku"
)

const lastStage = 4

// ErrWrongPuzzle is wrapped by the error for a position whose shape or givens
// are not its puzzle's.
var ErrWrongPuzzle = errors.New("the position belongs to another puzzle")

// HintOptions adjusts [Hint]. The zero value gives the next step in full.
type HintOptions struct {
	// Stage says how much to give away: 1 where to look, 2 which technique,
	// 3 why, 4 or 0 the move. What a stage does not tell is left out of the steps.
	Stage int

	// Technique, if set, is the only one to look for.
	Technique Technique

	// All lists every instance of the technique, or of the easiest that applies.
	All bool

	Language Language
}

// Advice is the answer of [Hint].
type Advice struct {
	Puzzle   sudoku.Grid `json:"puzzle"`
	Position sudoku.Grid `json:"position"`       // the player's, with the givens and all candidates that they have not erased
	Outcome  Outcome     `json:"outcome"`        // Hinted, Mistaken, Solved or Stuck
	Steps    []Step      `json:"steps"`          // each applies to the position as it is
	Text     string      `json:"text,omitempty"` // why there is no step
}

// Hint gives the next step from a position of the puzzle: the puzzle itself, or
// a grid with the player's entries and pencil marks added. A cell with no marks
// counts as not yet marked. If an entry is wrong, or a cell's marks lack its
// true digit, the steps are those mistakes and nothing else.
func Hint(ctx context.Context, puzzle, position sudoku.Grid, options HintOptions) (Advice, error) {
	words, allowed, err := options.check()
	if err != nil {
		return Advice{}, err
	}
	position, err = completePosition(puzzle, position)
	if err != nil {
		return Advice{}, err
	}
	solution, err := uniqueSolution(ctx, puzzle)
	if err != nil {
		return Advice{}, err
	}
	h := hinter{words, puzzle.Shape(), cmp.Or(options.Stage, lastStage)}
	advice := Advice{Puzzle: puzzle, Position: position, Outcome: Mistaken, Steps: h.mistakes(position, solution)}
	if len(advice.Steps) > 0 {
		return advice, nil
	}
	e := open(ctx, puzzle, position)
	defer e.Close()
	var found []*deduce.Step
	if step := e.Next(allowed); step != nil && options.All {
		found = e.Instances(step.Technique)
	} else if step != nil {
		found = append(found, step)
	}
	if err := poll.Err(ctx); err != nil {
		return Advice{}, err
	}
	for _, step := range found {
		advice.Steps = append(advice.Steps, h.hint(e, step))
	}
	switch {
	case len(found) > 0:
		advice.Outcome = Hinted
	case e.Left() == 0:
		advice.Outcome, advice.Text = Solved, words.Say("step.complete")
	case options.Technique != "":
		advice.Outcome, advice.Text = Stuck, words.Say("step.no-instance", "name", words.name(options.Technique))
	default:
		advice.Outcome, advice.Text = Stuck, words.Say("step.no-step")
	}
	return advice, nil
}

func (o HintOptions) check() (words phrasebook, allowed deduce.Set, err error) {
	if o.Stage < 0 || o.Stage > lastStage {
		return words, allowed, fmt.Errorf("stage %d, expected 1 to %d", o.Stage, lastStage)
	}
	words, err = o.Language.phrasebook()
	if err != nil || o.Technique == "" {
		return words, forExplaining, err
	}
	allowed, err = setOf(o.Technique)
	return words, allowed, err
}

// completePosition adds the puzzle's givens and marks to the player's.
func completePosition(puzzle, position sudoku.Grid) (sudoku.Grid, error) {
	shape := puzzle.Shape()
	if !shape.Equal(position.Shape()) {
		return sudoku.Grid{}, phrase.Error("refusal.other-shape", phrase.Is, ErrWrongPuzzle, "shape", position.Shape(), "expected", shape)
	}
	marks := marksOf(position)
	for cell := range marks {
		if given, entry := puzzle.At(cell), position.At(cell); given != 0 && entry != 0 && entry != given {
			return sudoku.Grid{}, phrase.Error("refusal.other-given", phrase.Is, ErrWrongPuzzle, "digit", entry, "cell", shape.CellName(cell), "given", given)
		} else if given != 0 {
			position = position.With(cell, given)
		}
		marks[cell] = cmp.Or(marks[cell], shape.Digits()) & puzzle.Marks(cell)
	}
	return position.WithMarks(marks)
}

type hinter struct {
	words phrasebook
	shape *sudoku.Shape
	stage int
}

// mistakes lists the wrong entries or, if there is none, the missing candidates:
// a wrong entry is apt to have cost other cells theirs.
func (h hinter) mistakes(position, solution sudoku.Grid) []Step {
	wrong, missing := []Step{}, []Step{}
	for cell := range h.shape.Cells() {
		entry, truth, at := position.At(cell), solution.At(cell), cellAt(cell, h.shape.Size())
		if position.Marks(cell).Has(truth) {
			continue
		}
		if entry == 0 {
			s := newStep(MissingCandidate)
			s.Cells, s.Restore = []Cell{at}, []Candidate{{at, truth}}
			missing = append(missing, h.mistake(s, "missing-candidate"))
			continue
		}
		s, key := newStep(WrongEntry), "wrong-entry"
		s.Cells, s.Digits, s.Erase = []Cell{at}, []int{entry}, []Candidate{{at, entry}}
		for _, clash := range position.Clashes() {
			if slices.Contains(clash.Cells[:], cell) && len(s.Houses) == 0 {
				other := cellAt(clash.Cells[0]+clash.Cells[1]-cell, h.shape.Size())
				s.Cells, s.Houses, key = append(s.Cells, other), []House{{clash.House.Kind.String(), clash.House.Index + 1}}, "clashing-entry"
			}
		}
		wrong = append(wrong, h.mistake(s, key))
	}
	if len(wrong) > 0 {
		return wrong
	}
	return missing
}

func (h hinter) mistake(s Step, reasonKey string) Step {
	why := h.words.describe(&s, reasonKey)
	s.Area = []House{h.regionOf(s.Cells[0])}
	return h.reveal(s, h.words.about(&s, "look-again"), "mistake", why)
}

func (h hinter) hint(e *deduce.Engine, step *deduce.Step) Step {
	s, why := publisher{e, h.shape.Size(), h.words}.publish(step)
	where, family := "look-in", step.Technique.Info().Family
	switch {
	case len(s.Digits) == 1 && (family == deduce.Fish || family == deduce.OneDigit || family == deduce.Chain):
		where = "look-for" // a pattern of one digit, all over the grid
	case len(s.Houses) > 0 && family != deduce.Wing: // a wing's house holds only its link
		s.Area = s.Houses[:1:1]
	default:
		s.Area = []House{h.regionOf(s.Cells[0])}
	}
	return h.reveal(s, h.words.about(&s, where), "technique", why)
}

func (h hinter) regionOf(cell Cell) House {
	kind := sudoku.HouseKind(geometryOf(h.shape).RegionKind())
	return House{kind.String(), h.shape.Region(cell.index(h.shape.Size())) + 1}
}

// reveal cuts a step down to what the stage tells.
func (h hinter) reveal(s Step, where, nameKey, why string) Step {
	stages := []string{where, h.words.Join("list.sentences", where, h.words.Say("step."+nameKey, "name", s.Name)), why, s.Text}
	shown := s
	if h.stage < 3 {
		shown = newStep("")
		shown.Area = s.Area
		if len(s.Area) == 0 {
			shown.Digits = s.Digits
		}
	}
	if h.stage == 2 {
		shown.Technique, shown.Family, shown.Name, shown.Rating = s.Technique, s.Family, s.Name, s.Rating
	}
	if h.stage == 3 {
		shown.Place, shown.Eliminate, shown.Erase, shown.Restore = []Candidate{}, []Candidate{}, nil, nil
		// A single's evidence would be its move.
		if info := s.Technique.id().Info(); info.FindsCell {
			shown.Cells = []Cell{}
		} else if info.Family == deduce.Single {
			shown.Digits = []int{}
		}
	}
	shown.Stages, shown.Text = stages[:h.stage], stages[h.stage-1]
	return shown
}
