// Package page holds the web page: plain ES modules with no build step. To lint
// and type-check them, run "npm ci && npm run check" here.
package page

import (
	"embed"
	"io/fs"

	"github.com/karioki/karioki/internal/phrase"
)

//go:embed static
var embedded embed.FS

// Files returns the page, with index.html at the top and the catalogues in lang.
func Files() fs.FS { return files{} }

type files struct{}

func (files) Open(name string) (fs.File, error) {
	if file, err := phrase.Files.Open(name); err == nil && name != "." {
		return file, nil
	}
	static, _ := fs.Sub(embedded, "static") // the name is valid
	return static.Open(name)
}
