package deduce

// Wings. A pivot {x,y} sees the pincers {x,z} and {y,z}: whichever digit it
// takes, one pincer is z. In an XYZ-wing the pivot may be z itself. A cell that
// sees every z of the wing loses z.
//
// Cost: for each pivot, every pair of its peers that have two candidates.

func wings(t Technique, pivotDigits int) func(*Engine) {
	return func(e *Engine) {
		pincers := make([]int, 0, 32)
		for pivot, digits := range e.open[:e.cells] {
			if count(digits) != pivotDigits {
				continue
			}
			pincers = pincers[:0]
			for _, peer := range e.peers[pivot] {
				if set := e.open[peer]; count(set) == 2 && count(set|digits) == 3 {
					pincers = append(pincers, peer)
				}
			}
			for i, first := range pincers {
				for _, second := range pincers[i+1:] {
					z := e.open[first] & e.open[second]
					all := e.open[first] | e.open[second]
					if count(z) != 1 || all != digits|z || count(all) != 3 {
						continue
					}
					s := e.begin(t)
					s.Digits, s.Cells = all, append(s.Cells, pivot, first, second)
					e.strikeSeenBy(s, lowest(z), s.Cells[3-pivotDigits:]...)
					if e.emit() {
						return
					}
				}
			}
		}
	}
}
