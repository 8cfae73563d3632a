package general

// The search is conflict-driven clause learning. It lists solutions in bounded
// memory, as in Gebser, Kaufmann, Neumann and Schaub, "Conflict-Driven Answer
// Set Enumeration": once everything under a guess has been seen, the guess's
// opposite is assumed one level down. That level is the floor. Backjumps and
// restarts stop there, so no solution is found twice.

import (
	"context"
	"math"
	"math/bits"

	"github.com/karioki/karioki/internal/poll"
)

const (
	conflictsPerRestart = 100 // times the Luby sequence
	stepsPerPoll        = 256
)

// A verdict is what the search's caller makes of a position.
type verdict uint8

const (
	unsettled verdict = iota // guess on
	settled                  // all solutions below it are accounted for
	stop
)

func settledIf(goOn bool) verdict {
	if goOn {
		return settled
	}
	return stop
}

// search shows judge each position before a guess, with the number of choices
// still open. At 0 it is a solution, which judge may not leave unsettled.
func (s *solver) search(ctx context.Context, order Order, effort *int, judge func(openChoices int) verdict) error {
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
			case unsettled:
				s.levels = append(s.levels, level{len(s.trail), s.openChoices})
				s.assign(guess, guessed)
				continue
			case stop:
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
		s.assign(exhausted.not(), guessed)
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

// A brancher picks guesses. A candidate's activity rises with each conflict that
// it takes part in. Guessing on segments too, or repeating a cell's last digit,
// met no fewer conflicts on 16×16, 25×25 and pencil-mark puzzles.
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
	if b.bump += b.bump >> 4; b.bump < 1<<40 {
		return
	}
	b.bump >>= 20
	for i := range b.activity {
		b.activity[i] >>= 20
	}
}

// choose updates openChoices and, if any is open, returns the next guess. The
// fastest has the most activity for the square of its cell's candidates.
func (s *solver) choose(order Order) literal {
	guess, bestScore, bestCost := literal(math.MaxInt32), uint64(0), uint64(1)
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
			guess = min(guess, first+2*literal(bits.TrailingZeros32(rest)))
			continue
		}
		cost := uint64(bits.OnesCount32(rest) * bits.OnesCount32(rest))
		for ; rest != 0; rest &= rest - 1 {
			l := first + 2*literal(bits.TrailingZeros32(rest))
			if score := s.activity[l.variable()] + 1; score*bestCost > bestScore*cost {
				guess, bestScore, bestCost = l, score, cost
			}
		}
	}
	return guess
}
