package logic_test

import (
	"context"
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/karioki/karioki/internal/testkit/countdown"
	"github.com/karioki/karioki/sudoku"
	"github.com/karioki/karioki/sudoku/logic"
)

const (
	small       = "1......2.3....4."
	fourBlanks  = "12.434122.4.432."
	needsNested = ".8.......7..5.6....95.7...4.....7....4..2...8.5249.........1....28.....5......37."
)

func solve(t *testing.T, puzzle sudoku.Grid) sudoku.Grid {
	t.Helper()
	result, err := sudoku.Solve(t.Context(), puzzle)
	if err != nil || result.Status != sudoku.Unique {
		t.Fatalf("%v: %v, %v", puzzle, result.Status, err)
	}
	return result.Solution
}

func explain(t *testing.T, puzzle sudoku.Grid, options logic.ExplainOptions) logic.Explanation {
	t.Helper()
	x, err := logic.Explain(t.Context(), puzzle, options)
	if err != nil {
		t.Fatal(err)
	}
	return x
}

func indexOf(c logic.Cell, grid sudoku.Grid) int { return (c.Row-1)*grid.Shape().Size() + c.Col - 1 }

func checkSound(t *testing.T, step *logic.Step, solution sudoku.Grid) {
	t.Helper()
	if len(step.Place)+len(step.Eliminate) == 0 {
		t.Errorf("no move in %q", step.Text)
	}
	for _, c := range step.Place {
		if solution.At(indexOf(c.Cell, solution)) != c.Digit {
			t.Errorf("wrong placement in %q", step.Text)
		}
	}
	for _, c := range step.Eliminate {
		if solution.At(indexOf(c.Cell, solution)) == c.Digit {
			t.Errorf("wrong elimination in %q", step.Text)
		}
	}
}

// replay plays the steps, checks each against its position, and returns the last.
func replay(t *testing.T, x *logic.Explanation) sudoku.Grid {
	t.Helper()
	solution, last := solve(t, x.Puzzle), x.Puzzle
	for step, position := range x.Replay() {
		deduced := step.Rating != 0 || step.Technique.Easier() != nil
		if deduced && step.Level == 0 {
			checkSound(t, step, solution)
		}
		for _, c := range append(step.Eliminate, step.Place...) {
			cell := indexOf(c.Cell, position)
			if position.At(cell) != 0 || step.Technique != logic.Trial && !position.Marks(cell).Has(c.Digit) {
				t.Fatalf("%v is no candidate in %q", c, step.Text)
			}
		}
		var err error
		if last, err = step.Apply(position); err != nil {
			t.Fatal(err)
		}
	}
	return last
}

func TestEachMethodReachesAsFarAsItShould(t *testing.T) {
	examples := documentedExamples(t)
	const solved, stuck, refused = logic.Solved, logic.Stuck, logic.Refused
	for _, test := range []struct {
		puzzle sudoku.Grid
		want   [6]logic.Outcome
	}{
		{parse(t, fourBlanks), [...]logic.Outcome{solved, solved, solved, solved, solved, solved}},
		{parse(t, small), [...]logic.Outcome{refused, solved, solved, solved, solved, solved}},
		{examples["bug"].position, [...]logic.Outcome{refused, solved, stuck, stuck, solved, solved}},
		{examples["cell-forcing-chain"].position, [...]logic.Outcome{refused, solved, stuck, stuck, solved, solved}},
	} {
		runs, err := logic.Compare(t.Context(), test.puzzle, logic.CompareOptions{})
		if err != nil {
			t.Fatal(err)
		}
		for i, method := range logic.Methods() {
			x := explain(t, test.puzzle, logic.ExplainOptions{Method: method, MaxSteps: 2000})
			if x.Outcome != test.want[i] || runs[i].Summary != x.Summary {
				t.Errorf("%v: explained %+v, compared %+v, want %s", test.puzzle, x.Summary, runs[i].Summary, test.want[i])
			}
			if x.Outcome == solved && x.Position != solve(t, test.puzzle) {
				t.Errorf("%s ends at %v", method, x.Position)
			}
			end := replay(t, &x)
			if x.Omitted == 0 && (end.String() != x.Position.String() || !reflect.DeepEqual(end.Candidates(), x.Position.Candidates())) {
				t.Errorf("%s: the steps lead to %v, not to %v", method, end, x.Position)
			}
		}
	}
}

func TestSubsetsGoBeyondSingles(t *testing.T) {
	beyond := 0
	for _, e := range documentedExamples(t) {
		singles := explain(t, e.position, logic.ExplainOptions{Method: logic.BySingles})
		subsets := explain(t, e.position, logic.ExplainOptions{Method: logic.BySubsets})
		if singles.Eliminations != 0 || subsets.Placements < singles.Placements {
			t.Errorf("%v: %+v, then %+v", e.position, singles.Summary, subsets.Summary)
		}
		if singles.Outcome == logic.Stuck && subsets.Outcome == logic.Solved {
			beyond++
		}
	}
	if beyond == 0 {
		t.Error("subsets never solved what singles could not")
	}
}

// The blanks take 3, 1, 3 and 1, so the odometer stops at 2020 in base 4.
func TestBruteForceTestsEveryGridUpToTheSolution(t *testing.T) {
	x := explain(t, parse(t, fourBlanks), logic.ExplainOptions{Method: logic.ByBruteForce})
	if want := 2*64 + 2*4 + 1; x.Guesses != int64(want) || len(x.Steps) != want || x.Space != "4^4 (256)" {
		t.Errorf("%d steps, %+v; want %d", len(x.Steps), x.Summary, want)
	}
	if x = explain(t, parse(t, fourBlanks), logic.ExplainOptions{Method: logic.ByBruteForce, MaxNodes: 255}); x.Outcome != logic.Refused {
		t.Errorf("outcome %s with room for all grids but one", x.Outcome)
	}
}

func TestGuessesNestAndAreTakenBackInOrder(t *testing.T) {
	x := explain(t, parse(t, needsNested), logic.ExplainOptions{Method: logic.ByGuessing})
	var inForce []int
	var guesses int64
	i, deepest := 0, 0
	for step, position := range x.Replay() {
		switch step.Technique {
		case logic.Guess:
			for cell, digits := range position.Candidates() {
				if position.At(cell) == 0 && digits.Len() < len(step.Digits) {
					t.Errorf("step %d passes over a cell with candidates %v", i, digits)
				}
			}
			inForce = append(inForce, i)
			guesses++
		case logic.TakeBack:
			if *step.Undo != inForce[len(inForce)-1] || x.Steps[i-1].Technique != logic.Contradiction {
				t.Errorf("step %d undoes %d of %v after %s", i, *step.Undo, inForce, x.Steps[i-1].Technique)
			}
			inForce = inForce[:len(inForce)-1]
		}
		if step.Level != len(inForce) {
			t.Fatalf("step %d has level %d, want %d", i, step.Level, len(inForce))
		}
		i, deepest = i+1, max(deepest, step.Level)
	}
	if deepest < 2 || deepest != x.DeepestLevel || guesses != x.Guesses || x.DeadEnds == 0 {
		t.Errorf("%d guesses to level %d, but %+v", guesses, deepest, x.Summary)
	}
}

func TestLimits(t *testing.T) {
	puzzle := parse(t, needsNested)
	for _, method := range []logic.Method{logic.ByBacktracking, logic.ByGuessing} {
		if x := explain(t, puzzle, logic.ExplainOptions{Method: method, MaxNodes: 2}); x.Outcome != logic.Limited || x.Guesses != 2 {
			t.Errorf("%+v, want a stop after 2 guesses", x.Summary)
		}
	}
	whole := explain(t, puzzle, logic.ExplainOptions{Method: logic.ByGuessing})
	cut := explain(t, puzzle, logic.ExplainOptions{Method: logic.ByGuessing, MaxSteps: 5})
	if cut.Summary != whole.Summary || !reflect.DeepEqual(cut.Steps, whole.Steps[:5]) || int(cut.Omitted) != len(whole.Steps)-5 {
		t.Errorf("a short trace has %d steps, omits %d, and counts %+v", len(cut.Steps), cut.Omitted, cut.Summary)
	}
}

func TestFoldingKeepsTheMoves(t *testing.T) {
	puzzle := documentedExamples(t)["xy-wing"].position
	plain := explain(t, puzzle, logic.ExplainOptions{})
	folded := explain(t, puzzle, logic.ExplainOptions{FoldSingles: true})
	if len(folded.Steps) >= len(plain.Steps) || folded.Summary != plain.Summary || replay(t, &folded).String() != plain.Position.String() {
		t.Errorf("%d steps fold into %d that end at %v", len(plain.Steps), len(folded.Steps), replay(t, &folded))
	}
}

func TestNestedChainsSolveAndSurviveJSON(t *testing.T) {
	if testing.Short() {
		t.Skip("explains a very hard puzzle")
	}
	x := explain(t, parse(t, needsNested), logic.ExplainOptions{})
	if end := replay(t, &x); end.String() != solve(t, x.Puzzle).String() || x.Guesses != 0 {
		t.Errorf("ends at %v after %d guesses", end, x.Guesses)
	}
	text, err := json.Marshal(x)
	if err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(string(text), `"lemma":`) || strings.Contains(string(text), "null") {
		t.Error("want a lemma, and no null")
	}
	var back logic.Explanation
	if err := json.Unmarshal(text, &back); err != nil {
		t.Fatal(err)
	}
	if end := replay(t, &back); end.String() != x.Position.String() {
		t.Errorf("from JSON, ends at %v", end)
	}
}

// entryPoints calls each function of the package on a puzzle.
func entryPoints(ctx context.Context, puzzle sudoku.Grid) map[string]error {
	errs := make(map[string]error)
	_, errs["Rate"] = logic.Rate(ctx, puzzle, logic.RateOptions{})
	_, errs["Attempt"] = logic.Attempt(ctx, puzzle, logic.Techniques(), logic.AttemptOptions{})
	_, errs["Explain"] = logic.Explain(ctx, puzzle, logic.ExplainOptions{})
	_, errs["Hint"] = logic.Hint(ctx, puzzle, puzzle, logic.HintOptions{})
	_, errs["Compare"] = logic.Compare(ctx, puzzle, logic.CompareOptions{})
	return errs
}

func TestSearchesStopAtTheFirstOfSeveralSolutions(t *testing.T) {
	for line, methods := range map[string][]logic.Method{
		".2.4.4.221434321":              {logic.ByBacktracking, logic.ByGuessing},
		strings.Repeat(".", 81):         {logic.ByBacktracking, logic.ByGuessing},
		".........." + needsNested[10:]: {logic.ByBacktracking, logic.ByGuessing},
	} {
		puzzle := parse(t, line)
		least, _ := sudoku.First(t.Context(), puzzle)
		for _, method := range methods {
			x := explain(t, puzzle, logic.ExplainOptions{Method: method})
			if x.Outcome != logic.Solved || !x.Multiple || !strings.Contains(x.Text, "several solutions") || sudoku.Verify(puzzle, x.Position) != nil {
				t.Errorf("%s, %s: %v, %q", line, method, x.Position, x.Text)
			}
			if method != logic.ByGuessing && x.Position != least.Solution {
				t.Errorf("%s, %s: %v, want %v", line, method, x.Position, least.Solution)
			}
		}
	}
	if explain(t, parse(t, small), logic.ExplainOptions{Method: logic.ByBacktracking}).Multiple {
		t.Error("a unique puzzle is said to have several solutions")
	}
	_, err := logic.Explain(t.Context(), parse(t, "12.....3...4...."), logic.ExplainOptions{Method: logic.ByBacktracking})
	if _, ok := errors.AsType[*logic.NotUniqueError](err); !ok {
		t.Errorf("a puzzle with no solution: %v", err)
	}
}

func TestOnlyUniquePuzzlesAreTaken(t *testing.T) {
	for line, want := range map[string]sudoku.Status{
		"................": sudoku.Multiple,
		"11..............": sudoku.Invalid,
		"12.....3...4....": sudoku.None,
	} {
		for name, err := range entryPoints(t.Context(), parse(t, line)) {
			if got, ok := errors.AsType[*logic.NotUniqueError](err); !ok || got.Status != want {
				t.Errorf("%s(%s): %v, want %v", name, line, err, want)
			}
		}
	}
}

func TestCancellingAtAnyPointGivesAnErrorAndHarmsNothing(t *testing.T) {
	puzzle := parse(t, needsNested)
	probe := documentedExamples(t)["cell-forcing-chain"].position
	want := rate(t, probe)
	for patience := 0; patience < 20_000 && (patience < 500 || !testing.Short()); patience = patience*3 + 1 {
		_, rateErr := logic.Rate(countdown.Context(t.Context(), patience), puzzle, logic.RateOptions{})
		_, explainErr := logic.Explain(countdown.Context(t.Context(), patience), puzzle, logic.ExplainOptions{})
		if !errors.Is(rateErr, context.Canceled) || !errors.Is(explainErr, context.Canceled) {
			t.Errorf("after %d checks: %v and %v", patience, rateErr, explainErr)
		}
		if got := rate(t, probe); !reflect.DeepEqual(got, want) {
			t.Errorf("after %d checks, the next rating is %+v, want %+v", patience, got, want)
		}
	}
}

// A stallingContext lets an hour pass while its nth timeout is being set, which so starts expired.
type stallingContext struct {
	context.Context
	n int
}

func (c *stallingContext) Deadline() (time.Time, bool) {
	if c.n--; c.n == 0 {
		time.Sleep(time.Hour)
	}
	return c.Context.Deadline()
}

func TestCompareTimesOutEachMethodAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for i, slow := range logic.Methods() {
			ctx := &stallingContext{t.Context(), i + 2} // the first timeout is for the proof of uniqueness
			runs, err := logic.Compare(ctx, parse(t, small), logic.CompareOptions{Timeout: time.Minute})
			if err != nil || len(runs) != len(logic.Methods()) {
				t.Fatalf("%+v, %v", runs, err)
			}
			for _, run := range runs {
				if (run.Outcome == logic.TimedOut) != (run.Method == slow) {
					t.Errorf("when %s runs out of time, %s ends as %s", slow, run.Method, run.Outcome)
				}
			}
		}
	})
}

func TestBadOptionsAreNamed(t *testing.T) {
	puzzle := parse(t, small)
	for want, options := range map[string]logic.ExplainOptions{
		`unknown method "magic"`: {Method: "magic"},
		`unknown language "fr"`:  {Language: "fr"},
		"negative":               {MaxNodes: -1},
	} {
		if _, err := logic.Explain(t.Context(), puzzle, options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v, want %s", err, want)
		}
	}
	stray := logic.Step{Place: []logic.Candidate{{Cell: logic.Cell{Row: 5, Col: 1}, Digit: 1}}}
	if _, err := stray.Apply(puzzle); err == nil {
		t.Error("placed a digit in row 5 of 4")
	}
}
