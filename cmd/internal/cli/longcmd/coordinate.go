package longcmd

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
	"time"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/karioki/karioki/cmd/internal/cli/command"
	"github.com/karioki/karioki/cmd/internal/cli/queensio"
	"github.com/karioki/karioki/cmd/internal/longcount/cluster"
	"github.com/karioki/karioki/cmd/internal/longcount/journal"
)

const minLease = 500 * time.Millisecond

func newCoordinate(a *command.App) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "coordinate N --state DIR",
		Short: "Spread a long count over many machines",
		Long: `Hand out the units of a count to workers, and print its total.

It prints the line to run on each worker. It counts nothing itself, and uses one
core unless --threads gives it more. It has a NATS server built in; --nats uses
one that exists already. The state is that of queens count --state, so either
command goes on from the other.

Listening on any address but loopback needs a token or a user.
` + secretsHelp,
		Example: `  karioki queens coordinate 22 --state q22
  karioki queens coordinate 26 --state q26 --listen 0.0.0.0:4222 --token-file token
  karioki queens coordinate 26 --state q26 --nats tls://nats.example:4222 --creds me.creds`,
	}
	c := &coordination{Stored: Stored{Report: a.NewReport()}, lease: 10 * time.Second}
	c.nats = newNATSFlags(cmd, "use the NATS server with JetStream at `URL`")
	dir := AddStateFlag(cmd, "keep finished work in `DIR`, and go on from what is there")
	cmd.Flags().StringVar(&c.listen, "listen", "127.0.0.1:4222", "serve workers at `HOST:PORT`; port 0 picks a free one")
	cmd.Flags().Var((*command.DurationFlag)(&c.lease), "lease", "give a silent worker's unit to another after this long")
	cmd.Flags().BoolVar(&c.Fundamental, "fundamental", false, "count one of each class under the board's rotations and reflections")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		c.Dir = *dir
		if err := c.check(cmd); err != nil {
			return err
		}
		// On more cores the server's goroutines spend time waking one another,
		// and take it from any worker on this machine.
		cores := 1
		if cmd.Flags().Changed("threads") {
			cores = a.Threads
		}
		runtime.GOMAXPROCS(min(cores, runtime.GOMAXPROCS(0)))
		return c.Finish(queensio.EachN(a, args, func(n int, at command.Place) error {
			return c.complete(cmd.Context(), n, at, c.coordinate)
		}))
	}
	return cmd
}

type coordination struct {
	Stored
	nats   *natsFlags
	listen string
	lease  time.Duration

	// Set by check.
	access  cluster.Access
	address cluster.Address
}

func (c *coordination) check(cmd *cobra.Command) (err error) {
	embedded := c.nats.urls == ""
	switch {
	case c.Dir == "":
		return ErrNoState
	case c.lease < minLease:
		return fmt.Errorf("--lease %v: expected at least %v", c.lease, minLease)
	case embedded && cmd.Flags().Changed("nats"):
		return errors.New("--nats is empty: expected a URL")
	case !embedded && cmd.Flags().Changed("listen"):
		return errors.New("expected --listen or --nats, not both")
	case embedded && (c.nats.credsFile+c.nats.caFile != "" || c.nats.tlsFirst):
		return errors.New("--tls-first, --creds and --tls-ca are for connecting with --nats; the built-in server takes a token or a user, --tls-cert and --tls-key")
	}
	if c.access, err = c.nats.access(); err != nil || !embedded {
		return err
	}
	c.address, err = cluster.ParseAddress(c.listen, c.access)
	if errors.Is(err, cluster.ErrNeedsSecret) {
		return fmt.Errorf("--listen %s: %w: give one with --token-file or %s", c.listen, err, tokenVariable)
	} else if err != nil {
		return fmt.Errorf("--listen: %w", err)
	}
	return nil
}

func (c *coordination) coordinate(ctx context.Context, j *journal.Journal, bar *command.Progress) (err error) {
	coordinator := cluster.Coordinator{
		URLs: c.nats.urls, Access: c.access, Run: cluster.Run(c.nats.run), Lease: c.lease,
		Progress: bar.Set, Note: c.Tell,
	}
	urls := c.nats.urls
	if urls == "" {
		if coordinator.Server, err = cluster.Listen(c.address, c.access, filepath.Join(c.Dir, "nats")); err != nil {
			return err
		}
		defer coordinator.Server.Close()
		urls = coordinator.Server.URL()
		if coordinator.Server.InTheClear() {
			c.Tell("without --tls-cert, anyone who can watch the network can read the token")
		}
	}
	coordinator.Ready = func() { c.Tell(c.invitation(urls)) }
	return coordinator.Coordinate(ctx, j)
}

// invitation says what to run on each worker. It names secrets but holds none.
func (c *coordination) invitation(urls string) string {
	line := "karioki queens work --nats " + shellWord(urls)
	add := func(flag, value string) {
		if value != "" {
			line += " " + flag + " " + shellWord(value)
		}
	}
	if c.nats.run != string(cluster.DefaultRun) {
		add("--run", c.nats.run)
	}
	add("--token-file", c.nats.tokenFile)
	add("--creds", c.nats.credsFile)
	add("--tls-ca", c.nats.caFile)
	if c.nats.tlsFirst {
		line += " --tls-first"
	}
	needs := ""
	if c.access.User != "" {
		needs = ", with the same " + userVariable + " and " + passwordVariable
	} else if c.access.Token != "" && c.nats.tokenFile == "" {
		needs = ", with the same " + tokenVariable
	}
	if c.nats.urls != "" {
		add("--tls-cert", c.nats.certFile)
		add("--tls-key", c.nats.keyFile)
	} else if c.access.TLS != nil {
		needs += " (add --tls-ca FILE unless it trusts the certificate already)"
	}
	return fmt.Sprintf("run this on each worker%s:\n  %s", needs, line)
}

// shellWord quotes text if a shell would not take it as it is.
func shellWord(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_.,:/+", r)
	}) {
		return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
	}
	return text
}
