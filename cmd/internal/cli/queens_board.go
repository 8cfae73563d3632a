package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/karioki/karioki/queens"
)

// maxDrawnN is the largest board that is drawn as text. It fills 125 columns.
const maxDrawnN = 60

// drawQueens draws a board with more queens on it: the board's own in bold, the
// flagged ones in red. Every line ends in a newline. A board that is too large
// is not drawn.
func (a *app) drawQueens(board queens.Board, more queens.Placement, flagged ...queens.Square) string {
	n := board.N()
	if n == 0 || n > maxDrawnN {
		return ""
	}
	given := board.Queens()
	margin := len(strconv.Itoa(n))
	var text strings.Builder
	if n >= 10 {
		fmt.Fprintf(&text, "%*s", margin+1+2*9, "")
		for col := 10; col <= n; col++ {
			fmt.Fprintf(&text, " %d", col/10)
		}
		text.WriteByte('\n')
	}
	fmt.Fprintf(&text, "%*s", margin+1, "")
	for col := range n {
		fmt.Fprintf(&text, " %d", (col+1)%10)
	}
	for row := range n {
		fmt.Fprintf(&text, "\n%*d ", margin, row+1)
		for col := range n {
			mark := "·"
			switch s := (queens.Square{Row: row, Col: col}); {
			case slices.Contains(flagged, s):
				mark = a.paint(red, "Q")
			case slices.Contains(given, s):
				mark = a.paint(bold, "Q")
			case row < len(more) && int(more[row]) == col:
				mark = a.paint(cyan, "Q")
			case board.Blocked(s):
				mark = "x"
			}
			text.WriteString(" " + mark)
		}
	}
	return text.String() + "\n"
}
