// Package layout holds the memory layout that package rowlanes shares with the
// generator of its assembly.
package layout

// The words of a node. The path, kept only for a list, is the columns of the
// queens so far, the latest in the lowest bits.
const (
	Columns = iota
	Rising
	Falling
	Choices
	PathLow
	PathHigh
	Words
)

const (
	// PathBits is the width of one column in a path.
	PathBits = 5
	// MaxNodes is the most nodes that a level and the one below may hold
	// together. So many stay in the L1 cache.
	MaxNodes = 512
	// Stride is the length of a level's array for one word, which has room for a
	// vector past the last node.
	Stride = MaxNodes + 16
	// Look is the number of rows that a sweep checks below its own.
	Look = 4
)

// The words of a plan, which says what a sweep checks.
const (
	Gaps      = 0              // for each of those rows, its distance from the one before
	Allowed   = Gaps + Look    // and its allowed squares
	Due       = Allowed + Look // the columns that no row beyond them allows
	PlanWords = Due + 1
)
