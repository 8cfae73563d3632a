// Package server serves the HTTP API and the page that uses it. docs/web.md is the
// manual, and openapi.json the contract.
//
// A request passes the guard (guard.go), is decoded and checked by its route
// (routes.go, sudoku_*.go, queens.go), and becomes a job. Jobs are admitted by
// what they cost (queues.go), so that slow ones never hold up quick ones. A job
// ends early if its client leaves (client.go).
package server
