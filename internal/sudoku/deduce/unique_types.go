package deduce

// The four ways to use a unique rectangle or loop, by the cells that have extra
// digits: its roof. One of them must take an extra.
//
// Cost: type 3 tries the subsets of the roof's houses; the others are one pass.

// A deadlyLoop is a loop that would have two solutions but for its extras.
type deadlyLoop struct {
	cells  []int
	pair   uint32
	roof   []int // the cells with extras
	extras uint32
}

func (e *Engine) judgeLoop(cells []int, pair uint32) {
	loop := deadlyLoop{cells: cells, pair: pair}
	roof := make([]int, 0, 8)
	for _, cell := range cells {
		if own := e.open[cell] &^ pair; own != 0 {
			roof = append(roof, cell)
			loop.extras |= own
		}
	}
	loop.roof = roof
	switch {
	case len(roof) == 1:
		e.strikeDigits(e.beginLoop(&loop, 1), roof[0], pair)
		e.offer()
	case count(loop.extras) == 1:
		e.strikeSeenBy(e.beginLoop(&loop, 2), lowest(loop.extras), roof...)
		e.offer()
	case len(roof) == 2:
		e.offerLoopSubsets(&loop)
	}
	if len(roof) == 2 {
		e.offerLoopLock(&loop)
	}
}

func (e *Engine) beginLoop(loop *deadlyLoop, variant int) *Step {
	t := UniqueLoop
	if len(loop.cells) == 4 {
		t = UniqueRectangle
	}
	s := e.begin(t)
	s.Variant, s.kind = variant, variant
	s.rating = float64(UniqueRectangle.Info().Rating) / 10
	s.rating += [...]float64{0, 0.1, 0.2, 0.5}[min(len(loop.cells)/2-2, 3)]
	s.Digits, s.Cells = loop.pair, append(s.Cells, loop.cells...)
	for _, cell := range loop.roof {
		s.Fins = appendCands(s.Fins, cell, e.open[cell]&^loop.pair)
	}
	return s
}

// offerLoopLock finds type 4: one digit of the pair has no place in a house but
// the two roof cells, so the other digit in either would complete the loop.
func (e *Engine) offerLoopLock(loop *deadlyLoop) {
	for digit := range each(loop.pair) {
		for _, h := range e.HousesOf[loop.roof[0]] {
			house := int(h.House)
			roof, places := e.positionsIn(house, loop.roof), e.places(house)[digit]
			if places == 0 || places&^roof != 0 {
				continue
			}
			s := e.beginLoop(loop, 4)
			s.Base = append(s.Base, house)
			e.strikeIn(s, house, roof, loop.pair&^bit(digit))
			e.offer()
			if !e.forPlayer {
				return
			}
		}
	}
}

// offerLoopSubsets finds type 3: the two roof cells act as one cell of a subset.
func (e *Engine) offerLoopSubsets(loop *deadlyLoop) {
	smallest := count(loop.extras)
	if e.forPlayer {
		smallest = 2
	}
	for k := smallest; k <= 7; k++ {
		for _, h := range e.HousesOf[loop.roof[0]] {
			house := int(h.House)
			roof, empty := e.positionsIn(house, loop.roof), count(e.empty[house])
			if roof == 0 {
				continue
			}
			if 2*k <= empty || e.forPlayer && k <= 5 {
				e.offerLoopNaked(loop, house, roof, k)
			}
			if 2*k < empty {
				e.offerLoopHidden(loop, house, roof, k)
			}
		}
	}
}

func (e *Engine) offerLoopNaked(loop *deadlyLoop, house int, roof uint32, k int) {
	var storage [maxSize]uint32
	sets := e.digitsIn(house, &storage)
	eachSubset(sets, sized(sets, 2, k)&^roof, k-1, loop.extras, k, func(others, digits uint32) bool {
		covered := e.open[loop.roof[0]] & e.open[loop.roof[1]] & loop.extras
		for at := range each(others) {
			covered |= sets[at]
		}
		if count(covered) == k || e.forPlayer && count(digits) == k {
			s := e.beginLoop(loop, 3)
			s.rating += float64(float64(k-1) * 0.1)
			e.addHelpers(s, 0, house, others, digits)
			e.strikeIn(s, house, ^(others | roof), digits)
			if e.forPlayer && len(s.Eliminate) > 0 {
				e.strikeBeside(s, e.appendCells(nil, house, others|roof), digits)
			}
			e.offer()
		}
		return false
	})
}

func (e *Engine) offerLoopHidden(loop *deadlyLoop, house int, roof uint32, k int) {
	sets, seed := e.places(house), roof
	for digit := range each(loop.pair) {
		if sets[digit] == 0 {
			return
		}
		seed |= sets[digit]
	}
	eachSubset(sets, sized(sets, 1, k)&^(loop.pair|loop.extras), k-2, seed, k+1, func(digits, positions uint32) bool {
		if count(positions) == k+1 {
			s := e.beginLoop(loop, 3)
			s.rating += float64(float64(k-2) * 0.1)
			e.addHelpers(s, 1, house, positions&^roof, digits|loop.pair)
			e.strikeIn(s, house, positions&^roof, ^(digits | loop.pair))
			e.offer()
		}
		return false
	})
}

// addHelpers records the rest of a type 3 subset: a naked one in the step's
// first group, a hidden one in its second.
func (e *Engine) addHelpers(s *Step, group, house int, positions, digits uint32) {
	s.Base = append(s.Base, house)
	for at := range each(positions) {
		cell := e.Houses[house].Cells[at]
		s.Groups[group] = appendCands(s.Groups[group], cell, e.open[cell]&digits)
	}
}
