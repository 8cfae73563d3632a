package journal

import (
	"errors"
	"fmt"
	"path/filepath"
	"sync"
	"time"

	"github.com/karioki/karioki/internal/queens/coloursplit"
)

// paceWindow is short enough to follow workers that come and go, and long
// enough to even out the units.
const paceWindow = 15 * time.Minute

// ErrConflict matches the error for two different values of one unit.
var ErrConflict = errors.New("two different results")

// A State is what a journal holds. It takes 20 bytes a unit, and is safe for
// concurrent use.
type State struct {
	Plan *coloursplit.Plan

	path    string
	seal    seal
	damaged []int // line numbers

	mu       sync.Mutex
	values   []coloursplit.Total // by unit
	lines    []int32             // by unit; 0 if it is not finished
	lastLine int
	progress Progress
	// recent is when the latest run's units finished. The first entry only
	// marks where the window opens.
	recent []time.Time
}

// Progress sums up a state.
type Progress struct {
	Done, Units int
	Sum         coloursplit.Total // of the finished units
	CoreSeconds float64           // that they took
	// Pace is the units a second near the end of the latest run, or 0 if unknown.
	Pace float64
	Last time.Time // when the latest unit finished
}

// Complete reports whether every unit is finished.
func (p Progress) Complete() bool { return p.Done == p.Units }

// Share returns the share of the units that are finished, from 0 to 1.
func (p Progress) Share() float64 { return float64(p.Done) / float64(p.Units) }

func newState(dir string, plan *coloursplit.Plan) *State {
	return &State{
		Plan:     plan,
		path:     filepath.Join(dir, journalFile),
		seal:     sealFor(plan.N()),
		values:   make([]coloursplit.Total, plan.Units()),
		lines:    make([]int32, plan.Units()),
		progress: Progress{Units: plan.Units()},
	}
}

// Progress sums up the state as it is now.
func (s *State) Progress() Progress {
	s.mu.Lock()
	defer s.mu.Unlock()
	p := s.progress
	if len(s.recent) > 1 && p.Last.After(s.recent[0]) {
		p.Pace = float64(len(s.recent)-1) / p.Last.Sub(s.recent[0]).Seconds()
	}
	return p
}

// Value returns the value of a unit, if it is finished.
func (s *State) Value(unit int) (value coloursplit.Total, finished bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.values[unit], s.lines[unit] != 0
}

// Place returns the "file:line" of a finished unit.
func (s *State) Place(unit int) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return fmt.Sprintf("%s:%d", s.path, s.lines[unit])
}

func (s *State) isUnit(unit int) bool { return unit >= 0 && unit < len(s.lines) }

// enter takes in the result on the last line. A repeat changes nothing.
func (s *State) enter(r Result, at time.Time) error {
	if first := s.lines[r.Unit]; first != 0 {
		if s.values[r.Unit] == r.Value {
			return nil
		}
		return fmt.Errorf("%s:%d: %w for unit %d: %v here and %v on line %d; check the machines that the two lines name, then delete both lines to count the unit again",
			s.path, s.lastLine, ErrConflict, r.Unit, r.Value, s.values[r.Unit], first)
	}
	s.values[r.Unit], s.lines[r.Unit] = r.Value, int32(s.lastLine)
	s.progress.Done++
	s.progress.Sum = s.progress.Sum.Plus(r.Value)
	s.progress.CoreSeconds += r.Took.Seconds()
	s.progress.Last = at
	s.recent = append(s.recent, at)
	for len(s.recent) > 2 && at.Sub(s.recent[1]) > paceWindow {
		s.recent = s.recent[1:]
	}
	return nil
}

func (s *State) restartPace(at time.Time) { s.recent = []time.Time{at} }
