package cli

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/karioki/karioki/cmd/internal/cli/command"
	"github.com/karioki/karioki/internal/kernel"
)

func newVersion(a *command.App) *cobra.Command {
	return &cobra.Command{
		Use:     "version",
		Short:   "Print the version and the kernel in use",
		Example: "  karioki version\n  KARIOKI_KERNEL=portable karioki version",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			if err := a.RequireFormat(command.Line, command.Grid, command.JSON); err != nil {
				return err
			}
			version, platform := "devel", runtime.GOOS+"/"+runtime.GOARCH
			if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" && build.Main.Version != "(devel)" {
				version = build.Main.Version
			}
			r := a.NewReport()
			r.EmitLine(map[string]string{"version": version, "kernel": kernel.Active().String(), "go": runtime.Version(), "platform": platform},
				fmt.Sprintf("karioki %s, kernel %v, %s %s", version, kernel.Active(), runtime.Version(), platform))
			return r.Flush()
		},
	}
}
