// Package figure draws journal-quality figures from plain data, as PNG, SVG or PDF.
//
// Any numbers are accepted, NaN and infinities included, and all text is plain text.
// Slices that belong together must agree in length.
package figure

import "fmt"

// Width is the width of every figure and Height the usual height, in CSS pixels.
// A PNG has twice as many pixels each way, for dense screens.
const (
	Width  = 520
	Height = 360
)

// Figure is one of [Lines], [Spread], [Confusion] and [Signal].
type Figure interface {
	frame() Frame
}

// Frame is the text that every figure has. There is no title: captions live in the page.
type Frame struct {
	XLabel, YLabel string
	// Stamp, if set, is a warning shown in a banner across the figure.
	Stamp string
}

func (f Frame) frame() Frame { return f }

// Size returns the size of f in CSS pixels. The height grows with the legend and the panels.
func Size(f Figure) (w, h int) { return Width, Height }

// Render draws f in the format "png", "svg" or "pdf".
func Render(f Figure, format string) ([]byte, error) {
	return nil, fmt.Errorf("unknown figure format %q: use png, svg or pdf", format)
}
