package server

import "time"

// The limits that docs/web.md and openapi.json state.
const (
	maxBody     = 64 << 10
	maxFileBody = 1 << 20 // for the routes that take many puzzles
	maxRequests = 512     // API requests in progress

	// DefaultTimeout is the time that a job may take.
	DefaultTimeout = 20 * time.Second

	maxPuzzles    = 200 // read, made or printed by one request
	maxCheckCount = 1_000_000
	maxSteps      = 10_000
	maxNodes      = 10_000_000

	maxQueensN      = 100_000 // on the empty board
	maxCountedRows  = 18
	maxQueensEvents = 20_000
	maxListed       = 1000
	maxListOffset   = 100_000
)
