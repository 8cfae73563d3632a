// Package layout holds the sizes that package coloursplit and the generator of
// its assembly must agree on.
package layout

const (
	// PassSize is the most nodes that one pass takes.
	PassSize = 1024
	// MaxLanes is the number of nodes in the widest vector.
	MaxLanes = 16
	// LevelSize leaves room for a whole vector to be stored past the last node.
	// The rest keeps the arrays from lying a multiple of 4 KB apart, which makes
	// a CPU take a store to one for a store to another.
	LevelSize = 2*PassSize + 13*MaxLanes
	// VectorLevels is the highest level that has vector routines. Those above it
	// hold too few nodes to matter.
	VectorLevels = 16
)
