//go:build !amd64 || purego

package triads

import "github.com/karioki/karioki/internal/kernel"

func lanesOf(kernel.Kernel) int { return portableLanes }

func (s *search) propagate() (dead, solved, stalled uint32) { return s.propagatePortable() }
func (s *search) planSplits(chosen uint32) uint32           { return s.planSplitsPortable(chosen) }
func (s *search) push(node int, chosen uint32)              { s.pushPortable(node, chosen) }
func (s *search) pop(node int, chosen uint32)               { s.popPortable(node, chosen) }
func (s *search) readGrids(jobs *group, n, node int)        { s.readGridsPortable(jobs[:n], node) }
func (s *search) spellGrids(n, node int)                    { s.spellGridsPortable(n, node) }
