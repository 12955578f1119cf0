package figure

import (
	"image/color"
	"math"

	"gonum.org/v1/plot/vg"
)

// px is a length in CSS pixels. On a page, y grows downwards.
type px = vg.Length

// margin is the blank edge of a page.
const margin = 6

// A page is a figure ready to paint: its shapes in order, then its labels on top.
type page struct {
	shapes []shape
	labels []label
	// bottom is the height used so far.
	bottom px
}

// A shape is a set of polylines. A pen of no width fills them.
type shape struct {
	pen
	paths [][]vg.Point
}

// A pen is a way to draw a line. An empty dash is solid.
type pen struct {
	color color.NRGBA
	width px
	dash  []px
}

func (p *page) stroke(with pen, paths ...[]vg.Point) {
	if len(paths) > 0 {
		p.shapes = append(p.shapes, shape{with, paths})
	}
}

func (p *page) fill(c color.NRGBA, polygons ...[]vg.Point) {
	p.stroke(pen{color: c}, polygons...)
}

// banner writes a warning across the page.
func (p *page) banner(warning string) {
	lines := wrap(warning, titleSize, Width-2*margin, 3)
	if len(lines) == 0 {
		return
	}
	p.bottom = px(len(lines))*leading + 10
	p.fill(warningColor, corners(rect(0, 0, Width, p.bottom)))
	p.paragraph(lines, pt(Width/2, p.bottom/2), font{size: titleSize, color: white, align: centre})
}

func pt(x, y px) vg.Point { return vg.Point{X: x, Y: y} }

func segment(x0, y0, x1, y1 px) []vg.Point { return []vg.Point{pt(x0, y0), pt(x1, y1)} }

func rect(left, top, right, bottom px) vg.Rectangle {
	return vg.Rectangle{Min: pt(left, top), Max: pt(right, bottom)}
}

func middle(r vg.Rectangle) vg.Point { return r.Min.Add(r.Max).Scale(0.5) }

// corners returns the closed outline of r.
func corners(r vg.Rectangle) []vg.Point {
	return []vg.Point{r.Min, pt(r.Max.X, r.Min.Y), r.Max, pt(r.Min.X, r.Max.Y), r.Min}
}

// polygon returns a regular polygon whose first corner is turn degrees clockwise from the top.
func polygon(at vg.Point, radius px, sides int, turn float64) []vg.Point {
	points := make([]vg.Point, sides)
	for i := range points {
		sin, cos := math.Sincos(2 * math.Pi * (turn/360 + float64(i)/float64(sides)))
		points[i] = at.Add(pt(px(sin), px(-cos)).Scale(radius))
	}
	return points
}

const dotRadius = 2

func dot(at vg.Point) []vg.Point { return polygon(at, dotRadius, 12, 0) }

func length(v vg.Point) px { return px(math.Sqrt(float64(v.Dot(v)))) }

func abs(v px) px { return max(v, -v) }

// snap rounds to a whole CSS pixel, where a line one pixel wide is sharp in the PNG.
func snap(v px) px { return px(math.Round(float64(v))) }
