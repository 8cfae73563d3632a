//go:build unix

package main

import (
	"slices"
	"strings"
	"testing"
)

// TestRecordingsCoverTheRelease goes by the release's own lists: the help of
// each command from the root down, and the API's description.
func TestRecordingsCoverTheRelease(t *testing.T) {
	var all catalogue
	for _, script := range readScripts(t) {
		all = append(all, script.cases...)
	}
	all.coverCommand(t, "karioki")
	all.coverRoutes(t)
}

type catalogue []*recordedCase

// facts returns the words of each line of this kind that the release gave for an action.
func (all catalogue) facts(t *testing.T, action, kind string) [][]string {
	index := slices.IndexFunc(all, func(c *recordedCase) bool { return c.action == action })
	if index < 0 {
		t.Errorf("no recording of %s", action)
		return nil
	}
	var facts [][]string
	for _, line := range all[index].released {
		if fact, ok := strings.CutPrefix(line, kind+" "); ok {
			facts = append(facts, strings.Fields(fact))
		}
	}
	return facts
}

// require fails unless some case of a command or route passes the test.
func (all catalogue) require(t *testing.T, subject, what string, test func(*recordedCase) bool) {
	for _, c := range all {
		_, isHelp := c.helpTopic()
		if !isHelp && strings.Contains(strings.Replace(c.action, "?", " ", 1)+" ", subject+" ") && test(c) {
			return
		}
	}
	t.Errorf("no recording of %s %s", subject, what)
}

func (c *recordedCase) succeeded() bool {
	output := c.released.String()
	return strings.HasPrefix(output, "exit 0") || strings.HasPrefix(output, "listening") || strings.HasPrefix(output, "status 200")
}

func (c *recordedCase) failed() bool { return !c.succeeded() }

func (all catalogue) coverCommand(t *testing.T, command string) {
	all.require(t, command, "that succeeds", (*recordedCase).succeeded)
	for _, child := range all.facts(t, command+" --help", "command") {
		all.coverCommand(t, command+" "+child[0])
	}

	// A flag of the root means nothing to these, so it need not be tried there.
	inherits := command == "karioki help" || strings.HasPrefix(command, "karioki completion")
	rootFlags := all.facts(t, "karioki --help", "flag")
	for _, flag := range all.facts(t, command+" --help", "flag") {
		name := flag[0]
		if name == "--help" || inherits && slices.ContainsFunc(rootFlags, func(root []string) bool { return root[0] == name }) {
			continue
		}
		all.require(t, command, "with "+name, func(c *recordedCase) bool {
			return slices.ContainsFunc(c.words(), func(word string) bool { return word == name || strings.HasPrefix(word, name+"=") })
		})
	}
}

func (all catalogue) coverRoutes(t *testing.T) {
	routes := all.facts(t, describeAPI, "route")
	if len(routes) == 0 {
		t.Error("the API's description has no routes")
	}
	for _, fact := range routes {
		method, path, fields := fact[0], fact[1], fact[2:]
		if len(fields) == 0 {
			all.require(t, method+" "+path, "that succeeds", (*recordedCase).succeeded)
			all.require(t, path, "that fails", (*recordedCase).failed)
			continue
		}
		all.require(t, method+" "+path, "that succeeds with "+fields[0], func(c *recordedCase) bool {
			return c.succeeded() && strings.Contains(c.action, `"`+fields[0]+`":`)
		})
	}
}
