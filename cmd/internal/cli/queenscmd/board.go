package queenscmd

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/karioki/karioki/cmd/internal/cli/command"
	"github.com/karioki/karioki/queens"
)

// maxDrawnN is the largest board that is drawn as text. It fills 125 columns.
const maxDrawnN = 60

// drawBoard draws a board with more queens on it: the board's own in command.Bold, the
// flagged ones in red. Every line ends in a newline. A board that is too large
// is not drawn.
func drawBoard(a *command.App, board queens.Board, more queens.Placement, flagged ...queens.Square) string {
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
			symbol := "·"
			switch s := (queens.Square{Row: row, Col: col}); {
			case slices.Contains(flagged, s):
				symbol = a.Paint(command.Red, "Q")
			case slices.Contains(given, s):
				symbol = a.Paint(command.Bold, "Q")
			case row < len(more) && int(more[row]) == col:
				symbol = a.Paint(command.Cyan, "Q")
			case board.Blocked(s):
				symbol = "x"
			}
			text.WriteString(" " + symbol)
		}
	}
	return text.String() + "\n"
}
