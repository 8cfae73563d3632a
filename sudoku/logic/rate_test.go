package logic_test

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/karioki/karioki/sudoku/logic"
)

func TestCeilingStopsExactlyAboveIt(t *testing.T) {
	for technique, e := range documentedExamples(t) {
		if technique.Rating() >= 8 {
			continue
		}
		full := rate(t, e.position)
		at, atErr := logic.Rate(t.Context(), e.position, logic.RateOptions{Ceiling: full.ER, AssumeUnique: true})
		below, belowErr := logic.Rate(t.Context(), e.position, logic.RateOptions{Ceiling: full.ER - 0.1})
		if err := errors.Join(atErr, belowErr); err != nil {
			t.Fatal(err)
		}
		if !full.Solved || full.ED > full.EP || full.EP > full.ER || !reflect.DeepEqual(at, full) || below.Solved || below.ER != full.ER {
			t.Errorf("%v: %+v in full, %+v at the ceiling, %+v below it", e.position, full, at, below)
		}
	}
}

func TestRatingOfThreeFullHouses(t *testing.T) {
	want := logic.Rating{ER: 1, EP: 1, ED: 1, Level: logic.Easy, Effort: 3,
		Path: logic.Path{Solved: true, Techniques: []logic.Use{{Technique: "full-house", Count: 3}}}}
	if got := rate(t, parse(t, "12.434122.4.4321")); !reflect.DeepEqual(got, want) {
		t.Errorf("%+v, want %+v", got, want)
	}
}

func TestRateIsSafeForConcurrentUse(t *testing.T) {
	examples := documentedExamples(t)
	var group sync.WaitGroup
	for _, technique := range []logic.Technique{"aic", "naked-subset", "bug", "nishio"} {
		puzzle := examples[technique].position
		options := logic.RateOptions{Ceiling: 7.9}
		want, _ := logic.Rate(t.Context(), puzzle, options)
		for range 2 {
			group.Go(func() {
				if got, err := logic.Rate(t.Context(), puzzle, options); err != nil || !reflect.DeepEqual(got, want) {
					t.Errorf("%+v, %v; want %+v", got, err, want)
				}
			})
		}
	}
	group.Wait()
}

func TestAttemptUsesOnlyWhatItIsGiven(t *testing.T) {
	puzzle, technique := documentedExamples(t)["bug"].position, logic.Technique("bug")
	singles := []logic.Technique{"hidden-single", "naked-single"}
	without, _ := logic.Attempt(t.Context(), puzzle, singles, logic.AttemptOptions{})
	with, _ := logic.Attempt(t.Context(), puzzle, append(singles, technique), logic.AttemptOptions{})
	if without.Solved || without.Empty == 0 || !with.Solved || with.Count(technique) != 1 || with.Count("full-house") != 0 {
		t.Errorf("%+v without, %+v with", without, with)
	}
	if _, err := logic.Attempt(t.Context(), puzzle, []logic.Technique{"z-wing"}, logic.AttemptOptions{}); err == nil || !strings.Contains(err.Error(), "xy-wing") {
		t.Errorf("%v, want a suggestion", err)
	}
}

func TestEasierCoversBothOrders(t *testing.T) {
	easier := logic.Technique("hidden-pair").Easier()
	if !slices.Contains(easier, "naked-pair") || !slices.Contains(easier, "x-wing") || slices.Contains(easier, "hidden-pair") || slices.Contains(easier, "skyscraper") {
		t.Error(easier)
	}
}

func TestLevelsMeetWithoutAGap(t *testing.T) {
	for score, want := range map[logic.Score]logic.Level{
		1: logic.Easy, 1.5: logic.Easy, 1.6: logic.Medium, 2.5: logic.Medium, 2.6: logic.Hard, 4.1: logic.Hard,
		4.2: logic.Expert, 6.4: logic.Expert, 6.5: logic.Extreme, 20: logic.Extreme,
	} {
		if lowest, highest := want.Range(); score.Level() != want || score != lowest && score != highest {
			t.Errorf("%v is %s; %s is %v to %v", score, score.Level(), want, lowest, highest)
		}
	}
}
