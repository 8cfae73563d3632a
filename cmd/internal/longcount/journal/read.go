package journal

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/gofrs/flock"

	"github.com/karioki/karioki/internal/queens/coloursplit"
)

// maxDamageNotes keeps a ruined journal from flooding the screen.
const maxDamageNotes = 10

// errBlank is for a journal that is missing, or ends within its header.
var errBlank = errors.New("no count is stored there")

// Read returns the state in a directory. It changes nothing, and may be called
// while a count runs there.
func Read(dir string) (*State, error) {
	n, err := identify(dir)
	if errors.Is(err, errBlank) {
		return nil, fmt.Errorf("%s: %w", dir, err)
	} else if err != nil {
		return nil, err
	}
	plan, err := coloursplit.NewPlan(n)
	if err != nil {
		return nil, err
	}
	s := newState(dir, plan)
	_, err = s.load()
	return s, err
}

// InUse reports whether a count is running in a directory.
func InUse(dir string) bool {
	lock := flock.New(filepath.Join(dir, lockFile), flock.SetFlag(os.O_RDONLY))
	defer lock.Close()
	free, err := lock.TryRLock()
	return err == nil && !free
}

// identify returns the N of a directory's journal, from its first good line.
func identify(dir string) (n int, err error) {
	path := filepath.Join(dir, journalFile)
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return 0, fmt.Errorf("%s is a file, expected a directory", dir)
	}
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return 0, errBlank
	case err == nil && !info.Mode().IsRegular():
		return 0, fmt.Errorf("%s is not a regular file", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return 0, err
	}
	defer file.Close()

	var seals [coloursplit.MaxN + 1]seal
	var headers [coloursplit.MaxN + 1][]byte
	for n := range seals {
		seals[n], headers[n] = sealFor(n), bytes.TrimSpace(header(n))
	}
	problem := errBlank
	err = eachLine(file, func(l line) bool {
		if version := versionOf(l.text); version > Version {
			problem = fmt.Errorf("%s has format version %d and this karioki reads up to %d: use a newer release", path, version, Version)
			return false
		}
		torn := false
		for size := 1; size < len(seals); size++ {
			if bytes.Equal(l.text, headers[size]) || seals[size].fields(l.text) != nil {
				n, problem = size, nil
				return false
			}
			torn = torn || l.number == 1 && !l.ended && bytes.HasPrefix(headers[size], l.text)
		}
		if !torn && problem == errBlank {
			problem = fmt.Errorf("%s is not a karioki journal, or has no sound line left", path)
		}
		return true
	})
	if err != nil {
		return 0, err
	}
	return n, problem
}

// versionOf returns the version that a header claims, or 0. It ignores the
// rest, which a later version may lay out in another way.
func versionOf(text []byte) int {
	rest, isHeader := bytes.CutPrefix(text, []byte(magic+" "))
	if !isHeader {
		return 0
	}
	field, _, _ := strings.Cut(string(rest), " ")
	version, _ := strconv.Atoi(field)
	return version
}

// A tail is what a writer must do before it can add a line.
type tail struct {
	torn    bool // cut the file at offset
	offset  int64
	unended bool // add a newline
}

// load reads the journal into an empty state.
func (s *State) load() (t tail, err error) {
	file, err := os.Open(s.path)
	if err != nil {
		return t, err
	}
	defer file.Close()
	ownHeader := bytes.TrimSpace(header(s.Plan.N()))
	var conflict error
	err = eachLine(file, func(l line) bool {
		s.lastLine, t.unended = l.number, !l.ended
		fields := s.seal.fields(l.text)
		if r, at, ok := parseResult(fields); ok && s.isUnit(r.Unit) {
			conflict = s.enter(r, at)
		} else if at, ok := parseStart(fields); ok {
			s.restartPace(at)
		} else if bytes.Equal(l.text, ownHeader) || l.ended && len(l.text) == 0 {
			return true
		} else if l.ended {
			s.damaged = append(s.damaged, l.number)
		} else {
			s.lastLine, t = l.number-1, tail{torn: true, offset: l.offset}
		}
		return conflict == nil
	})
	return t, errors.Join(err, conflict)
}

// loadParts returns the parts of unfinished units. They only save time, so any
// that cannot be read are left out.
func (s *State) loadParts(file io.Reader) map[int]Part {
	parts := map[int]Part{}
	eachLine(file, func(l line) bool {
		p, ok := parsePart(s.seal.fields(l.text))
		if ok && s.isUnit(p.Unit) && s.lines[p.Unit] == 0 && p.Steps > 0 && p.Steps <= s.Plan.Steps(p.Unit) {
			parts[p.Unit] = p
		}
		return true
	})
	return parts
}

// Damage describes the lines that could not be read, as "file:line: cause".
func (s *State) Damage() (notes []string) {
	for _, number := range s.damaged[:min(len(s.damaged), maxDamageNotes)] {
		notes = append(notes, fmt.Sprintf("%s:%d: damaged line ignored; any unit that it held is counted again", s.path, number))
	}
	if more := len(s.damaged) - maxDamageNotes; more > 0 {
		notes = append(notes, fmt.Sprintf("%s: and %d more damaged lines", s.path, more))
	}
	return notes
}
