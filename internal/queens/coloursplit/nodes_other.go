//go:build !amd64 || purego

package coloursplit

import "github.com/karioki/karioki/internal/kernel"

func newVectorNodes(kernel.Kernel) nodes[uint32] { panic("this build has no vector kernels") }
