package figure

import (
	"image/color"

	"gonum.org/v1/plot/vg"
)

var (
	white        = rgb(0xffffff)
	ink          = rgb(0x1a1a1a)
	grey         = rgb(0x5c5c5c)
	warningColor = rgb(0xb3261e)

	axisPen = pen{color: grey, width: 1}
	gridPen = pen{color: rgb(0xe8e8e8), width: 1}
)

// methodColors are the Okabe–Ito colours that show on white, then darker ones of Paul Tol's schemes.
var methodColors = []uint32{
	0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x332288,
	0x56b4e9, 0x882255, 0x999933, 0x225522, 0x663333, 0x888888,
}

// methodDashes are one more than the colours, so that a repeated colour has a new dash.
var methodDashes = [][]px{
	nil, {9, 4}, {2, 3}, {10, 3, 2, 3}, {5, 5}, {7, 3, 2, 3, 2, 3}, {15, 6},
	{2, 7}, {6, 3, 6, 8}, {2, 2, 2, 8}, {13, 3, 5, 3}, {4, 2}, {5, 4, 2, 4},
}

// methodMarkers leave out the diamond, which stands for a printed value.
var methodMarkers = []struct {
	radius px
	sides  int
	turn   float64
}{{3.8, 20, 0}, {4.7, 4, 45}, {5.4, 3, 0}, {5.4, 3, 180}, {5.4, 3, 90}, {5.4, 3, 270}}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 255}
}

func translucent(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(255 * opacity)
	return c
}

// methodPen returns the pen of a style. A negative style is solid black.
func methodPen(style int) pen {
	if style < 0 {
		return pen{color: ink, width: 2}
	}
	return pen{rgb(methodColors[style%len(methodColors)]), 2, methodDashes[style%len(methodDashes)]}
}

// levelPen returns the pen of the i-th reference line.
func levelPen(i int) pen {
	return pen{ink, 1, methodDashes[1+i%(len(methodDashes)-1)]}
}

// marker draws a style's symbol. The symbols are solid, then hollow when they repeat.
func (p *page) marker(style int, at vg.Point) {
	i := max(style, 0)
	m := methodMarkers[i%len(methodMarkers)]
	p.fill(methodPen(style).color, polygon(at, m.radius, m.sides, m.turn))
	if i/len(methodMarkers)%2 == 1 {
		p.fill(white, polygon(at, m.radius/2, m.sides, m.turn))
	}
}

// diamond marks a printed value.
func (p *page) diamond(c color.NRGBA, at vg.Point) {
	p.fill(white, polygon(at, 9, 4, 0))
	p.fill(ink, polygon(at, 7.5, 4, 0))
	p.fill(c, polygon(at, 5.3, 4, 0))
}

// cross marks divergence.
func (p *page) cross(c color.NRGBA, at vg.Point) {
	arms := func(r px) [][]vg.Point {
		return [][]vg.Point{segment(at.X-r, at.Y-r, at.X+r, at.Y+r), segment(at.X-r, at.Y+r, at.X+r, at.Y-r)}
	}
	p.stroke(pen{color: white, width: 5}, arms(6)...)
	p.stroke(pen{color: c, width: 2.6}, arms(5)...)
}

// arrow marks where a curve leaves the axis. It points up if dy is -1 and down if it is 1.
func (p *page) arrow(c color.NRGBA, at vg.Point, dy px) {
	tip := pt(at.X, at.Y+7*dy)
	p.stroke(pen{color: c, width: 2},
		[]vg.Point{pt(at.X-5, at.Y+dy), tip, pt(at.X+5, at.Y+dy)}, []vg.Point{pt(at.X, at.Y-5*dy), tip})
}
