package coloursplit

const (
	white = 0
	black = 1
)

// A row is a row's squares of one colour.
type row struct {
	y      int
	parity int // of those squares' columns
}

// orderRows appends the rows of a colour, the last to be filled first. Rows in
// even columns have the fewest squares, so they are filled first; and central
// rows before outer ones, because their queens attack more.
func (b *board) orderRows(rows []row, whites rowSet, colour int) []row {
	for parity := 1; parity >= 0; parity-- {
		for i := range b.n {
			y := [2]int{i / 2, b.n - 1 - i/2}[i%2]
			// Keep the row or drop it without a branch, which would be a coin toss.
			isColour := int([2]half{whites.even, whites.odd}[y%2]>>(y/2))&1 ^ colour
			rows = append(rows, row{y, parity})[:len(rows)+isColour&^(y^colour^parity)]
		}
	}
	return rows
}

// attacksOnRows is by the parity of a queen's column and her distance from a row.
var attacksOnRows = func() (attacks [2][MaxN]attack) {
	for parity := range attacks {
		for distance := 1; distance < MaxN; distance++ {
			a := &attacks[parity][distance]
			for _, sideways := range []int{-distance, 0, distance} {
				switch shift := (parity + sideways) >> 1; {
				case (sideways-distance)%2 != 0: // a square of the other colour
				case shift >= fieldBits: // off any board
				case shift >= 0:
					a.left |= 1 << shift
				default:
					a.right |= 1 << (fieldBits + shift)
				}
			}
		}
	}
	return attacks
}()
