package cli

import (
	"strings"
	"unicode/utf8"

	"github.com/karioki/karioki/sudoku"
)

// A style is the argument of an ANSI colour code.
type style string

const (
	plainStyle style = ""
	bold       style = "1"
	red        style = "31"
	green      style = "32"
	yellow     style = "33"
	cyan       style = "36"
)

// paint returns text in that style, if standard output takes colour.
func (a *app) paint(s style, text string) string {
	if !a.colour || s == plainStyle {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}

// drawSolution draws solution with the puzzle's givens in bold.
func (a *app) drawSolution(puzzle, solution sudoku.Grid) string {
	line := solution.String()
	return a.drawBoard(puzzle.Shape(), func(cell int) (string, style) {
		if puzzle.At(cell) != 0 {
			return line[cell : cell+1], bold
		}
		return line[cell : cell+1], cyan
	})
}

// drawBoard draws a board with walls round its boxes or regions. Each column
// is as wide as its widest text. Every line ends in a newline.
func (a *app) drawBoard(shape *sudoku.Shape, content func(cell int) (string, style)) string {
	size := shape.Size()
	texts, widths := make([]string, shape.Cells()), make([]int, shape.Cells())
	columnWidths := make([]int, size)
	for cell := range texts {
		text, s := content(cell)
		texts[cell], widths[cell] = a.paint(s, text), utf8.RuneCountInString(text)
		columnWidths[cell%size] = max(columnWidths[cell%size], widths[cell])
	}
	w := walls{shape}
	var board strings.Builder
	// drawLine writes what lies between two columns, then what lies in the next.
	drawLine := func(between func(column int) string, within func(column int) string) {
		var line strings.Builder
		for column := range size + 1 {
			line.WriteString(between(column))
			if column < size {
				line.WriteString(within(column))
			}
		}
		board.WriteString(line.String() + "\n")
	}
	for row := range size + 1 {
		if w.anyAbove(row) {
			drawLine(func(column int) string { return w.junction(row, column) },
				func(column int) string { return strings.Repeat(w.dash(row, column), columnWidths[column]) })
		}
		if row < size {
			drawLine(func(column int) string { return w.bar(row, column) }, func(column int) string {
				cell := row*size + column
				return texts[cell] + strings.Repeat(" ", columnWidths[column]-widths[cell])
			})
		}
	}
	return board.String()
}

// walls says where lines run. Rows and columns may lie off the board.
type walls struct{ shape *sudoku.Shape }

func (w walls) region(row, column int) int {
	if size := w.shape.Size(); 0 <= min(row, column) && max(row, column) < size {
		return w.shape.Region(row*size + column)
	}
	return -1
}

func (w walls) above(row, column int) bool  { return w.region(row-1, column) != w.region(row, column) }
func (w walls) leftOf(row, column int) bool { return w.region(row, column-1) != w.region(row, column) }

// A jigsaw leaves room for a wall everywhere, which keeps its cells evenly spaced.
func (w walls) anyAbove(row int) bool {
	boxRows, _ := w.shape.Box()
	return boxRows == 0 || row%boxRows == 0
}

func (w walls) anyLeftOf(column int) bool {
	_, boxColumns := w.shape.Box()
	return boxColumns == 0 || column%boxColumns == 0
}

func (w walls) dash(row, column int) string {
	if w.above(row, column) {
		return "─"
	}
	return " "
}

func (w walls) bar(row, column int) string {
	if !w.anyLeftOf(column) {
		return " "
	}
	if w.leftOf(row, column) {
		return w.pad(column, " ", "│", " ")
	}
	return "   "
}

func (w walls) junction(row, column int) string {
	if !w.anyLeftOf(column) {
		return w.dash(row, column)
	}
	arms := 0
	for bit, present := range []bool{w.leftOf(row-1, column), w.above(row, column), w.leftOf(row, column), w.above(row, column-1)} {
		if present {
			arms |= 1 << bit // up, right, down, left
		}
	}
	return w.pad(column, w.dash(row, column-1), string([]rune(" ╵╶└╷│┌├╴┘─┴┐┤┬┼")[arms]), w.dash(row, column))
}

// pad joins the three, leaving out what would stick out of the board.
func (w walls) pad(column int, left, middle, right string) string {
	switch column {
	case 0:
		return middle + right
	case w.shape.Size():
		return left + middle
	}
	return left + middle + right
}
