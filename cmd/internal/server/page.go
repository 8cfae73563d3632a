package server

import (
	"mime"
	"net/http"
	"strings"

	"github.com/karioki/karioki/cmd/internal/page"
)

func pageHandler() http.Handler {
	// Windows may map these to other types, and a browser then refuses the file.
	mime.AddExtensionType(".js", "text/javascript")
	mime.AddExtensionType(".css", "text/css")

	files := http.FileServerFS(page.Files())
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case !allowMethod(w, r, http.MethodGet):
		case r.URL.Path != "/" && strings.HasSuffix(r.URL.Path, "/"):
			http.NotFound(w, r)
		default:
			w.Header().Set("Cache-Control", "no-cache") // a new release must not meet an old script
			files.ServeHTTP(w, r)
		}
	})
}
