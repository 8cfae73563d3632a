package general

// The solver's state, and unit propagation over it. A group keeps a bit for
// each member that is not false, so a true member visits only those that it
// must still falsify. Clauses use two watched literals.

import "math/bits"

// A literal is 2v for "variable v is true" and 2v+1 for "it is false".
type literal int32

func (l literal) not() literal  { return l ^ 1 }
func (l literal) variable() int { return int(l >> 1) }

const (
	unknown int8 = iota
	isTrue
	isFalse
)

// A reason is the constraint that forced a literal: a kind in the low two bits,
// and above them a literal, a group or a clause.
type reason int32

const (
	guessed reason = iota // or assumed, once its opposite is exhausted
	byRival               // this other member of a group is true
	byGroup               // every other member of this group is false
	byClause
)

func (kind reason) of(index int32) reason { return kind | reason(index)<<2 }
func (r reason) kind() reason             { return r & 3 }
func (r reason) index() int32             { return int32(r >> 2) }

// A seat is a literal's place in a group.
type seat struct {
	group int32
	bit   uint32
}

type watch struct {
	clause  int32
	blocker literal // if it is true, the clause need not be read
}

// A level begins with a guess.
type level struct{ trail, openChoices int }

type solver struct {
	variables int
	members   []literal // of all groups
	groupAt   []int32   // by group, and one more: where its members start
	alive     []uint32  // by group: the members not yet propagated as false
	seats     []seat
	seatsAt   []int32 // by literal, and one more: where its seats start

	clauses clauseStore
	watches [][]watch // by literal: the clauses to visit when it becomes false
	units   []literal // clauses of one literal, given before the search

	value      []int8 // by literal
	reasonOf   []reason
	levelOf    []int32
	trail      []literal
	propagated int // the length of the trail whose consequences are drawn
	levels     []level
	conflict   []literal // all false, though one must be true

	brancher
	analysis
}

func (s *solver) reset() {
	s.variables, s.propagated = 0, 0
	s.members, s.groupAt, s.alive = s.members[:0], append(s.groupAt[:0], 0), s.alive[:0]
	s.clauses, s.units = s.clauses[:0], s.units[:0]
	s.trail, s.levels = s.trail[:0], s.levels[:0]
	s.choices = s.choices[:0]
}

func (s *solver) addVariable() literal {
	s.variables++
	return literal(2*s.variables - 2)
}

// addChoice adds a group of n new variables, on which the search may guess, and
// returns the first. Choices come before all other groups and variables, and
// once they are made propagation must settle the rest.
func (s *solver) addChoice(n int) literal {
	choice, group := int32(len(s.choices)), make([]literal, 0, maxSize)
	for range n {
		group = append(group, s.addVariable())
	}
	s.choices = append(s.choices, choice)
	s.addGroup(group)
	return group[0]
}

// addGroup requires exactly one of up to 31 literals to be true.
func (s *solver) addGroup(group []literal) {
	s.members = append(s.members, group...)
	s.groupAt = append(s.groupAt, int32(len(s.members)))
	s.alive = append(s.alive, 1<<len(group)-1)
	if len(group) == 1 {
		s.units = append(s.units, group[0])
	}
}

// addClause requires at least one of the literals to be true.
func (s *solver) addClause(clause []literal) {
	if len(clause) == 1 {
		s.units = append(s.units, clause[0])
	} else {
		s.clauses.add(clause, 0)
	}
}

func (s *solver) group(g int32) []literal { return s.members[s.groupAt[g]:s.groupAt[g+1]] }

func (s *solver) seatsOf(l literal) []seat { return s.seats[s.seatsAt[l]:s.seatsAt[l+1]] }

// start indexes the constraints and assigns the units. It reports false if two
// of them contradict each other.
func (s *solver) start() bool {
	s.value = zeroed(s.value, 2*s.variables)
	s.reasonOf = zeroed(s.reasonOf, s.variables)
	s.levelOf = zeroed(s.levelOf, s.variables)
	s.seatMembers()
	s.watchAll()
	s.brancher.start(s.variables)
	s.analysis.start(s.variables)
	for _, unit := range s.units {
		switch s.value[unit] {
		case isFalse:
			return false
		case unknown:
			s.assign(unit, guessed)
		}
	}
	return true
}

// seatMembers is a counting sort of all seats by literal.
func (s *solver) seatMembers() {
	s.seatsAt, s.seats = zeroed(s.seatsAt, 2*s.variables+1), zeroed(s.seats, len(s.members))
	for _, member := range s.members {
		s.seatsAt[member]++
	}
	for l := range 2 * s.variables {
		s.seatsAt[l+1] += s.seatsAt[l]
	}
	for g := int32(len(s.alive)) - 1; g >= 0; g-- {
		for place, member := range s.group(g) {
			s.seatsAt[member]--
			s.seats[s.seatsAt[member]] = seat{g, 1 << place}
		}
	}
}

func (s *solver) watchAll() {
	for len(s.watches) < 2*s.variables {
		s.watches = append(s.watches, nil)
	}
	for l := range 2 * s.variables {
		s.watches[l] = s.watches[l][:0]
	}
	for clause := range s.clauses.all {
		s.watch(clause)
	}
}

func (s *solver) watch(clause int32) {
	literals := s.clauses.literals(clause)
	s.watches[literals[0]] = append(s.watches[literals[0]], watch{clause, literals[1]})
	s.watches[literals[1]] = append(s.watches[literals[1]], watch{clause, literals[0]})
}

func (s *solver) assign(l literal, why reason) {
	s.value[l], s.value[l.not()] = isTrue, isFalse
	s.reasonOf[l.variable()], s.levelOf[l.variable()] = why, int32(len(s.levels))
	s.trail = append(s.trail, l)
}

// backtrack undoes every level above the given one.
func (s *solver) backtrack(to int) {
	if to >= len(s.levels) {
		return
	}
	kept, alive := s.levels[to], s.alive
	for _, l := range s.trail[kept.trail:] {
		s.value[l], s.value[l.not()] = unknown, unknown
		for _, seat := range s.seatsOf(l.not()) {
			alive[seat.group] |= seat.bit
		}
	}
	s.trail, s.propagated, s.levels = s.trail[:kept.trail], kept.trail, s.levels[:to]
	s.openChoices = kept.openChoices
}

// propagate draws every consequence of the trail. On a contradiction it sets
// s.conflict and reports false.
func (s *solver) propagate() bool {
	value, alive, members, groupAt := s.value, s.alive, s.members, s.groupAt
	for ; s.propagated < len(s.trail); s.propagated++ {
		l := s.trail[s.propagated]
		for _, seat := range s.seatsOf(l) {
			for rivals := alive[seat.group] &^ seat.bit; rivals != 0; rivals &= rivals - 1 {
				switch rival := members[int(groupAt[seat.group])+bits.TrailingZeros32(rivals)]; value[rival] {
				case unknown:
					s.assign(rival.not(), byRival.of(int32(l)))
				case isTrue:
					s.conflict = append(s.conflict[:0], l.not(), rival.not())
					return false
				}
			}
		}
		for _, seat := range s.seatsOf(l.not()) {
			left := alive[seat.group] &^ seat.bit
			alive[seat.group] = left
			if !atMostOne(left) {
				continue
			}
			last := l.not()
			if left != 0 {
				last = members[int(groupAt[seat.group])+bits.TrailingZeros32(left)]
			}
			switch value[last] {
			case unknown:
				s.assign(last, byGroup.of(seat.group))
			case isFalse:
				s.conflict = append(s.conflict[:0], s.group(seat.group)...)
				return false
			}
		}
		if len(s.watches[l.not()]) > 0 && !s.visitWatches(l.not()) {
			return false
		}
	}
	return true
}

// visitWatches moves each watch off a literal that became false, or else forces
// the clause's other watched literal.
func (s *solver) visitWatches(falsified literal) bool {
	value, watches := s.value, s.watches[falsified]
	kept := watches[:0]
nextWatch:
	for i, w := range watches {
		if value[w.blocker] == isTrue {
			kept = append(kept, w)
			continue
		}
		clause := s.clauses.literals(w.clause)
		other := clause[0] ^ clause[1] ^ falsified
		w.blocker = other
		if value[other] != isTrue {
			clause[0], clause[1] = other, falsified
			for k := 2; k < len(clause); k++ {
				if l := clause[k]; value[l] != isFalse {
					clause[1], clause[k] = l, falsified
					s.watches[l] = append(s.watches[l], w)
					continue nextWatch
				}
			}
			if value[other] == isFalse {
				s.watches[falsified] = append(kept, watches[i:]...)
				s.conflict = append(s.conflict[:0], clause...)
				return false
			}
			s.assign(other, byClause.of(w.clause))
		}
		kept = append(kept, w)
	}
	s.watches[falsified] = kept
	return true
}
