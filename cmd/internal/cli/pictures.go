package cli

import (
	"context"
	"fmt"
	"io"

	"github.com/karioki/karioki/render"
)

// pictureFormats are the writers, by file name extension.
var pictureFormats = map[string]func(render.Picture, io.Writer) error{
	".svg": render.Picture.WriteSVG,
	".png": render.Picture.WritePNG,
}

// readTitleFont reads the file that --font names. With none it returns nil, the built-in font.
func readTitleFont(ctx context.Context, path string) (font *render.Font, err error) {
	if path == "" {
		return nil, nil
	}
	file, err := readSmallFile(ctx, path, 128<<20)
	if err == nil {
		font, err = render.ParseFont(file)
	}
	if err != nil {
		return nil, fmt.Errorf("--font %s: %w", path, err)
	}
	return font, nil
}
