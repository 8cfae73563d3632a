//go:build !purego

package rowlanes

import "github.com/karioki/karioki/internal/kernel"

func sweep(k kernel.Kernel, here, below *level, p *plan, withPaths bool) {
	from, to := &here.words[0][0], &below.words[0][0]
	switch {
	case k == kernel.AVX512 && withPaths:
		here.nodes, below.nodes = sweepPathsAVX512(from, to, &p[0], here.nodes, below.nodes)
	case k == kernel.AVX512:
		here.nodes, below.nodes = sweepAVX512(from, to, &p[0], here.nodes, below.nodes)
	case k == kernel.AVX2 && withPaths:
		here.nodes, below.nodes = sweepPathsAVX2(from, to, &p[0], here.nodes, below.nodes)
	case k == kernel.AVX2:
		here.nodes, below.nodes = sweepAVX2(from, to, &p[0], here.nodes, below.nodes)
	default:
		sweepPortable(here, below, p, withPaths)
	}
}
