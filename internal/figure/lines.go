package figure

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
)

const (
	// leastPlotHeight is the height below which the page grows to hold its legend.
	leastPlotHeight = 230
	rocSide         = 290
	// topRoom holds the arrows of curves that leave the axis.
	topRoom = 14
)

var chancePen = pen{grey, 1, []px{4, 4}}

func (f Lines) draw(p *page) error {
	for _, s := range f.Series {
		if len(s.Y) != len(s.X) || len(s.Low) != len(s.High) || len(s.Low) != 0 && len(s.Low) != len(s.X) {
			return fmt.Errorf("series %q has %d X, %d Y, %d Low and %d High values", s.Name, len(s.X), len(s.Y), len(s.Low), len(s.High))
		}
	}
	a := f.scales()
	entries := f.entries(p, a)
	xTitle := title(f.XLabel, Width-2*margin)
	top := p.bottom + topRoom
	height := max(leastPlotHeight, Height-margin-top-tickRoom-titleRoom(xTitle)-newLegend(entries).height)
	if f.Diagonal {
		height = rocSide
	}
	yTitle, yTicks := title(f.YLabel, height+topRoom), a.spanY(top, top+height)
	left, right, indent := leftRoom(yTitle, yTicks), px(rightEdge), px(0)
	if f.Diagonal {
		indent = (Width - left - rocSide) / 2
		right = indent + left + rocSide
	}
	xTicks := a.spanX(indent+left, right)
	p.xAxis(a, xTicks, true)
	p.yAxis(a, yTicks)
	if f.plot(p, a) {
		entries = append(entries, entry{"Range of oscillation", p.envelopeSample})
	}
	if !slices.ContainsFunc(f.Series, func(s Series) bool { return slices.ContainsFunc(s.Y, finite) }) {
		p.write("No curve has a value to draw", middle(a.box).Add(pt(0, -20)), font{size: textSize, color: ink, align: centre})
	}
	p.bottom = a.box.Max.Y + tickRoom
	p.yTitle(yTitle, indent+margin, middle(a.box).Y)
	p.xTitle(xTitle, middle(a.box).X)
	p.legend(newLegend(entries))
	return nil
}

func (f Lines) scales() axes {
	if f.Diagonal {
		percent := newScale(extent{hi: 100, filled: true}, 0, 0)
		return axes{x: percent, y: percent}
	}
	x, y := extent{}, extent{log: f.LogY}
	for _, s := range f.Series {
		x.add(s.X...)
		if s.diverges() {
			x.add(s.DivergedAt)
		}
	}
	for _, m := range f.Marks {
		x.add(m.X)
		y.add(m.Y)
	}
	for _, level := range f.Levels {
		y.add(level.Y)
	}
	if x.lo > 0 && x.lo <= x.hi/20 {
		x.add(0)
	}
	headroom := 0.02
	if y.addReadable(f.Series) {
		headroom = 0.15
	}
	if f.Percent && (!y.filled || y.lo == y.hi && math.Mod(y.lo, 100) == 0) {
		y.add(0, 100)
	}
	return axes{x: newScale(x, 0, 0), y: newScale(y, 0.02, headroom)}
}

// plot draws the data, and reports whether any curve became an envelope.
func (f Lines) plot(p *page, a axes) (enveloped bool) {
	// Many bands are each fainter, so that the lines still stand out where all overlap.
	opacity := min(max(0.4/float64(len(f.Series)), 0.06), 0.2)
	for _, s := range f.Series {
		p.band(a, s, opacity)
	}
	if f.Diagonal {
		p.stroke(chancePen, segment(a.x.from, a.y.from, a.x.to, a.y.to))
	}
	// A solid line goes first, so that it shows through the gaps of any that coincide with it.
	series := slices.Clone(f.Series)
	slices.SortStableFunc(series, func(s, t Series) int {
		return min(1, len(methodPen(s.Style).dash)) - min(1, len(methodPen(t.Style).dash))
	})
	symbols := make([][]vg.Point, len(series))
	for i, s := range series {
		var swings bool
		symbols[i], swings = p.curve(a, s, (px(i)+0.5)/px(len(series)))
		enveloped = enveloped || swings
	}
	for i, level := range f.Levels {
		if finite(level.Y) {
			y := a.y.within(level.Y)
			p.stroke(levelPen(i), segment(a.box.Min.X, y, a.box.Max.X, y))
		}
	}
	for i, s := range series {
		for _, at := range symbols[i] {
			p.marker(s.Style, at)
		}
	}
	f.annotate(p, a)
	return enveloped
}

// annotate marks exits, divergence and printed values.
func (f Lines) annotate(p *page, a axes) {
	var crosses []vg.Point
	for _, s := range f.Series {
		c := methodPen(s.Style).color
		if x, dy := s.exit(a.y); dy != 0 {
			p.arrow(c, pt(a.x.within(x), middle(a.box).Y+px(dy)*(a.box.Size().Y/2+3)), px(dy))
		}
		if s.diverges() {
			// A cross steps towards the middle rather than hide another.
			at, step := s.divergence(a), px(12)
			if at.Y > middle(a.box).Y {
				step = -step
			}
			for a.shows(pt(at.X, at.Y+step)) && slices.ContainsFunc(crosses, func(q vg.Point) bool { return length(q.Sub(at)) < 8 }) {
				at.Y += step
			}
			crosses = append(crosses, at)
			p.cross(c, at)
		}
	}
	for _, m := range f.Marks {
		if m.shown() {
			p.diamond(methodPen(m.Style).color, pt(a.x.within(m.X), a.y.within(m.Y)))
		}
	}
}

func (m Mark) shown() bool { return finite(m.X) && finite(m.Y) }

func (f Lines) entries(p *page, a axes) []entry {
	var entries []entry
	for _, s := range f.Series {
		if s.Name == "" && s.Note == "" {
			continue
		}
		entries = append(entries, entry{noted(s.Name, s.Note), func(at vg.Point) {
			p.sample(methodPen(s.Style), at)
			p.marker(s.Style, at)
		}})
	}
	entries = append(entries, p.levelEntries(f.Levels)...)
	if f.Diagonal {
		entries = append(entries, entry{"Chance", func(at vg.Point) { p.sample(chancePen, at) }})
	}
	named := map[string]bool{"": true}
	for _, m := range f.Marks {
		if !m.shown() || named[m.Name] {
			continue
		}
		named[m.Name] = true
		c := methodPen(m.Style).color
		if slices.ContainsFunc(f.Marks, func(o Mark) bool { return o.Name == m.Name && o.Style != m.Style }) {
			c = white
		}
		entries = append(entries, entry{m.Name, func(at vg.Point) { p.diamond(c, at) }})
	}
	if slices.ContainsFunc(f.Series, func(s Series) bool { _, dy := s.exit(a.y); return dy != 0 }) {
		entries = append(entries, entry{"Leaves the axis", func(at vg.Point) { p.arrow(ink, at, -1) }})
	}
	if slices.ContainsFunc(f.Series, Series.diverges) {
		entries = append(entries, entry{"Diverges", func(at vg.Point) { p.cross(ink, at) }})
	}
	return entries
}
