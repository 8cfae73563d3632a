package deduce

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/karioki/karioki/internal/testkit/shareddata"
	"github.com/karioki/karioki/sudoku"
)

// A reglibCode is a technique of HoDoKu's regression library. One of our steps
// must have exactly a case's effect, unless the case may be split: a chain, or
// two overlapping patterns in one.
type reglibCode struct {
	name     string
	ours     Set // empty if we lack it
	maySplit bool
}

var reglibCodes = map[string]reglibCode{
	"0000":  {"full house", SetOf(FullHouse), false},
	"0002":  {"hidden single", SetOf(HiddenSingle), false},
	"0003":  {"naked single", SetOf(NakedSingle), false},
	"0100":  {"pointing", SetOf(Pointing), false},
	"0101":  {"claiming", SetOf(Claiming), false},
	"0110":  {"locked pair", SetOf(NakedPair), false},
	"0111":  {"locked triple", SetOf(NakedTriple), false},
	"0200":  {"naked pair", SetOf(NakedPair), false},
	"0201":  {"naked triple", SetOf(NakedTriple), false},
	"0202":  {"naked quad", SetOf(NakedQuad), false},
	"0210":  {"hidden pair", SetOf(HiddenPair), false},
	"0211":  {"hidden triple", SetOf(HiddenTriple), false},
	"0212":  {"hidden quad", SetOf(HiddenQuad), false},
	"0300":  {"X-wing", SetOf(XWing), false},
	"0301":  {"swordfish", SetOf(Swordfish), false},
	"0302":  {"jellyfish", SetOf(Jellyfish), false},
	"0310":  {"finned X-wing", SetOf(FinnedXWing), false},
	"0311":  {"finned swordfish", SetOf(FinnedSwordfish), false},
	"03111": {"Siamese finned swordfish", SetOf(FinnedSwordfish, SashimiSwordfish), true},
	"0312":  {"finned jellyfish", SetOf(FinnedJellyfish), false},
	"03121": {"Siamese finned jellyfish", SetOf(FinnedJellyfish, SashimiJellyfish), true},
	"0320":  {"sashimi X-wing", SetOf(SashimiXWing), false},
	"0321":  {"sashimi swordfish", SetOf(SashimiSwordfish), false},
	"03211": {"Siamese sashimi swordfish", SetOf(FinnedSwordfish, SashimiSwordfish), true},
	"0322":  {"sashimi jellyfish", SetOf(SashimiJellyfish), false},
	"03221": {"Siamese sashimi jellyfish", SetOf(FinnedJellyfish, SashimiJellyfish), true},
	"0331":  {name: "franken swordfish"},
	"0332":  {name: "franken jellyfish"},
	"0340":  {name: "finned franken X-wing"},
	"0341":  {name: "finned franken swordfish"},
	"03411": {name: "Siamese finned franken swordfish"},
	"0342":  {name: "finned franken jellyfish"},
	"03421": {name: "Siamese finned franken jellyfish"},
	"0362":  {name: "finned mutant jellyfish"},
	"03621": {name: "Siamese finned mutant jellyfish"},
	"0363":  {name: "finned mutant squirmbag"},
	"0364":  {name: "finned mutant whale"},
	"0400":  {"skyscraper", SetOf(Skyscraper), false},
	"0401":  {"two-string kite", SetOf(TwoStringKite), false},
	"0402":  {"empty rectangle", SetOf(EmptyRectangle), false},
	"0403":  {"turbot fish", SetOf(TurbotFish), false},
	"0404":  {"dual two-string kite", SetOf(TwoStringKite), true},
	"0405":  {"dual empty rectangle", SetOf(EmptyRectangle), true},
	"0500":  {"colour trap", SetOf(SimpleColouring), false},
	"0501":  {"colour wrap", SetOf(SimpleColouring), false},
	"0502":  {name: "multi-colours 1"},
	"0503":  {name: "multi-colours 2"},
	"0600":  {"unique rectangle 1", SetOf(UniqueRectangle), false},
	"0601":  {"unique rectangle 2", SetOf(UniqueRectangle), false},
	"0602":  {"unique rectangle 3", SetOf(UniqueRectangle), false},
	"0603":  {"unique rectangle 4", SetOf(UniqueRectangle), false},
	"0604":  {"unique rectangle 5", SetOf(UniqueRectangle), false},
	"0605":  {name: "unique rectangle 6"},
	"0606":  {name: "hidden rectangle"},
	"0607":  {name: "avoidable rectangle 1"},
	"0608":  {name: "avoidable rectangle 2"},
	"0610":  {"BUG+1", SetOf(BUG), false},
	"0701":  {"X-chain", SetOf(XChain), true},
	"0702":  {"XY-chain", SetOf(XYChain), true},
	"0703":  {"remote pairs", SetOf(RemotePairs), true},
	"0706":  {"continuous nice loop", SetOf(AIC), true},
	"0707":  {"discontinuous nice loop", SetOf(AIC), true},
	"0708":  {"AIC", SetOf(AIC), true},
	"0709":  {name: "grouped continuous nice loop"},
	"0710":  {name: "grouped discontinuous nice loop"},
	"0711":  {name: "grouped AIC"},
	"0800":  {"XY-wing", SetOf(XYWing), false},
	"0801":  {"XYZ-wing", SetOf(XYZWing), false},
	"0803":  {"W-wing", SetOf(WWing), false},
	"0901":  {"ALS-XZ", SetOf(ALSXZ), false},
	"0902":  {name: "ALS-XY-wing"},
	"0903":  {name: "ALS-XY-chain"},
	"0904":  {name: "death blossom"},
	"1101":  {name: "Sue de Coq"},
	"1201":  {name: "template set"},
	"1202":  {name: "template delete"},
}

// triples reads candidates written as digit, row and column.
func triples(field string) []Cand {
	var cands []Cand
	for _, t := range strings.Fields(field) {
		cands = append(cands, CandOf(int(t[1]-'1')*9+int(t[2]-'1'), int(t[0]-'1')))
	}
	return slices.Sorted(slices.Values(cands))
}

// Run with -v for the table.
func TestFindsEveryReglibCaseOfOurTechniques(t *testing.T) {
	cases, found := make(map[string]int), make(map[string]int)
	for i, line := range shareddata.Lines(t, "techniques/reglib-1.3.txt") {
		if !strings.HasPrefix(line, ":") {
			continue
		}
		fields := strings.Split(line+":", ":")
		number, variant, _ := strings.Cut(fields[1], "-")
		code, listed := reglibCodes[number]
		if !listed {
			t.Fatalf("line %d: unknown code %s", i+1, number)
		}
		if cases[number]++; code.ours == (Set{}) {
			continue
		}
		position := parse(t, strings.ReplaceAll(fields[3], "+", ""))
		e := open(t, position)
		for _, c := range triples(fields[4]) {
			e.Eliminate(c)
		}
		result, err := sudoku.Solve(t.Context(), gridOf(e))
		if err != nil {
			t.Fatal(err)
		}
		want := triples(fields[5] + " " + fields[6])
		exact, missing := false, slices.Clone(want)
		for technique := range code.ours.All {
			for _, step := range e.Instances(technique) {
				if result.Status == sudoku.Unique {
					checkSound(t, e, step, result.Solution)
				}
				effect := slices.Sorted(slices.Values(slices.Concat(step.Place, step.Eliminate)))
				// A negative case rules out the plain pattern, not our further types.
				exact = exact || slices.Equal(effect, want) || variant == "x" && step.Variant == 1
				missing = slices.DeleteFunc(missing, func(c Cand) bool { return slices.Contains(effect, c) })
			}
		}
		e.Close()
		if (exact || code.maySplit && len(missing) == 0) == (variant != "x") {
			found[number]++
		} else {
			t.Errorf("line %d, %s: no step has that effect; %d of its candidates are in none: %s", i+1, code.name, len(missing), line)
		}
	}
	var table strings.Builder
	var passed, ours, lacking int
	for _, number := range slices.Sorted(maps.Keys(cases)) {
		result := fmt.Sprintf("%d of %d", found[number], cases[number])
		if reglibCodes[number].ours == (Set{}) {
			result = fmt.Sprintf("lacking (%d)", cases[number])
			lacking += cases[number]
		} else {
			passed, ours = passed+found[number], ours+cases[number]
		}
		fmt.Fprintf(&table, "\n%-5s %-32s %s", number, reglibCodes[number].name, result)
	}
	if ours != 817 {
		t.Errorf("tried %d cases, want 817", ours)
	}
	t.Logf("%d of %d cases pass; %d more are for techniques that we lack%s", passed, ours, lacking, &table)
}
