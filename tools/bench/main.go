// Bench times whole processes side by side: karioki on each kernel that this
// CPU has, and any peers. docs/performance.md shows how to run it.
//
//	go run ./tools/bench [flags] solve|count|rate FILE...
//	go run ./tools/bench [flags] queens N...
//
// Commands run in sh, with {} standing for the input file or for N.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/karioki/karioki/internal/kernel"
)

type settings struct {
	peers           []contender
	puzzles, rounds int
	seed            uint64
	kernels         string
	threads         string
	extra           string
	calls           bool
}

func main() {
	log.SetFlags(0)
	var s settings
	addPeer := func(selfTimed bool) func(string) error {
		return func(text string) error {
			name, command, ok := strings.Cut(text, "=")
			if !ok || !strings.Contains(command, "{}") {
				return errors.New("expected NAME=COMMAND, with {} in the command")
			}
			s.peers = append(s.peers, contender{name: name, command: command, selfTimed: selfTimed})
			return nil
		}
	}
	flag.Func("peer", "time `NAME=COMMAND` too; the first peer is the yardstick", addPeer(false))
	flag.Func("self-timed", "a peer `NAME=COMMAND` whose output ends with its own microseconds a puzzle", addPeer(true))
	flag.IntVar(&s.puzzles, "puzzles", 100_000, "random isomorphs to draw from each file")
	flag.IntVar(&s.rounds, "rounds", 3, "runs of each contender, taken in turn; the median counts")
	flag.Uint64Var(&s.seed, "seed", 1, "for the isomorphs")
	flag.StringVar(&s.kernels, "kernels", "", "comma-separated kernels (default all that this CPU has)")
	flag.StringVar(&s.threads, "threads", "1", "comma-separated thread counts for karioki")
	flag.StringVar(&s.extra, "flags", "", "more flags for karioki")
	flag.BoolVar(&s.calls, "calls", false, "for solve, also time sudoku.Solve in memory, one puzzle a call")
	flag.Parse()
	if flag.NArg() < 2 || s.puzzles < 1 || s.rounds < 1 {
		log.Print("usage: bench [flags] solve|count|rate FILE...\n       bench [flags] queens N...")
		flag.PrintDefaults()
		os.Exit(2)
	}
	if err := s.run(flag.Arg(0), flag.Args()[1:]); err != nil {
		log.Fatal(err)
	}
}

func (s settings) run(job string, inputs []string) error {
	if !slices.Contains([]string{"solve", "count", "rate", "queens"}, job) {
		return fmt.Errorf("unknown job %q", job)
	}
	folder, err := os.MkdirTemp("", "karioki-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	binary := filepath.Join(folder, "karioki")
	if out, err := exec.Command("go", "build", "-o", binary, "github.com/karioki/karioki/cmd/karioki").CombinedOutput(); err != nil {
		return fmt.Errorf("building karioki: %w\n%s", err, out)
	}
	contenders := append(s.peers, s.ours(binary, job)...)
	if s.calls && job == "solve" {
		contenders = append(contenders, contender{name: fmt.Sprintf("karioki %v, one a call", kernel.Active()), ours: true, inMemory: true})
	}
	for _, input := range inputs {
		w, err := s.newWorkload(job, input, folder)
		if err != nil {
			return err
		}
		if err := w.race(contenders, s.rounds); err != nil {
			return err
		}
	}
	return nil
}

func (s settings) ours(binary, job string) (contenders []contender) {
	kernels := strings.FieldsFunc(s.kernels, func(r rune) bool { return r == ',' })
	if len(kernels) == 0 {
		for _, k := range kernel.Available() {
			kernels = append(kernels, k.String())
		}
	}
	command := "sudoku " + job
	if job == "queens" {
		command = "queens count"
	}
	for _, k := range kernels {
		for threads := range strings.SplitSeq(s.threads, ",") {
			contenders = append(contenders, contender{
				name:    fmt.Sprintf("karioki %s ×%s", k, threads),
				command: fmt.Sprintf("KARIOKI_KERNEL=%s exec %s %s --threads %s %s {}", k, quote(binary), command, threads, s.extra),
				ours:    true,
			})
		}
	}
	return contenders
}

func quote(word string) string { return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'" }
