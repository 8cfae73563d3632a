package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
)

const (
	exitOK          = 0
	exitUnanswered  = 1
	exitRefused     = 2
	exitInterrupted = 130 // what a shell reports for Ctrl-C
)

var (
	// errUnanswered says that some input had no answer, several, or was
	// invalid. The command has already said which.
	errUnanswered = errors.New("some input had no answer")

	// errRefused says that some input was unreadable or past a limit. The
	// command has already said which, and has answered the rest.
	errRefused = errors.New("some input was refused")
)

// Main runs the command that os.Args names and returns the exit code.
func Main() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	signal.Ignore(syscall.SIGPIPE) // a failed write lets the command clean up

	a := newApp(ctx)
	context.AfterFunc(ctx, func() {
		stop() // a second Ctrl-C ends the process outright
		a.stdout.waitUntilStuck()
		os.Exit(exitInterrupted)
	})
	err := newRootCommand(a).ExecuteContext(ctx)
	if failure := a.stdout.failure(); failure != nil {
		err = failure // cobra drops the write errors of its own output
	}
	switch {
	case err == nil, isClosedPipe(err): // whoever closed it has all they asked for
		return exitOK
	case errors.Is(err, context.Canceled):
		return exitInterrupted
	case errors.Is(err, errUnanswered):
		return exitUnanswered
	case !errors.Is(err, errRefused):
		fmt.Fprintf(a.stderr, "karioki: %v\n", err)
	}
	return exitRefused
}
