package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/karioki/karioki/internal/kernel"
)

const maxThreads = 4096

// The values of --format.
const (
	formatLine = "line"
	formatGrid = "grid"
	formatJSON = "json"
	formatCSV  = "csv"
)

var formats = []string{formatLine, formatGrid, formatJSON, formatCSV}

// app is what every command shares: the streams and the common flags.
type app struct {
	stdin           io.Reader // Read gives up on Ctrl-C
	stdout, stderr  *stream   // unbuffered
	stdinIsTerminal bool
	colour          bool // stdout may carry colour codes

	threads int
	timeout time.Duration // 0 for none
	format  string        // by default grid on a terminal, else line
}

func newApp(ctx context.Context) *app {
	a := &app{
		stdin:           interruptible(ctx, os.Stdin),
		stdout:          newStream(os.Stdout, "standard output"),
		stderr:          newStream(os.Stderr, "standard error"),
		stdinIsTerminal: term.IsTerminal(int(os.Stdin.Fd())),
	}
	a.colour = a.stdout.isTerminal && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	return a
}

func (a *app) addFlags(root *cobra.Command) {
	flags := root.PersistentFlags()
	flags.IntVar(&a.threads, "threads", runtime.GOMAXPROCS(0), "cores to use; never changes the output")
	flags.Var((*timeoutFlag)(&a.timeout), "timeout", "give up each search after this long, such as 500ms or 2m")
	flags.StringVar(&a.format, "format", "", "line, grid, json or csv (default grid on a terminal, else line)")
	completeFrom(root, "format", formats...)
}

// completeFrom tells shell completion the values of a flag.
func completeFrom(cmd *cobra.Command, flag string, values ...string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)))
}

func (a *app) checkSettings() error {
	if a.format == "" {
		a.format = formatLine
		if a.stdout.isTerminal {
			a.format = formatGrid
		}
	}
	if a.threads < 1 || a.threads > maxThreads {
		return fmt.Errorf("--threads %d: expected 1 to %d", a.threads, maxThreads)
	}
	if err := a.requireFormat(formats...); err != nil {
		return err
	}
	return kernel.Err()
}

// requireFormat refuses a --format that a command cannot write. Every command
// takes line and grid, the defaults, even if it prints them alike.
func (a *app) requireFormat(known ...string) error {
	if !slices.Contains(known, a.format) {
		return fmt.Errorf("--format %q: expected one of %s", a.format, strings.Join(known, ", "))
	}
	return nil
}

// searchContext bounds one search by --timeout; see [timedOut].
func (a *app) searchContext(ctx context.Context) (context.Context, context.CancelFunc) {
	if a.timeout == 0 {
		return ctx, func() {}
	}
	return context.WithTimeout(ctx, a.timeout)
}

func timedOut(err error) bool { return errors.Is(err, context.DeadlineExceeded) }

// timeoutFlag is a duration that may also be typed as bare seconds.
type timeoutFlag time.Duration

func (t *timeoutFlag) Type() string { return "duration" }

func (t *timeoutFlag) String() string {
	if *t == 0 {
		return ""
	}
	return time.Duration(*t).String()
}

func (t *timeoutFlag) Set(text string) error {
	if strings.Trim(text, "0123456789.") == "" {
		text += "s"
	}
	duration, err := time.ParseDuration(text)
	if err != nil || duration < 0 {
		return errors.New("expected a duration such as 500ms, 10s or 2m")
	}
	*t = timeoutFlag(duration)
	return nil
}
