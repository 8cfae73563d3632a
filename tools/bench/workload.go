package main

import (
	"bytes"
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"github.com/karioki/karioki/internal/testkit/isomorph"
	"github.com/karioki/karioki/sudoku"
)

// A workload is one input that every contender gets.
type workload struct {
	title    string
	argument string // stands for {}
	puzzles  []string
	output   string // the file that takes standard output
	unit     string
	scale    float64 // from seconds to the unit

	// check refuses a wrong answer, however fast it came.
	check func(c contender, output []byte) error
}

func (s settings) newWorkload(job, input, folder string) (*workload, error) {
	w := &workload{output: filepath.Join(folder, "output")}
	if job == "queens" {
		w.title, w.argument, w.unit, w.scale = "N="+input, input, "s", 1
		w.check = agreeing(func(output []byte) []byte {
			count, _, _ := bytes.Cut(bytes.TrimSpace(output), []byte(" "))
			return count
		})
		return w, nil
	}
	puzzles, err := drawIsomorphs(input, s.puzzles, s.seed)
	if err != nil {
		return nil, err
	}
	w.title, w.argument, w.puzzles = filepath.Base(input), filepath.Join(folder, "puzzles.txt"), puzzles
	w.unit, w.scale = "µs a puzzle", 1e6/float64(len(puzzles))
	agree := agreeing(func(output []byte) []byte { return output })
	verified := job != "solve"
	w.check = func(c contender, output []byte) error {
		if !c.ours { // peers have formats of their own
			return nil
		}
		if !verified {
			verified = true
			return cmp.Or(agree(c, output), verifySolutions(puzzles, output))
		}
		return agree(c, output)
	}
	return w, os.WriteFile(w.argument, []byte(strings.Join(puzzles, "\n")+"\n"), 0o666)
}

// drawIsomorphs goes round the file's puzzles in a random order.
func drawIsomorphs(path string, n int, seed uint64) ([]string, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var lines []string
	for line := range strings.Lines(string(text)) {
		if len(line) >= 81 && line[0] != '#' {
			lines = append(lines, line)
		}
	}
	if len(lines) == 0 {
		return nil, fmt.Errorf("%s: no line starts with a 9x9 puzzle", path)
	}
	random := rand.New(rand.NewPCG(seed, 0))
	order, puzzles := random.Perm(len(lines)), make([]string, n)
	for i := range puzzles {
		puzzles[i] = isomorph.Random(random, lines[order[i%len(lines)]])
	}
	return puzzles, nil
}

// agreeing returns a check that every output has the same answer as the first.
func agreeing(answerIn func(output []byte) []byte) func(contender, []byte) error {
	var first []byte
	return func(_ contender, output []byte) error {
		answer := answerIn(output)
		if first == nil {
			first = answer
		}
		if len(answer) == 0 || !bytes.Equal(answer, first) {
			return fmt.Errorf("answered %.40q, and the first contender %.40q", answer, first)
		}
		return nil
	}
}

func verifySolutions(puzzles []string, output []byte) error {
	solutions := strings.Fields(string(output))
	if len(solutions) != len(puzzles) {
		return fmt.Errorf("%d answers to %d puzzles", len(solutions), len(puzzles))
	}
	for i, line := range solutions {
		puzzle, err := sudoku.Parse(puzzles[i])
		solution, solutionErr := sudoku.Parse(line)
		if err := cmp.Or(err, solutionErr, sudoku.Verify(puzzle, solution)); err != nil {
			return fmt.Errorf("%s answered with %s: %w", puzzles[i], line, err)
		}
	}
	return nil
}
