package longcmd

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/karioki/karioki/cmd/internal/cli/command"
	"github.com/karioki/karioki/cmd/internal/longcount/cluster"
)

func newWork(a *command.App) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "work --nats URL",
		Short: "Count units for a coordinator",
		Long: `Count the units that queens coordinate hands out, until the run is over.

A worker may start before the coordinator, and join or leave at any time. It
reconnects by itself, keeps nothing on disk, and prints no result. With --timeout
it leaves after that long, with exit 1.

` + secretsHelp,
		Example: `  karioki queens work --nats nats://127.0.0.1:4222
  karioki queens work --nats tls://big.example:4222 --token-file token --tls-ca ca.pem`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 { // not quoted, as it may be a URL with a secret
				return errors.New("unexpected argument: expected only --nats URL, since the coordinator gives N")
			}
			return nil
		},
	}
	flags := newNATSFlags(cmd, "the `URL` that the coordinator printed")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if flags.urls == "" {
			return errors.New("--nats is missing: expected the URL that queens coordinate printed")
		}
		access, err := flags.access()
		if err != nil {
			return err
		}
		ctx, cancel := a.SearchContext(cmd.Context())
		defer cancel()
		err = cluster.Worker{
			URLs: flags.urls, Access: access, Run: cluster.Run(flags.run),
			Threads: a.Cores(), Note: a.Tell,
		}.Work(ctx)
		if err != nil && command.TimedOut(ctx.Err()) {
			a.Tell(fmt.Sprintf("left after %v, before the run was over", a.Timeout))
			return command.ErrUnanswered
		}
		return err
	}
	return cmd
}
