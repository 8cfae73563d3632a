package coloursplit

// The portable kernel packs four fields into a 64-bit word. Nearly all nodes
// are then one or two words, and those sizes have loops of their own. A node's
// unused fields are 0, so its top field needs no mask.

import (
	"github.com/karioki/karioki/internal/queens/coloursplit/layout"
)

type portableNodes struct{ scalarNodes[uint64] }

func (p *portableNodes) expand(k int, parents, children level[uint64], from, to, end int) (kept, born int) {
	top := newTopField(k)
	switch {
	case k < 4:
		return top.expandOneWord(&parents[0], &children[0], &p.spared[k][0], from, to, end)
	case k == 4:
		return expandToOneWord((*twoWords)(parents), &children[0], &p.spared[k][0], from, to, end)
	case k < 8:
		return top.expandTwoWords((*twoWords)(parents), (*twoWords)(children), (*[2][fieldBits]uint64)(p.spared[k]), from, to, end)
	}
	return p.scalarNodes.expand(k, parents, children, from, to, end)
}

type (
	oneWord  = [layout.LevelSize]uint64
	twoWords = [2]oneWord
)

// A topField holds what depends on the place of the top field in its word.
type topField struct {
	one        uint64 // its lowest bit
	hashFactor uint64 // brings the columnHash of one of its bits to the top four
	highs      uint64 // the highest bit of each field below it
}

func newTopField(k int) topField {
	w, shift := placeOf[uint64](k)
	return topField{1 << shift, deBruijn << (48 - shift), highsBelow[uint64](k, w)}
}

const (
	fieldLows  = 0x0001_0001_0001_0001
	fieldHighs = fieldLows << (fieldBits - 1)
)

func (t topField) expandOneWord(in, out *oneWord, spared *[fieldBits]uint64, from, to, end int) (kept, born int) {
	kept, born = from, end
	for _, node := range in[from:to] {
		rest := node & (node - t.one)
		child := node & spared[(node^rest)*t.hashFactor>>60]
		in[kept], out[born] = rest, child
		kept += oneIf(rest >= t.one)
		born += oneIf(borrows(child, fieldLows)&t.highs == 0)
	}
	return kept, born
}

func expandToOneWord(in *twoWords, out *oneWord, spared *[fieldBits]uint64, from, to, end int) (kept, born int) {
	kept, born = from, end
	lows := in[0][from:to]
	for i, squares := range in[1][from:to] {
		low, rest := lows[i], squares&(squares-1)
		child := low & spared[columnHash(half(squares^rest))]
		in[0][kept], in[1][kept], out[born] = low, rest, child
		kept += oneIf(rest != 0)
		born += oneIf(borrows(child, fieldLows)&fieldHighs == 0)
	}
	return kept, born
}

func (t topField) expandTwoWords(in, out *twoWords, spared *[2][fieldBits]uint64, from, to, end int) (kept, born int) {
	kept, born = from, end
	lows := in[0][from:to]
	for i, high := range in[1][from:to] {
		low, rest := lows[i], high&(high-t.one)
		in[0][kept], in[1][kept] = low, rest
		kept += oneIf(rest >= t.one)
		hash := (high ^ rest) * t.hashFactor >> 60
		low, high = low&spared[0][hash], high&spared[1][hash]
		out[0][born], out[1][born] = low, high
		born += oneIf(borrows(low, fieldLows)&fieldHighs|borrows(high, fieldLows)&t.highs == 0)
	}
	return kept, born
}

func (*portableNodes) weigh(counts, limits []uint32, weight uint32) bool {
	var left uint32
	for i, limit := range limits[:len(counts)] {
		counts[i] *= min(weight, limit)
		left |= counts[i]
	}
	return left != 0
}

func (*portableNodes) tally(t *table, nodes level[uint64], from, to int, last lastRow) (kept int) {
	kept = from
	in := &nodes[0]
	for _, node := range in[from:to] {
		rest := node & (node - 1<<fieldBits)
		t[last.cell(half(node), half((node^rest)>>fieldBits))]++
		in[kept] = rest
		kept += oneIf(rest >= 1<<fieldBits)
	}
	return kept
}

func (*portableNodes) probe(t *table, nodes level[uint64], from, to int, last lastRow) (kept int, sum uint64) {
	kept = from
	in := &nodes[0]
	for _, node := range in[from:to] {
		rest := node & (node - 1<<fieldBits)
		sum += uint64(t[last.cell(half(node), half((node^rest)>>fieldBits))])
		in[kept] = rest
		kept += oneIf(rest >= 1<<fieldBits)
	}
	return kept, sum
}
