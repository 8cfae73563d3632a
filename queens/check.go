package queens

import (
	"fmt"
	"slices"

	"github.com/karioki/karioki/internal/phrase"
)

// Check returns nil if p is a solution. If two queens attack each other it
// returns an [*AttackError] with the first queen, from the top, who is attacked
// from above, and her first attacker. It takes linear time and five bits a row.
func Check(p Placement) error {
	n := len(p)
	if err := checkN(n, MaxN); err != nil {
		return err
	}
	if row := slices.IndexFunc(p, func(col int32) bool { return col < 0 || int(col) >= n }); row >= 0 {
		return phrase.Error("board.off", "square", Square{row, int(p[row])}, "n", n)
	}
	// The columns, then the diagonals by row+col, then by row−col.
	taken := make([]uint64, 5*n/64+1)
	take := func(line int) (already uint64) {
		bit := uint64(1) << (line & 63)
		already = taken[line>>6] & bit
		taken[line>>6] |= bit
		return already
	}
	for row, col := range p {
		if take(int(col))|take(n+row+int(col))|take(4*n+row-int(col)) == 0 {
			continue
		}
		second := Square{row, int(col)}
		for above, col := range p[:row] {
			if first := (Square{above, int(col)}); first.attacks(second) {
				return &AttackError{first, second}
			}
		}
	}
	return nil
}

// Check returns nil if p is a solution that keeps the board's queens and avoids
// its blocked squares. Otherwise it says why not, as the function [Check] does.
func (b Board) Check(p Placement) error {
	if len(p) != b.n {
		return fmt.Errorf("there are %d queens, but the board has %d rows", len(p), b.n)
	}
	if err := Check(p); err != nil {
		return err
	}
	for row, col := range p {
		if s := (Square{row, int(col)}); b.Blocked(s) {
			return fmt.Errorf("the queen on %v stands on a blocked square", s)
		}
	}
	for _, queen := range b.Queens() {
		if int(p[queen.Row]) != queen.Col {
			return fmt.Errorf("the board's queen on %v is missing", queen)
		}
	}
	return nil
}
