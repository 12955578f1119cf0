package figure

import (
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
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
		missing := func(y []float64) bool { return math.IsNaN(y[i]) }
		switch n := len(ranges); {
		case !finite(x[i]) || slices.ContainsFunc(ys, missing):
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

// shade fills the part of a polygon that is in the data area.
func (a axes) shade(with color.Color, outline []vg.Point) {
	a.FillPolygon(with, a.ClipPolygonY(outline))
}

// oscillates reports whether any part of a series is drawn as an envelope.
func (a axes) oscillates(s Series) bool {
	return slices.ContainsFunc(stretches(s.X, s.Y), func(stretch [2]int) bool {
		return len(a.trace(s.X, s.Y, stretch).swings) > 0
	})
}

// band draws the band of a series. At a lone point it is a bar.
func (a axes) band(s Series, opacity float64) {
	if len(s.Low) == 0 {
		return
	}
	c := translucent(methodColor(s.Style), opacity)
	for _, stretch := range stretches(s.X, s.Low, s.High) {
		if i := stretch[0]; stretch[1] == i+1 {
			x := a.x.within(s.X[i])
			a.StrokeLine2(solid(c, 6), x, a.y.within(s.Low[i]), x, a.y.within(s.High[i]))
			continue
		}
		a.shade(c, between(a.trace(s.X, s.High, stretch).top, a.trace(s.X, s.Low, stretch).bottom))
	}
}

// curve draws the line of a series, and returns the places for its symbols.
// The phase, from 0 to 1, staggers them, so that curves that coincide all show.
func (a axes) curve(s Series, phase px) (symbols []vg.Point) {
	spacing := (a.x.to - a.x.from) / markersAlong
	next := a.x.from + phase*spacing
	for _, stretch := range stretches(s.X, s.Y) {
		e := a.trace(s.X, s.Y, stretch)
		if len(e.swings) > 0 {
			a.shade(translucent(methodColor(s.Style), envelopeOpacity), between(e.top, e.bottom))
		}
		a.StrokeLines(methodPen(s.Style), a.ClipLinesY(append(e.swings, e.top)...)...)
		for _, at := range e.top {
			due := at.X >= next
			for at.X >= next {
				next += spacing
			}
			if (due || len(s.X) <= fewPoints || len(e.top) == 1) && a.ContainsY(at.Y) {
				symbols = append(symbols, at)
			}
		}
	}
	return symbols
}

// exit returns the x at which a series first goes beyond the axis.
// The direction is 1 for upwards, -1 for downwards, and 0 if it never does.
func (s Series) exit(y scale) (x, direction float64) {
	for i, v := range s.Y {
		switch w := y.warp(v); {
		case !finite(s.X[i]) || y.log && v <= 0:
		case w > y.end:
			return s.X[i], 1
		case w < y.start:
			return s.X[i], -1
		}
	}
	return 0, 0
}

// divergence returns where a series diverges: at its last value by then, or else at the top.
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
