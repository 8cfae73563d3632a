package geometry

import (
	"runtime"
	"slices"
	"testing"
)

func TestTablesFollowTheHouses(t *testing.T) {
	jigsaw := Jigsaw(4, []uint8{0, 0, 0, 1, 0, 2, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3})
	for _, g := range []*Geometry{Classic, Boxes(2, 3), Boxes(3, 3).WithDiagonals(), jigsaw, jigsaw.WithDiagonals()} {
		for _, table := range []*Table{g.Table(), NewTable(g.Cells(), g.HousesOfKind(Diagonal, g.RegionKind(), Column, Row), Row)} {
			for cell, peers := range table.Peers() {
				var want []int
				for number, house := range table.Houses {
					at := slices.Index(house.Cells, cell)
					if table.PositionIn(number, cell) != at {
						t.Fatalf("%v: cell %d is at %d in %v, not at %d", g.key, cell, at, house, table.PositionIn(number, cell))
					}
					if at >= 0 {
						want = slices.Concat(want, house.Cells[:at], house.Cells[at+1:])
					}
				}
				slices.Sort(want)
				if !slices.Equal(slices.Sorted(slices.Values(peers)), slices.Compact(want)) {
					t.Fatalf("%v: cell %d has peers %v", g.key, cell, peers)
				}
				if first := table.Houses[table.HousesOf[cell][0].House]; first.Kind != Row || g == Classic && len(peers) != 20 {
					t.Fatalf("%v: cell %d lists %v first, and has %d peers", g.key, cell, first, len(peers))
				}
			}
		}
	}
}

func TestUnusedGeometriesAreForgotten(t *testing.T) {
	const made = 1000
	for i := range made {
		regionOf := make([]uint8, 16) // only the key matters here
		for cell := range regionOf {
			regionOf[cell] = uint8(i >> (2 * cell) & 3)
		}
		Jigsaw(4, regionOf).WithDiagonals().Table()
	}
	for range 10_000 {
		runtime.GC()
		interned.Lock()
		held := len(interned.byKey)
		interned.Unlock()
		if held < made/10 {
			return
		}
	}
	t.Error("the geometries are still held")
}
