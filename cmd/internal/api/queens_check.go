package api

import (
	"errors"

	"github.com/karioki/karioki/queens"
)

// A QueensCheckRequest asks to check a placement.
type QueensCheckRequest struct {
	Placement queens.Placement
	Board     queens.Board // that it must fit, unless that is the zero Board
	Wording
}

// A QueensCheckAnswer is the verdict, with two queens that attack each other if there are any.
type QueensCheckAnswer struct {
	N      int    `json:"n,omitempty"`
	Status string `json:"status" enum:"valid,attack,invalid"`
	First  string `json:"first,omitempty"`
	Second string `json:"second,omitempty"`
	Cause  string `json:"cause,omitempty"`
}

// Fault returns what is wrong with the placement, or nil.
func (r *QueensCheckRequest) Fault() error {
	if r.Board.N() == 0 {
		return queens.Check(r.Placement)
	}
	return r.Board.Check(r.Placement)
}

// Answer words a fault: the placement's, or one that a reader has found in its text.
func (r *QueensCheckRequest) Answer(fault error) QueensCheckAnswer {
	answer := QueensCheckAnswer{N: len(r.Placement), Status: "valid"}
	if fault != nil {
		answer.Status, answer.Cause = "invalid", r.Say(fault)
	}
	if attack, ok := errors.AsType[*queens.AttackError](fault); ok {
		answer.Status, answer.First, answer.Second = "attack", attack.First.String(), attack.Second.String()
	}
	return answer
}
