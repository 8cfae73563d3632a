//go:build linux || darwin

package guardpage

import (
	"os"
	"syscall"
	"testing"
)

// guarded returns whole pages, at least size bytes, between two unreadable ones.
func guarded(tb testing.TB, size int) []byte {
	page := os.Getpagesize()
	usable := (size + page - 1) / page * page
	mapping, err := syscall.Mmap(-1, 0, usable+2*page, syscall.PROT_NONE, syscall.MAP_ANON|syscall.MAP_PRIVATE)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		if err := syscall.Munmap(mapping); err != nil {
			tb.Error(err)
		}
	})
	pages := mapping[page : page+usable]
	if err := syscall.Mprotect(pages, syscall.PROT_READ|syscall.PROT_WRITE); err != nil {
		tb.Fatal(err)
	}
	return pages
}
