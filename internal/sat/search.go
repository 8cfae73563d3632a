package sat

// The search is conflict-driven clause learning. It lists solutions in bounded
// memory, as in Gebser, Kaufmann, Neumann and Schaub, "Conflict-Driven Answer
// Set Enumeration": once everything under a guess has been seen, the guess's
// opposite is assumed one level down. That level is the floor. Backjumps and
// restarts stop there, so no solution is found twice.

import (
	"context"
	"errors"
	"math"
	"math/bits"

	"github.com/karioki/karioki/internal/poll"
)

const (
	conflictsPerRestart = 100 // times the Luby sequence
	stepsPerPoll        = 256
)

// ErrEffort reports that a search used up its effort.
var ErrEffort = errors.New("the search is too hard")

// An Order is the sequence in which a search finds solutions.
type Order uint8

const (
	// Fastest is whatever order suits the search.
	Fastest Order = iota
	// Ascending is dictionary order of the choices. It fixes the order of
	// guesses, which can cost far more on a large problem.
	Ascending
)

// A Verdict is what the search's caller makes of a position.
type Verdict uint8

const (
	Unsettled Verdict = iota // guess on
	Settled                  // all solutions below it are accounted for
	Stop                     // end the search
)

// SettledIf returns [Settled] to go on, and otherwise [Stop].
func SettledIf(goOn bool) Verdict {
	if goOn {
		return Settled
	}
	return Stop
}

// Search shows judge each position before a guess, with the number of choices
// still open. At 0 it is a solution, which judge may not leave [Unsettled]. A
// problem can be searched once.
//
// Effort, unless nil, holds the dead ends that the search may still meet. It
// takes what it uses, and returns [ErrEffort] if that is not enough.
func (s *Solver) Search(ctx context.Context, order Order, effort *int, judge func(openChoices int) Verdict) error {
	if !s.start() {
		return ctx.Err()
	}
	floor, restarts, untilRestart := 0, 0, conflictsPerRestart
	for step := 0; ; step++ {
		if step%stepsPerPoll == 0 && poll.Err(ctx) != nil {
			return ctx.Err()
		}
		if s.propagate() {
			if untilRestart <= 0 {
				restarts++
				untilRestart = conflictsPerRestart * luby(restarts)
				s.backtrack(floor)
				s.forgetIfDue()
				continue
			}
			guess := s.choose(order)
			switch judge(s.openChoices) {
			case Unsettled:
				s.levels = append(s.levels, level{len(s.trail), s.openChoices})
				s.assign(guess, guessed)
				continue
			case Stop:
				return nil
			}
		} else if len(s.levels) > floor {
			if effort != nil {
				if *effort <= 0 {
					return ErrEffort
				}
				*effort--
			}
			untilRestart--
			s.learn(floor)
			continue
		}
		if len(s.levels) == 0 {
			return nil
		}
		floor = len(s.levels) - 1
		exhausted := s.trail[s.levels[floor].trail]
		s.backtrack(floor)
		s.assign(exhausted.Not(), guessed)
	}
}

// luby returns term i, from 0, of 1 1 2 1 1 2 4 1 1 2 1 1 2 4 8 ….
func luby(i int) int {
	n := uint(i + 1)
	for n&(n+1) != 0 {
		n -= 1<<(bits.Len(n)-1) - 1
	}
	return int(n+1) / 2
}

// A brancher picks guesses. A variable's activity rises with each conflict that
// it takes part in. Guessing outside the choices too, or repeating a choice's last
// value, met no fewer conflicts on 16×16, 25×25 and pencil-mark Sudoku.
type brancher struct {
	choices     []int32 // groups; all that are still open lie in the first openChoices
	openChoices int
	activity    []uint64 // by variable
	bump        uint64   // grows, so that old conflicts fade
}

func (b *brancher) start(variables int) {
	b.openChoices, b.bump = len(b.choices), 1<<10
	b.activity = zeroed(b.activity, variables)
}

func (b *brancher) fadeActivity() {
	b.bump += b.bump >> 4
	if b.bump < 1<<40 {
		return
	}
	b.bump >>= 20
	for i := range b.activity {
		b.activity[i] >>= 20
	}
}

// choose updates openChoices and, if any is open, returns the next guess. The
// fastest has the most activity for the square of its choice's live members.
func (s *Solver) choose(order Order) Literal {
	guess, bestScore, bestCost := Literal(math.MaxInt32), uint64(0), uint64(1)
	for i := 0; i < s.openChoices; {
		choice := s.choices[i]
		rest := s.alive[choice]
		if atMostOne(rest) {
			s.openChoices--
			s.choices[i], s.choices[s.openChoices] = s.choices[s.openChoices], choice
			continue
		}
		i++
		first := s.members[s.groupAt[choice]]
		if order == Ascending {
			guess = min(guess, first+2*Literal(bits.TrailingZeros32(rest)))
			continue
		}
		cost := uint64(bits.OnesCount32(rest) * bits.OnesCount32(rest))
		for ; rest != 0; rest &= rest - 1 {
			l := first + 2*Literal(bits.TrailingZeros32(rest))
			if score := s.activity[l.variable()] + 1; score*bestCost > bestScore*cost {
				guess, bestScore, bestCost = l, score, cost
			}
		}
	}
	return guess
}
