// Package cli is the karioki command. Each command has a file that parses its
// flags, calls the library and prints; sudoku_count.go is a short one to copy.
//
// A command:
//
//   - registers itself in init, with [register];
//   - finds --threads, --format and --timeout already checked in [app];
//   - writes results to app.stdout and messages to app.stderr;
//   - returns nil for exit 0, [errUnanswered] for exit 1, and any other error
//     for one line on standard error and exit 2;
//   - stops when cmd.Context() ends, which Ctrl-C causes, and returns its error;
//   - answers a stream of inputs through [pipeline], or for Sudoku through
//     [puzzleInput], which keep the order and show progress.
//
// Tests are the scripts in testdata/script, which run the real program.
package cli
