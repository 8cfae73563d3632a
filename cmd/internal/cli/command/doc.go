// Package command is what all commands share: the streams, the common flags, the
// printing of results and the exit codes.
//
// A command parses its flags, asks package api and prints. It:
//
//   - finds --threads, --format and --timeout already checked in [App];
//   - prints each result with [Report.Emit], which alone knows JSON and CSV;
//   - returns nil for exit 0, [ErrUnanswered] for exit 1, and any other error
//     for one line on standard error and exit 2;
//   - stops when cmd.Context() ends, which Ctrl-C causes, and returns its error;
//   - answers a stream of inputs through a [Pipeline], which keeps their order
//     and shows progress.
package command
