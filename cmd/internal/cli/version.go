package cli

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/karioki/karioki/internal/kernel"
)

func init() { register("", newVersionCommand) }

func newVersionCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:     "version",
		Short:   "Print the version and the kernel in use",
		Example: "  karioki version\n  KARIOKI_KERNEL=portable karioki version",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			if err := a.requireFormat(formatLine, formatGrid, formatJSON); err != nil {
				return err
			}
			version, platform := "devel", runtime.GOOS+"/"+runtime.GOARCH
			if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" && build.Main.Version != "(devel)" {
				version = build.Main.Version
			}
			var r report
			if a.format != formatJSON {
				fmt.Fprintf(&r, "karioki %s, kernel %v, %s %s\n", version, kernel.Active(), runtime.Version(), platform)
			} else if err := r.json(map[string]string{
				"version": version, "kernel": kernel.Active().String(), "go": runtime.Version(), "platform": platform,
			}); err != nil {
				return err
			}
			return r.flush(a)
		},
	}
}
