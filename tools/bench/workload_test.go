package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/karioki/karioki/sudoku"
)

func TestAWrongSolutionIsRefused(t *testing.T) {
	start := func() (w *workload, solutions []string) {
		w, err := settings{puzzles: 7, seed: 1}.newWorkload("solve", filepath.Join("..", "..", "examples", "puzzles.txt"), t.TempDir())
		if err != nil {
			t.Fatal(err)
		}
		text, _ := os.ReadFile(w.argument)
		for line := range strings.FieldsSeq(string(text)) {
			puzzle, _ := sudoku.Parse(line)
			result, _ := sudoku.Solve(t.Context(), puzzle)
			solutions = append(solutions, result.Solution.String())
		}
		return w, solutions
	}
	check := func(w *workload, solutions []string) error {
		return w.check(contender{ours: true}, []byte(strings.Join(solutions, "\n")+"\n"))
	}
	w, right := start()
	swapped := append([]string{right[1], right[0]}, right[2:]...)
	if err := check(w, right); err != nil {
		t.Errorf("right answers: %v", err)
	}
	if _, _, err := w.time(contender{ours: true, inMemory: true}); err != nil {
		t.Errorf("one a call: %v", err)
	}
	if check(w, swapped) == nil {
		t.Error("a later contender's wrong answers pass")
	}
	for _, wrong := range [][]string{swapped, right[:6], nil} {
		if w, _ := start(); check(w, wrong) == nil {
			t.Errorf("the first contender's %q pass", wrong)
		}
	}
}

func TestQueensCountsMustAgree(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip(err)
	}
	w, _ := settings{}.newWorkload("queens", "8", t.TempDir())
	if _, _, err := w.time(contender{command: "echo 92 for {}"}); err != nil {
		t.Fatal(err)
	}
	for command, agrees := range map[string]bool{"echo 92": true, "echo 93": false, "true": false, "echo 92; false": false} {
		if _, _, err := w.time(contender{command: command}); (err == nil) != agrees {
			t.Errorf("%s: %v", command, err)
		}
	}
}
