package render

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"github.com/karioki/karioki/internal/phrase"
)

// MaxTitle is the greatest number of characters in a title.
const MaxTitle = 120

// ErrGlyph means that the font cannot draw some character of a title.
var ErrGlyph = errors.New("the font cannot draw the title")

// A Font draws titles. A nil *Font is the built-in one.
type Font struct {
	face    *sfnt.Font
	builtIn []byte // the file of a built-in font, which a PDF embeds
}

var (
	regularFont = sync.OnceValue(func() *Font { return builtInFont(liberationsansregular.TTF) })
	boldFont    = sync.OnceValue(func() *Font { return builtInFont(liberationsansbold.TTF) })
)

func builtInFont(file []byte) *Font {
	face, _ := sfnt.Parse(file) // the tests draw with both
	return &Font{face, file}
}

// ParseFont reads a TrueType or OpenType font, or the first of a collection.
// The Font keeps using file, which must not change.
func ParseFont(file []byte) (*Font, error) {
	if len(file) == 0 {
		return nil, errors.New("the font file is empty")
	}
	var face *sfnt.Font
	collection, err := sfnt.ParseCollection(file)
	if err == nil {
		face, err = collection.Font(0)
	}
	if err != nil {
		return nil, fmt.Errorf("not a usable TrueType or OpenType font (.ttf, .otf or .ttc): %w", err)
	}
	return &Font{face: face}, nil
}

// titleFont returns f, or the built-in font for titles.
func (f *Font) titleFont() *Font {
	if f == nil || f.face == nil {
		return boldFont()
	}
	return f
}

// cleanTitle returns the title on one line with its accents composed, or an
// error if it is not plain text.
func cleanTitle(title string) (string, error) {
	if !utf8.ValidString(title) {
		return "", errors.New("the title is not valid UTF-8")
	}
	title = norm.NFC.String(strings.Join(strings.Fields(title), " "))
	if length := utf8.RuneCountInString(title); length > MaxTitle {
		return "", phrase.Error("refusal.long-title", "count", length, "most", MaxTitle)
	}
	for _, r := range title {
		if unicode.In(r, unicode.Cc, unicode.Noncharacter_Code_Point) {
			return "", phrase.Error("refusal.title-control", "code", fmt.Sprintf("%U", r))
		}
	}
	return title, nil
}

// shapedScripts join, reorder or run right to left, so glyph after glyph would
// misspell them.
var shapedScripts = []string{
	"Arabic", "Hebrew", "Syriac", "Thaana", "Nko", "Devanagari", "Bengali", "Gurmukhi", "Gujarati", "Oriya",
	"Tamil", "Telugu", "Kannada", "Malayalam", "Sinhala", "Tibetan", "Myanmar", "Khmer", "Mongolian",
}

// canDraw returns an error for the first character that would come out wrong.
func (f *Font) canDraw(title string) error {
	for _, r := range title {
		if i := slices.IndexFunc(shapedScripts, func(name string) bool { return unicode.Is(unicode.Scripts[name], r) }); i >= 0 {
			return phrase.Error("refusal.title-script", "script", shapedScripts[i])
		}
		index, err := f.face.GlyphIndex(nil, r)
		if err == nil {
			_, err = f.face.LoadGlyph(nil, index, fixed.I(em), nil)
		}
		if index == 0 || err != nil {
			return fmt.Errorf("%w: %s has no %q (%[3]U)", ErrGlyph, f.family(), r)
		}
	}
	return nil
}

func (f *Font) family() string {
	name, _ := f.face.Name(nil, sfnt.NameIDFamily)
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == ' ' || r == '-' {
			return r
		}
		return -1 // the name comes from a user's file and goes into SVG
	}, name)
}

// em is the size at which glyphs are measured: 32-bit fixed point overflows at
// larger ones.
const em = 256

func inEms(length fixed.Int26_6) float64 { return float64(length) / 64 / em }

// width returns the width of words at size 1.
func (f *Font) width(words string) (width float64) {
	var buffer sfnt.Buffer
	for _, r := range words {
		index, _ := f.face.GlyphIndex(&buffer, r)
		advance, _ := f.face.GlyphAdvance(&buffer, index, fixed.I(em), font.HintingNone)
		if index == 0 {
			width++ // an SVG viewer will find it in another font
		} else {
			width += inEms(advance)
		}
	}
	return width
}

// outline returns the shapes of words written at that point.
func (s textStyle) outline(at point, words string) (outline path) {
	var buffer sfnt.Buffer
	origin := s.leftOf(at, words)
	place := func(p fixed.Point26_6) point {
		return point{origin.x + s.size*inEms(p.X), origin.y + s.size*inEms(p.Y)}
	}
	for _, r := range words {
		index, _ := s.font.face.GlyphIndex(&buffer, r)
		segments, _ := s.font.face.LoadGlyph(&buffer, index, fixed.I(em), nil)
		for _, segment := range segments {
			a, b, c := place(segment.Args[0]), place(segment.Args[1]), place(segment.Args[2])
			switch {
			case segment.Op == sfnt.SegmentOpMoveTo || len(outline) == 0:
				outline.moveTo(a)
			case segment.Op == sfnt.SegmentOpLineTo:
				outline.lineTo(a)
			case segment.Op == sfnt.SegmentOpQuadTo:
				from := outline[len(outline)-1].end()
				outline.curveTo(point{(from.x + 2*a.x) / 3, (from.y + 2*a.y) / 3}, point{(b.x + 2*a.x) / 3, (b.y + 2*a.y) / 3}, b)
			default:
				outline.curveTo(a, b, c)
			}
		}
		origin.x += s.size * s.font.width(string(r))
	}
	return outline
}
