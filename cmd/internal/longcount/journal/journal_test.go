package journal

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/karioki/karioki/internal/queens/coloursplit"
)

// The journal does not know true values, so the tests make some up. N=12 has 8 units.
const testN, testUnits = 12, 8

func madeUp(unit int) Result {
	return Result{unit, coloursplit.Total{High: uint64(unit % 2), Low: uint64(1000 + unit)}, time.Second, "a host"}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, dir string) *Journal {
	t.Helper()
	j, err := Open(dir, testN)
	must(t, err)
	return j
}

func dirWith(t *testing.T, text []byte) string {
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, journalFile), text, 0o666))
	return dir
}

// complete adds the missing units, and requires the journal to read back whole.
func complete(t *testing.T, j *Journal) *State {
	t.Helper()
	for unit := range testUnits {
		must(t, j.Add(madeUp(unit)))
	}
	must(t, j.Close())
	s, err := Read(j.dir)
	must(t, err)
	if p := s.Progress(); !p.Complete() || p.Sum != (coloursplit.Total{High: 4, Low: 8028}) || p.CoreSeconds != testUnits {
		t.Fatalf("read back %+v", p)
	}
	return s
}

func wholeJournal(t *testing.T) []byte {
	text, err := os.ReadFile(complete(t, open(t, t.TempDir())).path)
	must(t, err)
	return text
}

func contents(t *testing.T, dir string) map[string]string {
	files := map[string]string{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		text, _ := os.ReadFile(filepath.Join(dir, name))
		files[name] = string(text)
		return err
	}))
	return files
}

func TestACutAtAnyByteLosesOnlyWhatWasCut(t *testing.T) {
	whole := wholeJournal(t)
	lastLine := bytes.LastIndex(whole, []byte("unit"))
	for size := range whole {
		// Syncs make each case cost milliseconds, so take the ends in full and sample the middle.
		if size > 60 && size < lastLine && size%13 != 0 {
			continue
		}
		j := open(t, dirWith(t, whole[:size]))
		want := max(bytes.Count(whole[:size+1], []byte("\n"))-2, 0) // a line needs all but its newline
		if done := j.Progress().Done; done != want {
			t.Errorf("cut at %d: %d units, want %d", size, done, want)
		}
		if damage := complete(t, j).Damage(); damage != nil {
			t.Errorf("cut at %d: %q", size, damage)
		}
	}
}

func TestAnyFlippedBitIsNoticed(t *testing.T) {
	whole := wholeJournal(t)
	dir, version := t.TempDir(), len(magic)+1
	for i := range len(whole) - 1 {
		bit := []byte{0x01, 0x02, 0x80}[i%3]
		text := bytes.Clone(whole)
		text[i] ^= bit
		must(t, os.WriteFile(filepath.Join(dir, journalFile), text, 0o666))
		s, err := Read(dir)
		if i == version && text[i] == '3' && err != nil {
			continue // it passes for a newer version
		}
		must(t, err)
		if lost := testUnits - s.Progress().Done; len(s.Damage()) == 0 || lost > 2 || s.Plan.N() != testN {
			t.Fatalf("byte %d, bit %x: lost %d units, N=%d, notes %q", i, bit, lost, s.Plan.N(), s.Damage())
		}
		for unit := range testUnits {
			if value, finished := s.Value(unit); finished && value != madeUp(unit).Value {
				t.Fatalf("byte %d, bit %x: unit %d reads as %v", i, bit, unit, value)
			}
		}
	}
}

func TestDamagedUnitsAreNamedAndCanBeAddedAgain(t *testing.T) {
	lines := strings.SplitAfter(string(wholeJournal(t)), "\n")
	lines[0] = "k" + lines[0]
	lines[3] = strings.Repeat("\x00", 200_000) + "\n"
	lines[5] = string(sealFor(testN + 1).line(madeUp(3).text(time.Now())))
	lines[6] = string(sealFor(testN).line(madeUp(testUnits).text(time.Now())))
	j := open(t, dirWith(t, []byte(strings.Join(lines, "")+strings.Repeat("\x00", 1<<17))))
	if done := j.Progress().Done; done != testUnits-3 {
		t.Errorf("%d units are left", done)
	}
	if s := complete(t, j); fmt.Sprint(s.damaged) != "[1 4 6 7]" || !strings.Contains(s.Damage()[1], "journal:4: damaged") {
		t.Errorf("damage at %v: %q", s.damaged, s.Damage())
	}
}

func TestAnEditorsHabitsAreNotDamage(t *testing.T) {
	text := "\ufeff" + strings.ReplaceAll(string(wholeJournal(t)), "\n", " \r\n\r\n")
	s, err := Read(dirWith(t, []byte(text)))
	must(t, err)
	if !s.Progress().Complete() || s.Damage() != nil {
		t.Errorf("%+v, %q", s.Progress(), s.Damage())
	}
}

func TestARefusedDirectoryIsLeftAsItWas(t *testing.T) {
	busy := open(t, t.TempDir())
	defer busy.Close()
	if !InUse(busy.dir) {
		t.Error("an open journal is not in use")
	}
	otherN := append(header(13), "unit 3"...)
	for want, dir := range map[string]string{
		"in use":                    busy.dir,
		"count for N=13, not N=12":  dirWith(t, otherN),
		"count for N=14, not N=12":  dirWith(t, append([]byte("ruined\n"), sealFor(14).line("start 1")...)),
		"format version 2":          dirWith(t, seal(0).line(magic+" 2 12")),
		"format version 30":         dirWith(t, []byte(magic+" 30 {}\n")),
		"is not a karioki journal,": dirWith(t, []byte("Dear diary")),
	} {
		before := contents(t, dir)
		if _, err := Open(dir, testN); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		if InUse(dir) != (dir == busy.dir) || !maps.Equal(before, contents(t, dir)) {
			t.Errorf("%s: the directory has changed", want)
		}
	}
}

func TestAConflictStopsThisRunAndTheNext(t *testing.T) {
	j := open(t, t.TempDir())
	r := madeUp(2)
	must(t, errors.Join(j.Add(r), j.Add(r)))
	if p := j.Progress(); p.Done != 1 || p.Sum != r.Value {
		t.Errorf("a repeat gave %+v", p)
	}
	r.Value.Low += 8
	failures := []error{j.Add(r), j.Add(madeUp(3)), j.Close()}
	_, err := Open(j.dir, testN)
	for _, err := range append(failures, err) {
		if !errors.Is(err, ErrConflict) || !strings.Contains(err.Error(), "journal:4: two different results for unit 2: 1010 here and 1002 on line 3") {
			t.Errorf("got %v", err)
		}
	}
}

func TestAFullDiskIsAnErrorAndLosesNothing(t *testing.T) {
	full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
	if err != nil {
		t.Skip(err)
	}
	j := open(t, t.TempDir())
	must(t, j.Add(madeUp(0)))
	must(t, j.Close())
	j = open(t, j.dir)
	defer j.file.Close()
	j.file = full
	for _, err := range []error{j.Add(madeUp(1)), j.Add(madeUp(2)), j.Close()} {
		if err == nil || !strings.Contains(err.Error(), "cannot write to "+j.dir+": no space left") {
			t.Errorf("got %v", err)
		}
	}
	if done := j.Progress().Done; done != 1 {
		t.Errorf("%d units count as stored", done)
	}
	complete(t, open(t, j.dir))
}

func TestPartsLastUntilTheirUnitIsFinished(t *testing.T) {
	j := open(t, t.TempDir())
	part := Part{5, 3, coloursplit.Total{Low: 77}, time.Minute}
	must(t, errors.Join(j.Keep(part), j.Keep(Part{Unit: 6, Steps: 33}), j.Close()))
	j = open(t, j.dir)
	if j.Part(5) != part || j.Part(6) != (Part{Unit: 6}) {
		t.Errorf("got %+v and %+v", j.Part(5), j.Part(6))
	}
	complete(t, j)
	if _, kept := contents(t, j.dir)[partialFile]; kept {
		t.Error("the parts outlived their units")
	}
}

func TestPaceIsThatOfTheEndOfTheLatestRun(t *testing.T) {
	text, s := header(testN), sealFor(testN)
	minute := func(m int) time.Time { return time.Unix(int64(60*m), 0) }
	add := func(unit, m int) { text = append(text, s.line(madeUp(unit).text(minute(m)))...) }
	requirePace := func(want float64) {
		t.Helper()
		state, err := Read(dirWith(t, text))
		must(t, err)
		if got := 60 * state.Progress().Pace; math.Abs(got-want) > 1e-9 {
			t.Errorf("%v units a minute, want %v", got, want)
		}
	}
	add(0, 1)
	text = append(text, s.line(startText(minute(5)))...)
	add(1, 7)
	requirePace(0.5)
	add(2, 100)
	add(3, 110)
	add(4, 120)
	requirePace(0.1)
}

func TestParseValue(t *testing.T) {
	for text, valid := range map[string]bool{
		"0": true, "18446744073709551616": true, "1267650600228229401496703205375": true,
		"1267650600228229401496703205376": false, "-1": false, "": false, "1e3": false, "0x10": false,
	} {
		if value, ok := ParseValue(text); ok != valid || ok && value.String() != text {
			t.Errorf("%q: got %v, %v", text, value, ok)
		}
	}
}
