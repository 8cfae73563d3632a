package geometry

import "slices"

// A Position is where a cell lies in one of its houses.
type Position struct {
	House uint16 // an index of [Table.Houses]
	At    uint16 // an index of that house's Cells
}

// A Table leads from a cell to its houses.
type Table struct {
	Houses   []House
	HousesOf [][]Position // by cell
}

// NewTable numbers the houses as they are given. An engine whose results depend
// on the order in which it meets houses makes a table of its own: each cell
// lists the houses of the kinds in first, in that order, before any others.
func NewTable(cells int, houses []House, first ...Kind) *Table {
	t := &Table{Houses: houses, HousesOf: make([][]Position, cells)}
	const usual = 3 // houses of a cell
	room := make([]Position, usual*cells)
	for cell := range t.HousesOf {
		t.HousesOf[cell] = room[usual*cell:][:0:usual]
	}
	for _, kind := range first {
		t.list(func(k Kind) bool { return k == kind })
	}
	t.list(func(k Kind) bool { return !slices.Contains(first, k) })
	return t
}

func (t *Table) list(wanted func(Kind) bool) {
	for number, house := range t.Houses {
		if !wanted(house.Kind) {
			continue
		}
		for at, cell := range house.Cells {
			t.HousesOf[cell] = append(t.HousesOf[cell], Position{uint16(number), uint16(at)})
		}
	}
}

// Peers derives, for each cell, the other cells of its houses. Each is listed
// once, in the order of HousesOf.
func (t *Table) Peers() [][]int {
	peers := make([][]int, len(t.HousesOf))
	listedFor := slices.Repeat([]int{-1}, len(peers)) // by peer: the last cell that listed it
	for cell, positions := range t.HousesOf {
		listedFor[cell] = cell
		peers[cell] = make([]int, 0, len(positions)*len(t.Houses[0].Cells))
		for _, position := range positions {
			for _, peer := range t.Houses[position.House].Cells {
				if listedFor[peer] != cell {
					listedFor[peer] = cell
					peers[cell] = append(peers[cell], peer)
				}
			}
		}
	}
	return peers
}

// PositionIn returns the index of cell among the cells of house, or -1.
func (t *Table) PositionIn(house, cell int) int {
	for _, position := range t.HousesOf[cell] {
		if int(position.House) == house {
			return int(position.At)
		}
	}
	return -1
}
