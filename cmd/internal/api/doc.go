// Package api holds each job once, as a typed request and its answer. The server
// and the command line are adapters over it; it knows of neither.
//
// A front end that is handed JSON finds the job in [Routes]. [Route.Prepare]
// decodes the request, holds it to the [Limits] and reads its texts.
//
// A front end that reads its own input fills in the request, with the fields
// tagged json:"-" in place of the texts, and calls Run. No limit applies.
//
// These types and their comments are the source of openapi.json and of the
// page's types: after a change, run "go generate ./cmd/...".
package api

//go:generate go run ../apidoc ../server/openapi.json ../page/static/js/types.d.ts
