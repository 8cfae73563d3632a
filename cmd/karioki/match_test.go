//go:build unix

package main

import (
	"encoding/csv"
	"encoding/json"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// matches reports whether got keeps what want promises: it is the same, but for
// additions that break no program and for what the case's marks leave open.
func (c *recordedCase) matches(want, got transcript) bool {
	if c.isInventory() {
		return !slices.ContainsFunc(want, func(line string) bool { return !slices.Contains(got, line) })
	}
	m := newMatcher(c)
	wantOutput, wantOthers := want.stdout()
	gotOutput, gotOthers := got.stdout()
	if !slices.EqualFunc(wantOthers, gotOthers, m.sameText) {
		return false
	}
	if csvFlag.MatchString(c.action) && len(wantOutput) > 0 {
		return m.sameTable(wantOutput, gotOutput)
	}
	return slices.EqualFunc(wantOutput, gotOutput, m.sameLine)
}

// isInventory reports whether the case lists commands, flags, values or routes,
// to which a later version may add anywhere.
func (c *recordedCase) isInventory() bool {
	_, isHelp := c.helpTopic()
	return isHelp || c.action == describeAPI || strings.HasPrefix(c.action, "karioki __complete")
}

var (
	csvFlag  = regexp.MustCompile(`--(format|to) csv\b`)
	loopback = regexp.MustCompile(`127\.0\.0\.1:\d+`)
	cellRun  = regexp.MustCompile(`[.1-9A-P]{16,}`)
)

type matcher struct {
	varying       []*regexp.Regexp
	varyingFields []string
	isOrder       bool
}

func newMatcher(c *recordedCase) matcher {
	m := matcher{
		varying:       []*regexp.Regexp{loopback},
		varyingFields: strings.Fields(strings.Join(c.marked("varying-fields"), " ")),
		isOrder:       c.marked("order") != nil,
	}
	for _, pattern := range c.marked("varies") {
		m.varying = append(m.varying, regexp.MustCompile(pattern))
	}
	return m
}

func (m matcher) mask(text string) string {
	for _, pattern := range m.varying {
		text = pattern.ReplaceAllLiteralString(text, "\x00")
	}
	if m.isOrder {
		text = cellRun.ReplaceAllStringFunc(text, func(cells string) string { return strings.Repeat("_", len(cells)) })
	}
	return text
}

func (m matcher) sameText(want, got string) bool { return m.mask(want) == m.mask(got) }

func (m matcher) sameLine(want, got string) bool {
	if object := decodeObject(want); object != nil {
		return m.sameValue(object, decodeObject(got))
	}
	return m.sameText(want, got)
}

// decodeObject returns nil unless the line is one JSON object. Numbers keep their digits.
func decodeObject(line string) map[string]any {
	var object map[string]any
	decoder := json.NewDecoder(strings.NewReader(line))
	decoder.UseNumber()
	if !json.Valid([]byte(line)) || decoder.Decode(&object) != nil {
		return nil
	}
	return object
}

func (m matcher) sameValue(want, got any) bool {
	if reflect.TypeOf(want) != reflect.TypeOf(got) {
		return false
	}
	switch want := want.(type) {
	case map[string]any:
		return m.keepsFields(want, got.(map[string]any))
	case []any:
		return slices.EqualFunc(want, got.([]any), m.sameValue)
	case string:
		return m.sameText(want, got.(string))
	}
	return want == got
}

func (m matcher) keepsFields(want, got map[string]any) bool {
	for name, wantValue := range want {
		gotValue, present := got[name]
		if !present || reflect.TypeOf(wantValue) != reflect.TypeOf(gotValue) {
			return false
		}
		if !slices.Contains(m.varyingFields, name) && !m.sameValue(wantValue, gotValue) {
			return false
		}
	}
	return true
}

// sameTable compares CSV, which may gain columns at the end.
func (m matcher) sameTable(wantLines, gotLines []string) bool {
	want, wantErr := csv.NewReader(strings.NewReader(strings.Join(wantLines, "\n"))).ReadAll()
	got, gotErr := csv.NewReader(strings.NewReader(strings.Join(gotLines, "\n"))).ReadAll()
	if wantErr != nil || gotErr != nil {
		return slices.EqualFunc(wantLines, gotLines, m.sameText)
	}
	if len(want) != len(got) || len(got[0]) < len(want[0]) {
		return false
	}
	for row := range want {
		for column, name := range want[0] {
			varies := row > 0 && slices.Contains(m.varyingFields, name) && got[row][column] != ""
			if !varies && !m.sameText(want[row][column], got[row][column]) {
				return false
			}
		}
	}
	return true
}

func TestOnlyHarmlessDifferencesMatch(t *testing.T) {
	for _, test := range []struct {
		action, mark, want, got string
		matches                 bool
	}{
		{"", "", "exit 0\n| 92", "exit 1\n| 92", false},
		{"", "", "| 92", "! 92", false},
		{"", "", "| 92", "| 92\n| 92", false},
		{"", "", `| {"a":[{"b":1}]}`, `| {"c":2,"a":[{"b":1,"d":3}]}`, true},
		{"", "", `| {"a":[{"b":1}]}`, `| {"a":[{"b":2}]}`, false},
		{"", "", `| {"a":[1]}`, `| {"a":[1,2]}`, false},
		{"", "", `| {"a":null}`, `| {}`, false},
		{"", "", `| {"a":1}`, `| a`, false},
		{"", "varying-fields a", `| {"a":1}`, `| {"a":2}`, true},
		{"", "varying-fields a", `| {"a":1}`, `| {"a":"1"}`, false},
		{"", `varies \d+ms`, "| 3 in 5ms", "| 3 in 70ms", true},
		{"", `varies \d+ms`, "| 3 in 5ms", "| 4 in 5ms", false},
		{"", "order", "| 1......2.3....4.", "| .3...12........1", true},
		{"", "order", "| 1......2.3....4.", "| .3...12........1 variant=x", false},
		{"--format csv", "", "| a,b\n| 1,2", "| a,b,c\n| 1,2,3", true},
		{"--format csv", "", "| a,b\n| 1,2", "| a,c,b\n| 1,3,2", false},
		{"--format csv", "", "| a,b\n| 1,2", "| a,b\n| 1,3", false},
		{"karioki --help", "", "flag --b", "flag --a\nflag --b", true},
		{"karioki --help", "", "flag --b default 1", "flag --b default 2", false},
	} {
		c := recordedCase{action: test.action, marks: []string{test.mark}}
		if c.matches(splitLines(test.want), splitLines(test.got)) != test.matches {
			t.Errorf("%+v is judged wrongly", test)
		}
	}
}
