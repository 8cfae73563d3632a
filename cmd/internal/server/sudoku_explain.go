package server

import (
	"cmp"
	"context"

	"github.com/karioki/karioki/sudoku"
	"github.com/karioki/karioki/sudoku/logic"
)

type explainRequest struct {
	puzzleField
	languageField
	Method   string `json:"method"`
	MaxNodes *int64 `json:"max_nodes"`
	MaxSteps *int   `json:"max_steps"`
	Fold     bool   `json:"fold"`
	Frames   bool   `json:"frames"`
}

type explainAnswer struct {
	Status logic.Outcome `json:"status"`
	Puzzle string        `json:"puzzle"` // hides the Explanation's, which has only the cells
	Cells  string        `json:"position"`
	logic.Explanation
	Candidates []string `json:"candidates,omitempty"` // where a method is stuck
	Frames     []frame  `json:"frames,omitempty"`
}

func (r *explainRequest) job(*server) (job, error) {
	record, readErr := r.read()
	language, languageErr := r.language()
	method, methodErr := parseChoice("method", r.Method, logic.ParseMethod)
	nodes, nodesErr := within("max_nodes", r.MaxNodes, maxNodes, 1, maxNodes)
	steps, stepsErr := within("max_steps", r.MaxSteps, maxSteps, 1, maxSteps)
	options := logic.ExplainOptions{Method: method, Language: language, MaxNodes: nodes, MaxSteps: steps, FoldSingles: r.Fold}
	c := unknown
	if method == logic.ByBacktracking || method == logic.ByBruteForce {
		c = long // thousands of steps, whose encoding no deadline cuts short
	}
	return reasoning(c, func(ctx context.Context) (any, error) {
		x, err := logic.Explain(ctx, record.Puzzle, options)
		answer := explainAnswer{Status: x.Outcome, Puzzle: wholeLine(record.Puzzle), Cells: x.Position.String(), Explanation: x}
		if x.Outcome == logic.Stuck {
			answer.Candidates = candidatesOf(x.Position)
		}
		if err == nil && r.Frames {
			answer.Frames, err = framesOf(ctx, &x)
		}
		return answer, err
	}), cmp.Or(readErr, languageErr, methodErr, nodesErr, stepsErr)
}

// A frame lists the cells in which a position differs from the one before it.
type frame []frameCell

type frameCell struct {
	logic.Cell
	Digit      int    `json:"digit,omitempty"`
	Candidates string `json:"candidates,omitempty"`
}

// framesOf returns the position before each step and then the final one, so that
// a client can show any of them without knowing the rules.
func framesOf(ctx context.Context, x *logic.Explanation) ([]frame, error) {
	size := x.Puzzle.Shape().Size()
	keepsCandidates := x.Method != logic.ByBacktracking && x.Method != logic.ByBruteForce
	digits, candidates := make([]int, size*size), make([]sudoku.Digits, size*size)
	var frames []frame
	add := func(position sudoku.Grid) {
		changes := frame{}
		for cell := range digits {
			digit, left := position.At(cell), sudoku.Digits(0)
			if digit == 0 && keepsCandidates {
				left = position.Marks(cell)
			}
			if digit != digits[cell] || left != candidates[cell] {
				digits[cell], candidates[cell] = digit, left
				changes = append(changes, frameCell{logic.Cell{Row: cell/size + 1, Col: cell%size + 1}, digit, left.String()})
			}
		}
		frames = append(frames, changes)
	}
	for _, position := range x.Replay() {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		add(position)
	}
	add(x.Position)
	return frames, nil
}
