package render

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/karioki/karioki/internal/poll"
	"github.com/karioki/karioki/sudoku"
)

// A page, in points. Its margins suit home printers and a stapled binding.
const (
	pageMargin   = 50
	headBaseline = 56
	bodyTop      = 82
	bodyBottom   = 62 // from the foot of the page
	footBaseline = 36 // from the foot of the page
	gutter       = 22 // the least space between two boards
)

// pageGrids gives the rows and columns for each number of boards to a page.
var pageGrids = map[int][2]int{1: {1, 1}, 2: {2, 1}, 4: {2, 2}, 6: {3, 2}, 12: {4, 3}}

// An entry is a board with the words above it.
type entry struct {
	Puzzle
	number, level string
}

type pages struct {
	*pdfCanvas
	size      point
	title     string
	titleFont *Font
}

func (p *pages) textWidth() float64 { return p.size.x - 2*pageMargin }

func (p *pages) drawSection(ctx context.Context, name string, entries []entry, perPage int) error {
	rows, columns := pageGrids[perPage][0], pageGrids[perPage][1]
	body := box{pageMargin, bodyTop, p.textWidth(), p.size.y - bodyTop - bodyBottom}.grown(gutter / 2)
	for i, e := range entries {
		if err := poll.Err(ctx); err != nil {
			return err
		}
		if i%perPage == 0 {
			p.startPage(name)
		}
		if i == 0 {
			p.bookmark(name)
		}
		place := i % perPage
		p.drawEntry(e, body.part(place/columns, place%columns, rows, columns).grown(-gutter/2))
	}
	return nil
}

func (p *pages) startPage(section string) {
	p.addPage()
	heading := textStyle{p.titleFont, 17, black, alignLeft}
	p.text(point{pageMargin, headBaseline}, p.title, heading.fitted(p.title, p.textWidth()-60))
	p.text(point{p.size.x - pageMargin, headBaseline}, section, textStyle{regularFont(), 11, quietGrey, alignRight})
	p.rect(box{pageMargin, headBaseline + 9, p.textWidth(), 0.6}, black)
	number := strconv.Itoa(p.document.PageNo())
	p.text(point{p.size.x / 2, p.size.y - footBaseline}, number, textStyle{regularFont(), 10, quietGrey, alignCentre})
}

// drawEntry draws the largest board that fits in slot under its caption.
func (p *pages) drawEntry(e entry, slot box) {
	size := min(6.5+min(slot.width, slot.height)/45, 16)
	captionHeight := 1.3 * size
	side := min(slot.width, slot.height-captionHeight)
	// A little above the middle looks centred.
	board := box{slot.x + (slot.width-side)/2, slot.y + captionHeight + 0.4*(slot.height-captionHeight-side), side, side}
	baseline := board.y - 0.55*size
	p.text(point{board.x, baseline}, e.number, textStyle{boldFont(), size, black, alignLeft})
	if e.level != "" {
		style := textStyle{regularFont(), 0.85 * size, quietGrey, alignRight}
		p.text(point{board.x + side, baseline}, e.level, style.fitted(e.level, side-4*size))
	}
	e.draw(p, board)
}

func (p *pages) drawCover(entries []entry) {
	p.addPage()
	middle, y := p.size.x/2, 0.22*p.size.y
	heading := textStyle{p.titleFont, 40, black, alignCentre}
	heading.size = max(heading.fitted(p.title, 2*p.textWidth()).size, 18)
	lines := wrap(p.title, heading, p.textWidth())
	for i, line := range lines {
		p.text(point{middle, y - 1.2*heading.size*float64(len(lines)-1-i)}, line, heading.fitted(line, p.textWidth()))
	}
	p.rect(box{middle - 40, y + 26, 80, 1.5}, black)
	contents := describeContents(entries)
	p.text(point{middle, y + 58}, contents, textStyle{regularFont(), 16, quietGrey, alignCentre}.fitted(contents, p.textWidth()))

	const side = 270
	Puzzle{Grid: entries[0].Grid}.draw(p, box{middle - side/2, y + 120, side, side})
	for i, line := range describeRules(entries) {
		p.text(point{middle, y + 120 + side + 56 + 17*float64(i)}, line, textStyle{regularFont(), 11.5, quietGrey, alignCentre})
	}
}

// wrap breaks text at spaces into lines of at most that width, where it can.
func wrap(text string, style textStyle, width float64) (lines []string) {
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && style.size*style.font.width(lines[last]+" "+word) <= width {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

func describeContents(entries []entry) string {
	contents := fmt.Sprintf("%d puzzles", len(entries))
	if len(entries) == 1 {
		contents = "1 puzzle"
	}
	var levels []string
	for _, e := range entries {
		if e.level != "" && !slices.Contains(levels, e.level) && len(levels) < 6 {
			levels = append(levels, e.level)
		}
	}
	if len(levels) == 0 || len(levels) == 6 {
		return contents
	}
	return contents + "  ·  " + strings.Join(levels, ", ")
}

func describeRules(entries []entry) []string {
	some := func(has func(*sudoku.Shape) bool) bool {
		return slices.ContainsFunc(entries, func(e entry) bool { return has(e.Grid.Shape()) })
	}
	rules := []string{"Fill each grid so that every row, every column and every outlined area", "holds each digit exactly once."}
	if some((*sudoku.Shape).HasDiagonals) {
		rules = append(rules, "Each shaded diagonal holds each digit once too.")
	}
	if some(func(s *sudoku.Shape) bool { return s.Size() > 9 }) {
		rules = append(rules, "The letters A, B, C, … stand for the digits 10, 11, 12, …")
	}
	return rules
}
