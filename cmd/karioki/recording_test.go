//go:build unix

package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
)

const recordings = "testdata/release"

// A script is one file of cases, which run in order in one directory.
type script struct {
	path    string
	comment []byte
	cases   []*recordedCase
}

// A recordedCase is a command or a request, and what it gave.
type recordedCase struct {
	action    string
	marks     []string
	released  transcript
	reason    string // why the release's transcript no longer holds, if it does not
	corrected transcript
}

// A transcript is what an action gave, a line at a time.
type transcript []string

// A line's first character says where it is from. A line with neither of these
// is a fact, such as the exit code.
const (
	stdoutLine = "|"
	stderrLine = "!"
)

var knownMarks = []string{"varies", "varying-fields", "order", "first-lines", "send", "show"}

func readScripts(t *testing.T) []*script {
	paths, err := filepath.Glob(filepath.Join(recordings, "*.txtar"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no recordings in %s: %v", recordings, err)
	}
	var scripts []*script
	for _, path := range paths {
		archive := readArchive(t, path)
		s := &script{path: path, comment: archive.Comment}
		for _, section := range archive.Files {
			s.cases = append(s.cases, parseCase(t, section))
		}
		scripts = append(scripts, s)
	}
	return scripts
}

func readArchive(t *testing.T, path string) *txtar.Archive {
	archive, err := txtar.ParseFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return archive
}

func parseCase(t *testing.T, section txtar.File) *recordedCase {
	c := &recordedCase{action: section.Name}
	filling := &c.released
	for _, line := range splitLines(string(section.Data)) {
		mark, isMark := strings.CutPrefix(line, "% ")
		name, value, _ := strings.Cut(mark, " ")
		switch {
		case !isMark:
			*filling = append(*filling, line)
		case name == "corrected:" && value != "":
			c.reason, filling = value, &c.corrected
		case slices.Contains(knownMarks, name):
			c.marks = append(c.marks, mark)
		default:
			t.Fatalf("%s: unknown mark %q", c.action, line)
		}
	}
	return c
}

func (s *script) save(t *testing.T) {
	archive := &txtar.Archive{Comment: s.comment}
	for _, c := range s.cases {
		var text strings.Builder
		for _, mark := range c.marks {
			text.WriteString("% " + mark + "\n")
		}
		text.WriteString(c.released.String())
		if c.reason != "" {
			text.WriteString("% corrected: " + c.reason + "\n" + c.corrected.String())
		}
		archive.Files = append(archive.Files, txtar.File{Name: c.action, Data: []byte(text.String())})
	}
	if err := os.WriteFile(s.path, txtar.Format(archive), 0o644); err != nil {
		t.Fatal(err)
	}
}

func (c *recordedCase) expected() transcript {
	if c.reason != "" {
		return c.corrected
	}
	return c.released
}

// marked returns the value of each mark of this name.
func (c *recordedCase) marked(name string) []string {
	var values []string
	for _, mark := range c.marks {
		if markName, value, _ := strings.Cut(mark, " "); markName == name {
			values = append(values, value)
		}
	}
	return values
}

var wordPattern = regexp.MustCompile(`'[^']*'|\S+`)

// words splits the action at spaces, but for those in single quotes.
func (c *recordedCase) words() []string {
	words := wordPattern.FindAllString(c.action, -1)
	for i, word := range words {
		words[i] = strings.Trim(word, "'")
	}
	return words
}

// helpTopic returns the command whose help the case asks for, if it does.
func (c *recordedCase) helpTopic() (string, bool) { return strings.CutSuffix(c.action, " --help") }

// add appends text, with kind before each line.
func (t *transcript) add(kind, text string) {
	for _, line := range splitLines(text) {
		if line != "" {
			line = " " + line
		}
		*t = append(*t, kind+line)
	}
	if text != "" && !strings.HasSuffix(text, "\n") {
		*t = append(*t, "no newline at the end")
	}
}

// stdout parts the standard output, or an answer's body, from the other lines.
func (t transcript) stdout() (output, others []string) {
	for _, line := range t {
		if text, ok := strings.CutPrefix(line, stdoutLine); ok {
			output = append(output, strings.TrimPrefix(text, " "))
		} else {
			others = append(others, line)
		}
	}
	return output, others
}

func (t transcript) String() string { return strings.Join(t, "\n") + "\n" }

func splitLines(text string) []string {
	if text == "" {
		return nil
	}
	return strings.Split(strings.TrimSuffix(text, "\n"), "\n")
}
