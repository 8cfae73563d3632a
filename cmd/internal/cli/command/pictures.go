package command

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/karioki/karioki/render"
)

// PictureWriter returns the writer that a file name's extension asks for, or nil.
func PictureWriter(path string) func(render.Picture, io.Writer) error {
	return map[string]func(render.Picture, io.Writer) error{
		".svg": render.Picture.WriteSVG,
		".png": render.Picture.WritePNG,
	}[strings.ToLower(filepath.Ext(path))]
}

// ReadTitleFont reads the file that --font names. With none it returns nil, the built-in font.
func ReadTitleFont(ctx context.Context, path string) (font *render.Font, err error) {
	if path == "" {
		return nil, nil
	}
	file, err := ReadSmallFile(ctx, path, 128<<20)
	if err == nil {
		font, err = render.ParseFont(file)
	}
	if err != nil {
		return nil, fmt.Errorf("--font %s: %w", path, err)
	}
	return font, nil
}
