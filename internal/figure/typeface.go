package figure

import (
	"sync"

	"codeberg.org/go-fonts/dejavu/dejavusanscondensed"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// typefaceTTF covers Latin, Greek, Cyrillic and the usual mathematical signs.
var typefaceTTF = dejavusanscondensed.TTF

// typeface is parsed on first use, so that a process that draws nothing pays nothing.
var typeface = sync.OnceValue(func() *sfnt.Font {
	f, err := sfnt.Parse(typefaceTTF)
	if err != nil {
		panic(err) // The font is part of the binary.
	}
	return f
})

// em is the type size at which outlines are kept.
const em fixed.Int26_6 = 2048

// A glyph is the drawing of a rune.
type glyph struct {
	// advance is the width at a type size of 1.
	advance px
	outline sfnt.Segments
	// missing says that the typeface lacks the rune, and the outline is an empty box.
	missing bool
}

// glyphs caches a *glyph for each rune met.
var glyphs sync.Map

func glyphOf(r rune) *glyph {
	if g, ok := glyphs.Load(r); ok {
		return g.(*glyph)
	}
	// These calls fail only on a damaged font.
	index, _ := typeface().GlyphIndex(nil, r)
	advance, _ := typeface().GlyphAdvance(nil, index, em, 0)
	outline, _ := typeface().LoadGlyph(nil, index, em, nil)
	g := &glyph{px(advance) / px(em), outline, index == 0}
	if g.missing {
		g.advance = 1 // Room for the glyph that an SVG viewer finds in another font.
	}
	glyphs.Store(r, g)
	return g
}

// portable reports whether r can go in an embedded subset of the typeface, which holds 16-bit codes.
func portable(r rune) bool { return r < 0xffff && !glyphOf(r).missing }

func textWidth(text string, size px) px {
	var w px
	for _, r := range text {
		w += glyphOf(r).advance
	}
	return w * size
}
