package page_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// The puzzles were made by "karioki sudoku generate".
const (
	easyPuzzle    = "7..69..3.9....3.87.....12.9...3....8.7..5..6.8....9...2.79.....45.2....1.8..15..4"
	easySolution  = "748692135921543687365871249596327418172458963834169572217934856453286791689715324"
	chainPuzzle   = "........93.14.......2..73.6.....46.7..61289..9.57.....1.92..7.......58.35........"
	chainSolution = "654382179371469528892517346218954637736128954945736281189243765427695813563871492"
	smallPuzzle   = "1......2.3....4."
)

var (
	clashingPuzzle  = "77" + easyPuzzle[2:]
	hopelessPuzzle  = "71" + easyPuzzle[2:]
	ambiguousPuzzle = strings.Repeat(".", 18) + easyPuzzle[18:]
)

func (p page) openPuzzle(puzzle string) {
	p.Helper()
	p.open("#sudoku?p=" + puzzle)
	p.expect(boardDigits, puzzle)
}

func pasteAndPlay(p page) {
	p.open("")
	p.expectText("#puzzle-title", "Easy")
	p.paste("From the paper\n1 . | . .\n. . | . 2\n----+----\n. 3 | . .\n. . | 4 .\n")
	p.expect(boardDigits, smallPuzzle)

	p.click(cell(1, 2))
	p.press("1")
	p.expectLabel(1, 2, "1, clashes")
	p.expectLabel(1, 1, "given 1, clashes")
	p.press("z", chromedp.ModifierCtrl)
	p.expectLabel(1, 2, "empty")
	p.press(kb.ArrowRight + " 23 " + kb.ArrowLeft)
	p.expectLabel(1, 3, "empty, notes 2 3")
	p.click("#play-keypad > :nth-child(2)")
	p.expectLabel(1, 3, "empty, notes 3")
	p.click("#undo")
	p.expectLabel(1, 3, "empty, notes 2 3")
	p.press("y", chromedp.ModifierCtrl)
	p.expectLabel(1, 2, "2")

	p.click(cell(1, 1))
	for _, row := range []string{"4234", "3412", "4321", "2143"} { // the first key must not change a given
		p.press(strings.Join(strings.Split(row, ""), kb.ArrowRight) + kb.ArrowRight + kb.ArrowDown)
	}
	p.expect(boardDigits, "1.34341243212143") // a digit typed again is taken out
	p.press(kb.ArrowRight + "2")
	p.expectText("#won", "without a hint")
}

func reloadLosesNothing(p page) {
	p.openPuzzle(easyPuzzle)
	p.click(cell(1, 2))
	p.press("4" + kb.ArrowRight + " 58 " + kb.ArrowDown + "1")
	p.click("#undo")
	played := "74" + easyPuzzle[2:]

	p.do(chromedp.Reload())
	p.expect(boardDigits, played)
	p.expectLabel(1, 3, "empty, notes 5 8")
	p.click("#redo")
	p.expectLabel(2, 3, "1")
	p.click("#undo")

	p.click("#share")
	p.expectText("#toast", "Link copied")
	link := p.eval("navigator.clipboard.readText()")
	p.openPuzzle(smallPuzzle)
	p.paste(link)
	p.expect(boardDigits, played)
	p.eval("history.back()")
	p.expect(boardDigits, smallPuzzle)
	p.open("")
	p.expect(boardDigits, smallPuzzle)
	p.click("#new")
	p.click("#recent-list > button")
	p.expect(boardDigits, played)
}

// The fixture stands for what users have stored. It must never change.
func savedGamesOpenWhole(p page) {
	saved, err := os.ReadFile("testdata/saved-game-v1.json")
	p.must(saved, err)
	key := `localStorage["karioki.game.` + smallPuzzle + `"]`
	reopenWith := func(record string) {
		p.open("#queens")
		p.eval(fmt.Sprintf("%s = %q", key, record))
		p.open("#sudoku?p=" + smallPuzzle)
	}
	reopenWith(string(saved))
	p.expect(boardDigits, "12.....2.3....4.")
	p.expectLabel(1, 3, "empty, notes 3 4")
	p.expect(`document.querySelector("#clock").textContent >= "12:34"`, "true")
	p.click("#redo")
	p.expectLabel(2, 1, "3")
	p.press("zzzz", chromedp.ModifierCtrl)
	p.expect(boardDigits, smallPuzzle)
	p.expectLabel(1, 3, "empty")
	p.expect("JSON.parse("+key+").hints", "2")

	reopenWith(strings.Replace(string(saved), `"notes": [`, `"notes": [7, `, 1))
	p.expectText("#toast", "damaged")

	const later = `{"version":2}`
	reopenWith(later)
	p.expectText("#toast", "newer karioki")
	p.press("2")
	p.expectText("#toast", "cannot be saved")
	p.expect(key, later)
}

func hintsComeInStages(p page) {
	p.openPuzzle(easyPuzzle)
	p.click(cell(1, 2))
	p.press("1?")
	p.expectText("#hint-text", "mistake")
	p.press(kb.Delete)

	stage := func(n int) {
		p.Helper()
		p.expectSome(fmt.Sprintf("#hint-card:not([hidden]) [data-stage='%d']", n))
	}
	p.click("#hint")
	stage(1)
	p.expectCount("#sudoku-board .house", 1)
	p.click("#hint-more")
	p.expectText("#hint-text", "single")
	p.click("#hint-more")
	stage(3)
	p.expect(boardDigits, easyPuzzle)
	p.click("#hint-more")
	p.expectCount("#sudoku-board .placed", 1)
	p.click("#hint-more")
	p.expectCount("#sudoku-board .placed", 0)
	p.expect(fmt.Sprintf(`[...%s].filter((digit, i) => digit !== %q[i]).length`, boardDigits, easySolution), fmt.Sprint(strings.Count(easyPuzzle, ".")-1))

	// Follow the hints of a hard puzzle until one is a chain.
	p.openPuzzle(chainPuzzle)
	for {
		for n := range 4 {
			p.press("?")
			stage(n + 1)
		}
		if p.eval(`document.querySelector("#sudoku-board .arrow")`) != "null" {
			break
		}
		p.press("?") // makes the move
	}
	p.expectSome("#sudoku-board .arrow.strong")
	p.expectSome("#sudoku-board .pattern")
	p.expectSome("#sudoku-board .note.gone")
	p.expectText("#hint-legend", "removed")
}

func stepThroughSolutions(p page) {
	p.openPuzzle(chainPuzzle)
	p.click("#tab-play")
	p.press(kb.ArrowRight)
	p.expectText("#rating", "7.1Extreme")
	p.expectCount("#methods tbody tr", 6)
	p.expectSome("#outline button")
	p.press("...,")
	p.expectText("#learn .counter", "2 / ")
	second := p.eval(`document.querySelector("#step-text").textContent`)
	p.do(chromedp.Reload())
	p.expectText("#step-text", second)

	for method, outcome := range map[string]string{"logic": "Solved", "guess": "Solved", "backtrack": "Solved", "singles": "Stuck", "brute-force": "9^54"} {
		p.choose("#method", method)
		p.expectSome("#learn [name=last][aria-disabled=false]")
		p.click("#learn [name=last]")
		p.expectText("#step-text", outcome)
		if outcome == "Solved" {
			p.expect(boardDigits, chainSolution)
		}
		p.click("#learn [name=first]")
		p.expect(boardDigits, chainPuzzle)
	}

	p.click("#methods [data-method=guess] button")
	p.expectText("#outline", "wrong")
	p.click("#outline .tree > :last-child > button")
	p.expectCount("#sudoku-board .level-1", 1)
	p.click("#learn [name=next]")
	p.expectCount("#sudoku-board .level-1[aria-label*='level 1']", 2)
}

func typeAndDiagnose(p page) {
	p.openPuzzle(smallPuzzle)
	p.click("#tab-edit")
	p.choose("#edit-size", "9")
	p.expect(boardDigits, strings.Repeat(".", 81))
	p.click(cell(1, 1))
	p.press(hopelessPuzzle)
	p.expectText("#diagnosis[aria-busy=false]", "No solution")
	p.expectLabel(1, 2, "given 1, likely typo")
	p.expectSome("#tab-play[aria-disabled=true]")
	p.do(chromedp.Reload())
	p.click("#diagnosis .buttons > button")
	p.expectText("#diagnosis", "Exactly one solution")
	p.click("#diagnosis .primary")
	p.expectText("#clock", "0:")

	p.paste(clashingPuzzle)
	p.expectText("#diagnosis", "Givens clash")
	p.expectLabel(1, 1, "given 7, clashes, conflict")
	p.paste(ambiguousPuzzle)
	p.expectText("#diagnosis", "solutions")
	p.expectSome("#sudoku-board .differs > .note")
	p.click("#diagnosis .buttons > button")
	p.expectText("#diagnosis", "Exactly one solution")

	p.open("#sudoku?p=123")
	p.expectText("#sudoku-status", "The link holds no puzzle")
}

func openFiles(p page) {
	path := filepath.Join(p.TempDir(), "puzzles.txt")
	utf16 := []byte{0xff, 0xfe}
	for _, character := range []byte(easyPuzzle + "\r\n" + easyPuzzle[1:] + "\r\n" + chainPuzzle + "\r\n") {
		utf16 = append(utf16, character, 0)
	}
	p.must(nil, os.WriteFile(path, utf16, 0o600))
	p.openPuzzle(smallPuzzle)
	p.click("#open")
	p.do(chromedp.SetUploadFiles(chromedp.CSS("#open-file"), []string{path}))
	p.expectText("#open-faults", "Line 2: 80 cells, expected 81")
	p.click("#open-list > :nth-child(2)")
	p.expect(boardDigits, chainPuzzle)

	p.paste(`{"puzzle":"` + smallPuzzle + `","entries":".2.............."}`)
	p.expectLabel(1, 2, "2")

	p.paste(smallPuzzle + " variant=<b>x</b>")
	p.expectText("#open-faults", "<b>x</b>")
	p.expectCount("#open-faults b", 0)
}

func orderAndPrint(p page) {
	p.openPuzzle(smallPuzzle)
	p.click("#new")
	p.choose("#new-dialog [name=technique]", "x-wing")
	p.click("#new-daily")
	p.expectCount("#sudoku-board [role=row]", 9)
	p.click("#tab-learn")
	p.expectText("#outline", "X-wing")

	p.click("#new")
	p.choose("#new-dialog [name=technique]", "")
	p.choose("#new-dialog [name=size]", "6")
	p.choose("#new-dialog [name=variant]", "jigsaw")
	p.click("#new-random")
	p.expectText("#puzzle-facts", "6×6 Jigsaw")
	p.do(chromedp.Reload())
	p.expectText("#puzzle-facts", "6×6 Jigsaw")

	folder := p.TempDir()
	p.must(chromedp.CallBrowser(p.tab, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder}))
	p.click("#tab-print")
	p.click("#download")
	var pdf []byte
	for end := time.Now().Add(patience); len(pdf) == 0 && time.Now().Before(end); time.Sleep(20 * time.Millisecond) {
		pdf, _ = os.ReadFile(filepath.Join(folder, "sudoku.pdf"))
	}
	// Twelve puzzles take three pages, and the answers at least one more.
	if pages := bytes.Count(pdf, []byte("/Type /Page\n")); !bytes.HasPrefix(pdf, []byte("%PDF-")) || pages < 4 {
		p.Errorf("downloaded %d bytes with %d pages", len(pdf), pages)
	}
}

func playByTouch(p page) {
	p.do(chromedp.EmulateViewport(360, 740, chromedp.EmulateMobile, chromedp.EmulateTouch))
	p.openPuzzle(easyPuzzle)
	for _, selector := range []string{cell(1, 3), "#play-keypad > :nth-child(8)", cell(1, 2), "#pencil", "#play-keypad > :nth-child(4)"} {
		p.do(chromedp.Tap(chromedp.CSS(selector)))
	}
	p.expectLabel(1, 3, "8")
	p.expectLabel(1, 2, "empty, notes 4")
	p.do(chromedp.Tap(chromedp.CSS("#fill-notes")))
	p.expectLabel(1, 6, "empty, notes 2 4")
	p.expect("document.documentElement.scrollWidth", "360")
}

func speakEachLanguage(p page) {
	const unnamed = `[...document.querySelectorAll("button, select, input, textarea")].filter(control => control.checkVisibility() &&
		!control.ariaLabel && !control.labels.length && !(control.matches("button") && control.textContent)).length`
	p.open("#sudoku?tab=learn&step=1&p=" + easyPuzzle)
	for _, e := range []struct{ code, tab, step, place string }{
		{"ja", "解説", "シングル", "1行1列"},
		{"ko", "해설", "싱글", "1행 1열"},
	} {
		p.choose("#language", e.code)
		p.expectText("#tab-learn", e.tab)
		p.expectText("#step-text", e.step)
		p.expectSome(cell(1, 1) + "[aria-label^='" + e.place + "']")
	}
	p.do(chromedp.Reload())
	p.expect("document.documentElement.lang", "ko")
	p.expectText("#step-text", "싱글")
	for _, control := range []string{"#tab-play", "#tab-learn", "#tab-edit", "#tab-print", "#go-queens", "#tab-search", "#tab-gallery", "#help"} {
		p.click(control)
		p.expect(unnamed, "0")
	}
}
