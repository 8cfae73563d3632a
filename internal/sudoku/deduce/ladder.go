package deduce

// A rung is one finder of the rating's ladder.
type rung struct {
	wanted Set
	floor  int // the lowest rating of its steps
	find   func(*Engine)
}

var ladder []rung

// buildLadder lists the finders in Sudoku Explainer's order. Each family uses
// the finder of its first technique.
func buildLadder() {
	for _, family := range [...][]Technique{
		{FullHouse}, {HiddenSingle}, {DirectPointing, DirectClaiming}, {DirectHiddenPair}, {NakedSingle}, {DirectHiddenTriple},
		{Pointing, Claiming}, {NakedPair}, {XWing}, {HiddenPair}, {NakedTriple}, {Swordfish}, {HiddenTriple},
		{XYWing}, {XYZWing}, {UniqueLoop, UniqueRectangle}, {NakedQuad}, {Jellyfish}, {HiddenQuad}, {BUG},
		{AlignedPairExclusion}, {XCycle, YCycle, ForcingXChain, MixedCycle, ForcingChain}, {AlignedTripleExclusion},
		{Nishio}, {CellForcingChain, RegionForcingChain}, {DynamicForcingChain}, {DynamicForcingChainPlus},
	} {
		r := rung{SetOf(family...), family[0].Rating(), techniques[family[0]].find}
		for _, t := range family {
			r.floor = min(r.floor, t.Rating())
		}
		ladder = append(ladder, r)
	}
	for level := 2; level <= deepestLevel; level++ {
		ladder = append(ladder, rung{SetOf(NestedForcingChain), dynamicRating(level), dynamicChains(level)})
	}
}

// NextRated returns the step that the rating takes: the first one of the first
// finder that has any. It returns nil if there is none, or as soon as it knows
// that the step would rate above ceiling. Then floor is the least it could
// rate, and 0 if there is none at all.
func (e *Engine) NextRated(ceiling int) (step *Step, floor int) {
	for _, r := range ladder {
		if r.floor > ceiling {
			return nil, r.floor
		}
		if steps := e.run(r.find, query{wanted: r.wanted}); len(steps) > 0 {
			if rating := steps[0].Rating(); rating > ceiling {
				return nil, rating
			}
			return steps[0], 0
		}
	}
	return nil, 0
}
