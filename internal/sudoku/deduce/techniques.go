package deduce

import "math/bits"

// A Technique is a kind of step. They are numbered in the order in which a
// player would look for them.
type Technique uint8

// The techniques.
const (
	FullHouse Technique = iota
	HiddenSingle
	NakedSingle
	DirectPointing
	Pointing
	DirectClaiming
	Claiming
	NakedPair
	DirectHiddenPair
	HiddenPair
	NakedTriple
	DirectHiddenTriple
	HiddenTriple
	XWing
	Swordfish
	Skyscraper
	TwoStringKite
	XYWing
	XYZWing
	UniqueRectangle
	NakedQuad
	HiddenQuad
	NakedSubset
	Jellyfish
	BUG
	RemotePairs
	WWing
	FinnedXWing
	SashimiXWing
	EmptyRectangle
	TurbotFish
	SimpleColouring
	UniqueLoop
	FinnedSwordfish
	SashimiSwordfish
	FinnedJellyfish
	SashimiJellyfish
	XCycle
	XChain
	YCycle
	XYChain
	AlignedPairExclusion
	ForcingXChain
	MixedCycle
	AIC
	ForcingChain
	ALSXZ
	AlignedTripleExclusion
	Nishio
	CellForcingChain
	RegionForcingChain
	DynamicForcingChain
	DynamicForcingChainPlus
	NestedForcingChain

	noTechnique
)

// Techniques is how many there are.
const Techniques = int(noTechnique)

type technique struct {
	name   string
	rating int // its lowest, in tenths; 0 if the scale does not know it
	find   func(*Engine)
}

var techniques [Techniques]technique

// The finders read this table, so it is set at run time.
func init() {
	techniques = [...]technique{
		FullHouse:               {"full-house", 10, findFullHouse},
		HiddenSingle:            {"hidden-single", 12, findHiddenSingle},
		NakedSingle:             {"naked-single", 23, findNakedSingle},
		DirectPointing:          {"direct-pointing", 17, findDirectLocked},
		Pointing:                {"pointing", 26, findLocked},
		DirectClaiming:          {"direct-claiming", 19, findDirectLocked},
		Claiming:                {"claiming", 28, findLocked},
		NakedPair:               {"naked-pair", 30, nakedSubsets(NakedPair, 2)},
		DirectHiddenPair:        {"direct-hidden-pair", 20, directHiddenSubsets(DirectHiddenPair, 2)},
		HiddenPair:              {"hidden-pair", 34, hiddenSubsets(HiddenPair, 2)},
		NakedTriple:             {"naked-triple", 36, nakedSubsets(NakedTriple, 3)},
		DirectHiddenTriple:      {"direct-hidden-triple", 25, directHiddenSubsets(DirectHiddenTriple, 3)},
		HiddenTriple:            {"hidden-triple", 40, hiddenSubsets(HiddenTriple, 3)},
		XWing:                   {"x-wing", 32, basicFish(XWing, 2)},
		Swordfish:               {"swordfish", 38, basicFish(Swordfish, 3)},
		Skyscraper:              {"skyscraper", 0, findTurbots},
		TwoStringKite:           {"two-string-kite", 0, findTurbots},
		XYWing:                  {"xy-wing", 42, wings(XYWing, 2)},
		XYZWing:                 {"xyz-wing", 44, wings(XYZWing, 3)},
		UniqueRectangle:         {"unique-rectangle", 45, findUniqueRectangles},
		NakedQuad:               {"naked-quad", 50, nakedSubsets(NakedQuad, 4)},
		HiddenQuad:              {"hidden-quad", 54, hiddenSubsets(HiddenQuad, 4)},
		NakedSubset:             {"naked-subset", 0, findLargeSubsets},
		Jellyfish:               {"jellyfish", 52, basicFish(Jellyfish, 4)},
		BUG:                     {"bug", 56, findBUG},
		RemotePairs:             {"remote-pairs", 0, findRemotePairs},
		WWing:                   {"w-wing", 0, findWWings},
		FinnedXWing:             {"finned-x-wing", 0, finnedFish(FinnedXWing, SashimiXWing, 2)},
		SashimiXWing:            {"sashimi-x-wing", 0, finnedFish(FinnedXWing, SashimiXWing, 2)},
		EmptyRectangle:          {"empty-rectangle", 0, findEmptyRectangles},
		TurbotFish:              {"turbot-fish", 0, findTurbots},
		SimpleColouring:         {"simple-colouring", 0, findColourings},
		UniqueLoop:              {"unique-loop", 46, findUniqueLoops},
		FinnedSwordfish:         {"finned-swordfish", 0, finnedFish(FinnedSwordfish, SashimiSwordfish, 3)},
		SashimiSwordfish:        {"sashimi-swordfish", 0, finnedFish(FinnedSwordfish, SashimiSwordfish, 3)},
		FinnedJellyfish:         {"finned-jellyfish", 0, finnedFish(FinnedJellyfish, SashimiJellyfish, 4)},
		SashimiJellyfish:        {"sashimi-jellyfish", 0, finnedFish(FinnedJellyfish, SashimiJellyfish, 4)},
		XCycle:                  {"x-cycle", 65, findSimpleChains},
		XChain:                  {"x-chain", 0, alternatingChains(XChain, inHouses)},
		YCycle:                  {"y-cycle", 65, findSimpleChains},
		XYChain:                 {"xy-chain", 0, alternatingChains(XYChain, inCells)},
		AlignedPairExclusion:    {"aligned-pair-exclusion", 62, alignedExclusion(AlignedPairExclusion, 2)},
		ForcingXChain:           {"forcing-x-chain", 66, findSimpleChains},
		MixedCycle:              {"mixed-cycle", 70, findSimpleChains},
		AIC:                     {"aic", 0, alternatingChains(AIC, inHouses|inCells)},
		ForcingChain:            {"forcing-chain", 70, findSimpleChains},
		ALSXZ:                   {"als-xz", 0, findALSXZ},
		AlignedTripleExclusion:  {"aligned-triple-exclusion", 75, alignedExclusion(AlignedTripleExclusion, 3)},
		Nishio:                  {"nishio", 75, forcingChains(forcingRules{links: inHouses, dynamic: true, rating: 75})},
		CellForcingChain:        {"cell-forcing-chain", 80, findMultipleChains},
		RegionForcingChain:      {"region-forcing-chain", 80, findMultipleChains},
		DynamicForcingChain:     {"dynamic-forcing-chain", 85, dynamicChains(0)},
		DynamicForcingChainPlus: {"dynamic-forcing-chain-plus", 90, dynamicChains(1)},
		NestedForcingChain:      {"nested-forcing-chain", 95, findNestedChains},
	}
	buildLadder()
}

// String returns the technique's name in lower case with hyphens.
func (t Technique) String() string { return techniques[t].name }

// Rating returns the technique's lowest rating in tenths, or 0 if the scale
// does not know it.
func (t Technique) Rating() int { return techniques[t].rating }

// A Set is a set of techniques.
type Set uint64

// The sets of techniques that have a use of their own.
const (
	Everything Set = 1<<noTechnique - 1
	Singles    Set = 1<<FullHouse | 1<<HiddenSingle | 1<<NakedSingle
	Subsets    Set = 1<<NakedPair | 1<<HiddenPair | 1<<NakedTriple | 1<<HiddenTriple | 1<<NakedQuad | 1<<HiddenQuad | 1<<NakedSubset

	// Direct steps are another technique and a single in one.
	Direct Set = 1<<DirectPointing | 1<<DirectClaiming | 1<<DirectHiddenPair | 1<<DirectHiddenTriple

	simpleChains   Set = 1<<XCycle | 1<<YCycle | 1<<ForcingXChain | 1<<MixedCycle | 1<<ForcingChain
	multipleChains Set = 1<<CellForcingChain | 1<<RegionForcingChain
)

// SetOf returns the set of these techniques.
func SetOf(list ...Technique) Set {
	var s Set
	for _, t := range list {
		s |= 1 << t
	}
	return s
}

// Has reports whether t is in the set.
func (s Set) Has(t Technique) bool { return s>>t&1 != 0 }

// All yields the set's techniques in order.
func (s Set) All(yield func(Technique) bool) {
	for ; s != 0 && yield(Technique(bits.TrailingZeros64(uint64(s)))); s &= s - 1 {
	}
}
