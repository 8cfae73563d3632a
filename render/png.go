package render

import (
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"math"

	"golang.org/x/image/vector"
)

// pngScale is the number of pixels to a unit of a picture.
const pngScale = 2

// WritePNG writes the picture as PNG, twice as many pixels across as the SVG.
// A title that the font cannot draw gives [ErrGlyph].
func (p Picture) WritePNG(w io.Writer) (err error) {
	p.Title, err = cleanTitle(p.Title)
	if err != nil {
		return err
	}
	if err := p.Font.titleFont().canDraw(p.Title); err != nil {
		return err
	}
	size, draw, err := p.layout()
	if err != nil {
		return err
	}
	c := &pngCanvas{image: image.NewRGBA(image.Rect(0, 0, pixel(size.x), pixel(size.y)))}
	draw(c)
	return png.Encode(w, c.image)
}

func pixel(x float64) int { return int(math.Round(x * pngScale)) }

type pngCanvas struct {
	image  *image.RGBA
	raster vector.Rasterizer
}

func (c *pngCanvas) rect(area box, ink color.RGBA) {
	left, top := pixel(area.x), pixel(area.y)
	right, bottom := max(pixel(area.x+area.width), left+1), max(pixel(area.y+area.height), top+1)
	draw.Draw(c.image, image.Rect(left, top, right, bottom), image.NewUniform(ink), image.Point{}, draw.Src)
}

// fill rasterises the path's own bounds only, since the cost goes by area.
func (c *pngCanvas) fill(outline path, ink color.RGBA) {
	var bounds image.Rectangle
	for _, step := range outline {
		for _, p := range step {
			bounds = bounds.Union(image.Rect(pixel(p.x)-1, pixel(p.y)-1, pixel(p.x)+1, pixel(p.y)+1))
		}
	}
	bounds = bounds.Intersect(c.image.Rect)
	if bounds.Empty() {
		return
	}
	local := func(p point) (x, y float32) {
		return float32(p.x*pngScale) - float32(bounds.Min.X), float32(p.y*pngScale) - float32(bounds.Min.Y)
	}
	c.raster.Reset(bounds.Dx(), bounds.Dy())
	for _, step := range outline {
		x, y := local(step.end())
		if len(step) == 1 {
			c.raster.ClosePath()
			c.raster.MoveTo(x, y)
			continue
		}
		ax, ay := local(step[0])
		bx, by := local(step[1])
		c.raster.CubeTo(ax, ay, bx, by, x, y)
	}
	c.raster.ClosePath()
	c.raster.Draw(c.image, bounds, image.NewUniform(ink), image.Point{})
}

func (c *pngCanvas) text(at point, words string, style textStyle) {
	c.fill(style.outline(at, words), style.ink)
}
