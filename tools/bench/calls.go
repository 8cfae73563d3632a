package main

import (
	"context"
	"time"

	"github.com/karioki/karioki/sudoku"
)

// solveOneByOne times the library calls alone, and returns what the command would print.
func solveOneByOne(puzzles []string) (elapsed time.Duration, output []byte, err error) {
	grids := make([]sudoku.Grid, len(puzzles))
	for i, line := range puzzles {
		if grids[i], err = sudoku.Parse(line); err != nil {
			return 0, nil, err
		}
	}
	started := time.Now()
	for i := range grids {
		result, err := sudoku.Solve(context.Background(), grids[i])
		if err != nil {
			return 0, nil, err
		}
		grids[i] = result.Solution
	}
	elapsed = time.Since(started)
	for _, solution := range grids {
		output = append(append(output, solution.String()...), '\n')
	}
	return elapsed, output, nil
}
