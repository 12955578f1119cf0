package figure

import (
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

const (
	envelopeOpacity = 0.2
	// markersAlong is the number of symbols on a curve with more than fewPoints points.
	markersAlong = 4
	fewPoints    = 16
)

// stretches returns the index ranges in which x is finite and no y is NaN.
func stretches(x []float64, ys ...[]float64) [][2]int {
	var ranges [][2]int
	for i := range x {
		switch n := len(ranges); {
		case !finite(x[i]) || slices.ContainsFunc(ys, func(y []float64) bool { return math.IsNaN(y[i]) }):
		case n > 0 && ranges[n-1][1] == i:
			ranges[n-1][1]++
		default:
			ranges = append(ranges, [2]int{i, i + 1})
		}
	}
	return ranges
}

// trace returns the envelope of one stretch of a curve.
func (a axes) trace(x, y []float64, stretch [2]int) envelope {
	points := make([]vg.Point, 0, stretch[1]-stretch[0])
	for i := stretch[0]; i < stretch[1]; i++ {
		points = append(points, pt(a.x.within(x[i]), a.y.at(y[i])))
	}
	return newEnvelope(points)
}

func (a axes) clipper() *draw.Canvas { return &draw.Canvas{Rectangle: a.box} }

func (a axes) shows(p vg.Point) bool { return a.clipper().ContainsY(p.Y) }

// shade fills the part of a polygon that is in the plotting area.
func (p *page) shade(a axes, c color.NRGBA, outline []vg.Point) {
	if outline = a.clipper().ClipPolygonY(outline); len(outline) > 2 {
		p.fill(c, outline)
	}
}

// band draws the band of a series. At a lone point it is a bar.
func (p *page) band(a axes, s Series, opacity float64) {
	if len(s.Low) == 0 {
		return
	}
	c := translucent(methodPen(s.Style).color, opacity)
	for _, stretch := range stretches(s.X, s.Low, s.High) {
		if i := stretch[0]; stretch[1] == i+1 {
			x := a.x.within(s.X[i])
			p.stroke(pen{color: c, width: 6}, segment(x, a.y.within(s.Low[i]), x, a.y.within(s.High[i])))
			continue
		}
		p.shade(a, c, between(a.trace(s.X, s.High, stretch).top, a.trace(s.X, s.Low, stretch).bottom))
	}
}

// curve draws the line of a series, and returns the places for its symbols and whether it oscillates.
// The phase, from 0 to 1, staggers them, so that curves that coincide all show.
func (p *page) curve(a axes, s Series, phase px) (symbols []vg.Point, swings bool) {
	with := methodPen(s.Style)
	spacing := (a.x.to - a.x.from) / markersAlong
	next := a.x.from + phase*spacing
	for _, stretch := range stretches(s.X, s.Y) {
		e := a.trace(s.X, s.Y, stretch)
		if len(e.swings) > 0 {
			swings = true
			p.shade(a, translucent(with.color, envelopeOpacity), between(e.top, e.bottom))
		}
		p.stroke(with, a.clipper().ClipLinesY(append(e.swings, e.top)...)...)
		for _, at := range e.top {
			due := at.X >= next
			for at.X >= next {
				next += spacing
			}
			if (due || len(s.X) <= fewPoints || len(e.top) == 1) && a.shows(at) {
				symbols = append(symbols, at)
			}
		}
	}
	return symbols, swings
}

// exit returns the x at which a series first goes beyond the axis, and -1 for upwards or 1 for downwards.
// The direction is 0 if it never does.
func (s Series) exit(y scale) (x, direction float64) {
	for i, v := range s.Y {
		switch w := y.warp(v); {
		case !finite(s.X[i]) || y.log && v <= 0:
		case w > y.end:
			return s.X[i], -1
		case w < y.start:
			return s.X[i], 1
		}
	}
	return 0, 0
}

// divergence returns where a series is when it diverges: at its last value by then, or else at the top.
func (s Series) divergence(a axes) vg.Point {
	at := pt(a.x.within(s.DivergedAt), a.y.to)
	for i, v := range s.Y {
		if s.X[i] <= s.DivergedAt && !math.IsNaN(v) {
			at.Y = a.y.within(v)
		}
	}
	return at
}

func (s Series) diverges() bool { return s.DivergedAt != 0 && finite(s.DivergedAt) }
