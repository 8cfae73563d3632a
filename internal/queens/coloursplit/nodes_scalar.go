package coloursplit

// scalarNodes expands nodes of any size. Each kernel leaves its highest levels
// to it. It goes over one word of all nodes at a time, in loops short enough to
// stay in registers. A list takes every candidate and then grows by 0 or 1, so
// that no branch depends on a node.

import "github.com/karioki/karioki/internal/queens/coloursplit/layout"

// deBruijn has different top four bits after each shift from 0 to 15. So one
// multiplication numbers a queen's column, where counting trailing zeros is slow
// on many CPUs.
const deBruijn = 0x09AF

func columnHash(queen half) uint8 { return uint8(queen * deBruijn >> 12) }

type scalarNodes[W word] struct {
	// spared is, by level, word and columnHash, the bits that a queen leaves. It
	// also clears the fields that the child does not have.
	spared [MaxN + 1][][fieldBits]W

	hashes             [layout.PassSize]uint8
	empty              [layout.PassSize]W
	keepers, survivors [layout.PassSize]uint16
}

func (s *scalarNodes[W]) aim(k int, attacks []attack) {
	if s.spared[k] == nil {
		s.spared[k] = make([][fieldBits]W, wordsAt[W](k-1))
	}
	clear(s.spared[k])
	for f, a := range attacks {
		w, shift := placeOf[W](f)
		spared := &s.spared[k][w]
		for queen := half(1); queen != 0; queen <<= 1 {
			spared[columnHash(queen)] |= W(^a.from(queen)) << shift
		}
	}
}

// lows returns a word with the lowest bit of each field.
func lows[W word]() W { return ^W(0) / (1<<fieldBits - 1) }

// highsBelow returns the highest bit of each field of word w below field k.
func highsBelow[W word](k, w int) W {
	return lows[W]() << (fieldBits - 1) &^ (^W(0) << ((k - w*fieldsPerWord[W]()) * fieldBits))
}

// borrows sets the highest bit of the first field that is 0, and of none below it.
func borrows[W word](fields, lows W) W { return (fields - lows) &^ fields }

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func (s *scalarNodes[W]) expand(k int, parents, children level[W], from, to, end int) (kept, born int) {
	top, shift := placeOf[W](k)
	tops := parents[top][from:to]
	hashes, empty := s.hashes[:len(tops)], s.empty[:len(tops)]
	for i, node := range tops {
		squares := half(node >> (shift % 64))
		hashes[i] = columnHash(squares & -squares)
		tops[i] = node & (node - 1<<(shift%64))
		s.keepers[kept] = uint16(i)
		kept += oneIf(squares&(squares-1) != 0)
	}

	clear(empty)
	for w := range children {
		findEmpty(empty, parents[w][from:to], hashes, &s.spared[k][w], lows[W](), highsBelow[W](k, w))
	}
	for i, found := range empty {
		s.survivors[born] = uint16(i)
		born += oneIf(found == 0)
	}

	for w := range children {
		in, out, spared := parents[w][from:to], children[w][end:end+born], &s.spared[k][w]
		for j, i := range s.survivors[:len(out)] {
			out[j] = in[i] & spared[hashes[i]%fieldBits]
		}
	}
	for w := range parents {
		in := parents[w][from:to]
		for j, i := range s.keepers[:kept] {
			in[j] = in[i]
		}
	}
	return from + kept, end + born
}

func findEmpty[W word](empty, words []W, hashes []uint8, spared *[fieldBits]W, lows, highs W) {
	words, hashes = words[:len(empty)], hashes[:len(empty)]
	for i := range empty {
		empty[i] |= borrows(words[i]&spared[hashes[i]%fieldBits], lows) & highs
	}
}
