// Package server serves the jobs of package api over HTTP, and the page that
// uses them. docs/web.md is the manual, and openapi.json the contract.
//
// A request passes the guard (guard.go) and becomes a job (routes.go). Jobs are
// admitted by what they cost (queues.go), so that slow ones never hold up quick
// ones, and stop when their client leaves (client.go).
package server
