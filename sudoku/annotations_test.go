package sudoku

import (
	"encoding/json"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
)

// randomJigsaw has regions in pieces, which a shape allows.
func randomJigsaw(t *testing.T, random *rand.Rand, size int) (*Shape, []int) {
	labels := random.Perm(size * size)
	for cell := range labels {
		labels[cell] %= size
	}
	shape, err := JigsawShape(labels)
	if err != nil {
		t.Fatal(err)
	}
	return shape, labels
}

func TestAnyGridComesBackFromJSONEqual(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		shape, err := BoxShape(2+random.IntN(4), 2+random.IntN(4))
		if err != nil || random.IntN(3) == 0 {
			shape, _ = randomJigsaw(t, random, MinSize+random.IntN(MaxSize-MinSize+1))
		}
		if random.IntN(2) == 0 {
			shape = shape.WithDiagonals()
		}
		digits, marks := make([]uint8, shape.Cells()), make([]Digits, shape.Cells())
		for cell := range digits {
			digits[cell] = uint8(random.IntN(2) * random.IntN(shape.Size()+1))
			marks[cell] = []Digits{0, Digits(random.Uint32()), ^Digits(0)}[random.IntN(3)] & shape.Digits()
		}
		grid := gridOf(shape, digits)
		if random.IntN(2) == 0 {
			grid, _ = grid.WithMarks(marks)
		}
		var back map[Grid]Grid
		text, err := json.Marshal(map[Grid]Grid{grid: grid})
		if err == nil {
			err = json.Unmarshal(text, &back)
		}
		if value, found := back[grid]; err != nil || !found || value != grid {
			t.Fatalf("%s came back as %v, %v", text, back, err)
		}
	}
}

func TestAPlainGridMarshalsAsItsCells(t *testing.T) {
	for _, line := range []string{samplePuzzle, "1......2.3....4."} {
		if text, err := json.Marshal(parsed(t, line)); err != nil || string(text) != `"`+line+`"` {
			t.Errorf("got %s, %v", text, err)
		}
	}
}

func TestBadNotesAreNamed(t *testing.T) {
	for notes, want := range map[string]string{
		"variant=killer":                   `"variant=killer" after the cells`,
		"cages=1":                          `"cages=1" after the cells`,
		"box=2x2 box=2x2":                  "at most once",
		"box=2x3":                          "16 cells, expected 36",
		"box=big":                          `box "big", expected rows by columns`,
		"box=2x2 regions=AABBAABBCCDDCCDD": "both box= and regions=",
		"regions=AAABAABBCCDDCCDD":         "the region at r1c1 has 5 cells",
		"marks=1/2":                        "pencil marks for 2 cells, expected 16",
		"marks=/5//////////////":           "the pencil mark '5' at r1c2, expected 1 to 4",
	} {
		if _, err := Parse("1......2.3....4. " + notes); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %s", notes, err, want)
		}
	}
}

func TestEqualJigsawsAreOneShape(t *testing.T) {
	shape, labels := randomJigsaw(t, rand.New(rand.NewPCG(3, 4)), 7)
	crossed := EmptyGrid(shape.WithDiagonals())
	runtime.GC() // only the shape with diagonals is still held
	for cell := range labels {
		labels[cell] = 100 - labels[cell]
	}
	again, _ := JigsawShape(labels)
	if other, _ := JigsawShape(labels); EmptyGrid(other) != EmptyGrid(again) || EmptyGrid(again.WithDiagonals()) != crossed {
		t.Error("equal jigsaws differ")
	}
}
