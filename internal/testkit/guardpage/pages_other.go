//go:build !linux && !darwin

package guardpage

import "testing"

func guarded(tb testing.TB, _ int) []byte {
	tb.Skip("guard pages need Linux or macOS")
	return nil
}
