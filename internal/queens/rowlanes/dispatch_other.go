//go:build !amd64 || purego

package rowlanes

import "github.com/karioki/karioki/internal/kernel"

func sweep(_ kernel.Kernel, here, below *level, p *plan, withPaths bool) {
	sweepPortable(here, below, p, withPaths)
}
