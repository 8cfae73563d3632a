package general

// A conflict is traced back to the first literal through which all of its
// level's part passes, and the clause that results is shortened by dropping
// literals that the others imply, as in MiniSat. Clauses that span few levels
// are kept longest, as in Glucose.

import (
	"cmp"
	"slices"
)

// A clauseStore holds clauses end to end, each known by its offset:
//
//	length, glue, literal, literal, …
//
// Glue is the number of levels that a clause spanned when it was learnt, or 0
// for a clause of the problem.
type clauseStore []literal

const clauseHeader = 2

func (c *clauseStore) add(literals []literal, glue int) int32 {
	clause := int32(len(*c))
	*c = append(append(*c, literal(len(literals)), literal(glue)), literals...)
	return clause
}

func (c clauseStore) literals(clause int32) []literal {
	return c[clause+clauseHeader:][:c[clause]]
}

func (c clauseStore) glue(clause int32) int { return int(c[clause+1]) }

func (c clauseStore) all(yield func(int32) bool) {
	for clause := int32(0); int(clause) < len(c) && yield(clause); {
		clause += clauseHeader + int32(c[clause])
	}
}

type mark uint8

const (
	unmarked mark = iota
	implied       // in the learnt clause, or implied by it
	needed        // not implied by it
)

type analysis struct {
	learnt      []literal
	marks       []mark // by variable
	marked      []int
	inClause    []bool // by level
	clauseCount int    // learnt and not yet forgotten
	clauseRoom  int
}

func (a *analysis) start(variables int) {
	a.marks = zeroed(a.marks, variables)
	a.clauseCount, a.clauseRoom = 0, firstClauseRoom
}

func (a *analysis) mark(variable int, m mark) {
	a.marks[variable] = m
	a.marked = append(a.marked, variable)
}

// causes returns the false literals that forced a variable. Its own literal may
// be among them.
func (s *solver) causes(variable int, scratch *[1]literal) []literal {
	switch why := s.reasonOf[variable]; why.kind() {
	case byRival:
		scratch[0] = literal(why.index()).not()
		return scratch[:]
	case byGroup:
		return s.group(why.index())
	default:
		return s.clauses.literals(why.index())
	}
}

// learn turns s.conflict into a clause, jumps back to where that forces a
// literal, but not below floor, and assigns the literal.
func (s *solver) learn(floor int) {
	s.traceConflict()
	glue := s.shortenLearnt()
	for _, variable := range s.marked {
		s.marks[variable] = unmarked
	}
	s.marked = s.marked[:0]
	s.fadeActivity()

	learnt := s.learnt
	if len(learnt) == 1 {
		s.backtrack(floor)
		s.assign(learnt[0], guessed)
		return
	}
	for i := 2; i < len(learnt); i++ {
		if s.levelOf[learnt[i].variable()] > s.levelOf[learnt[1].variable()] {
			learnt[1], learnt[i] = learnt[i], learnt[1]
		}
	}
	s.backtrack(max(floor, int(s.levelOf[learnt[1].variable()])))
	clause := s.clauses.add(learnt, glue)
	s.clauseCount++
	s.watch(clause)
	s.assign(learnt[0], byClause.of(clause))
}

// traceConflict sets s.learnt. Only its first literal is of the current level.
func (s *solver) traceConflict() {
	var scratch [1]literal
	s.learnt = append(s.learnt[:0], 0)
	causes, pending := s.conflict, 0
	for at := len(s.trail) - 1; ; at-- {
		for _, cause := range causes {
			variable := cause.variable()
			if s.marks[variable] != unmarked || s.levelOf[variable] == 0 {
				continue
			}
			s.mark(variable, implied)
			s.activity[variable] += s.bump
			if int(s.levelOf[variable]) == len(s.levels) {
				pending++
			} else {
				s.learnt = append(s.learnt, cause)
			}
		}
		for s.marks[s.trail[at].variable()] == unmarked {
			at--
		}
		if pending--; pending == 0 {
			s.learnt[0] = s.trail[at].not()
			return
		}
		causes = s.causes(s.trail[at].variable(), &scratch)
	}
}

// shortenLearnt drops implied literals from s.learnt and returns its glue.
func (s *solver) shortenLearnt() (glue int) {
	s.inClause = zeroed(s.inClause, len(s.levels)+1)
	for _, l := range s.learnt {
		if level := s.levelOf[l.variable()]; !s.inClause[level] {
			s.inClause[level] = true
			glue++
		}
	}
	kept := s.learnt[:1]
	for _, l := range s.learnt[1:] {
		if !s.isImplied(l.variable()) {
			kept = append(kept, l)
		}
	}
	s.learnt = kept
	return glue
}

// isImplied reports whether the learnt clause's other literals force a variable.
func (s *solver) isImplied(variable int) bool {
	if s.reasonOf[variable] == guessed || !s.inClause[s.levelOf[variable]] {
		return false
	}
	var scratch [1]literal
	for _, cause := range s.causes(variable, &scratch) {
		v := cause.variable()
		if v == variable || s.levelOf[v] == 0 || s.marks[v] == implied {
			continue
		}
		if s.marks[v] == needed || !s.isImplied(v) {
			s.mark(v, needed)
			return false
		}
		s.mark(v, implied)
	}
	return true
}

// How many learnt clauses are kept. The last bounds the memory of a long search.
const (
	firstClauseRoom = 1000
	clauseRoomStep  = 200
	maxClauseRoom   = 20_000
)

// forgetIfDue drops the worse half of the learnt clauses once there are too
// many. It is called at the floor, where conflicts are never traced, so the
// trail can do without its reasons.
func (s *solver) forgetIfDue() {
	if s.clauseCount < s.clauseRoom {
		return
	}
	s.clauseRoom = min(s.clauseRoom+clauseRoomStep, maxClauseRoom)
	for _, l := range s.trail {
		s.reasonOf[l.variable()] = guessed
	}
	ranked := slices.Collect(s.clauses.all)
	slices.SortFunc(ranked, func(a, b int32) int {
		return cmp.Or(s.clauses.glue(a)-s.clauses.glue(b), int(b-a))
	})
	ranked = ranked[:len(ranked)-s.clauseCount/2]
	s.clauseCount -= s.clauseCount / 2
	slices.Sort(ranked)
	old := s.clauses
	s.clauses = old[:0]
	for _, clause := range ranked {
		s.clauses = append(s.clauses, old[clause:][:clauseHeader+old[clause]]...)
	}
	s.watchAll()
}
