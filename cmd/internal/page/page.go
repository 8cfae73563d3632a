// Package page holds the web page: plain ES modules with no build step. To lint
// and type-check them, run "npm ci && npm run check" here.
package page

import (
	"embed"
	"io/fs"
)

//go:embed static
var embedded embed.FS

// Files returns the page, with index.html at the top.
func Files() fs.FS {
	files, _ := fs.Sub(embedded, "static") // the name is valid
	return files
}
