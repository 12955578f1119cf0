package figure

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

const (
	// leastPlotHeight is the height below which the page grows to hold its legend.
	leastPlotHeight = 230
	rocSide         = 290
	// topRoom holds the arrows of curves that leave the axis.
	topRoom = 14
)

func chancePen() draw.LineStyle {
	return draw.LineStyle{Color: colors.muted, Width: 1, Dashes: []px{4, 4}}
}

// check refuses a series whose slices differ in length.
func (f Lines) check() error {
	for _, s := range f.Series {
		banded := len(s.Low)+len(s.High) > 0
		if len(s.Y) != len(s.X) || banded && (len(s.Low) != len(s.X) || len(s.High) != len(s.X)) {
			return fmt.Errorf("series %q has %d X, %d Y, %d Low and %d High values",
				s.Name, len(s.X), len(s.Y), len(s.Low), len(s.High))
		}
	}
	return nil
}

func (f Lines) layOut() (page, error) {
	if err := f.check(); err != nil {
		return nil, err
	}
	ch := newChart(f.scales())
	ch.add(f.plot, topRoom)
	ch.numberX(f.XLabel, 0)
	entries := f.entries(ch.y)
	taken := banner(f.Stamp).height + ch.axisRoom() + legend(entries).height + margin
	height := max(leastPlotHeight, Height-taken)
	if f.Diagonal {
		height = rocSide
	}
	ch.Y.Label.Text = wrap(f.YLabel, titleSize, height+topRoom, 2)
	ch.numberY(height)
	// The horizontal axis is numbered afresh, now that the vertical one has taken its room.
	ch.X.Label.Text = ""
	var indent px
	if f.Diagonal {
		indent = (ch.area().Size().X - rocSide) / 2
	}
	ch.numberX(f.XLabel, indent)
	area := draw.Canvas{Rectangle: rect(0, 0, ch.area().Size().X-2*indent, height)}
	if slices.ContainsFunc(f.Series, ch.axes(area).oscillates) {
		entries = append(entries, entry{"Range of oscillation", envelopeSample})
	}
	return page{ch.block(height, indent), legend(entries)}, nil
}

func (f Lines) scales() (horizontal, vertical scale) {
	if f.Diagonal {
		percent := newScale(extent{hi: 100, filled: true}, 0, 0)
		return percent, percent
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
	return newScale(x, 0, 0), newScale(y, 0.02, headroom)
}

// plot draws the data.
func (f Lines) plot(a axes) {
	// Many bands are each fainter, so that the lines still stand out where all overlap.
	opacity := min(max(0.4/float64(len(f.Series)), 0.06), 0.2)
	for _, s := range f.Series {
		a.band(s, opacity)
	}
	if f.Diagonal {
		a.StrokeLine2(chancePen(), a.x.from, a.y.from, a.x.to, a.y.to)
	}
	// A solid line goes first, so that it shows through the gaps of any that coincide with it.
	series := slices.Clone(f.Series)
	slices.SortStableFunc(series, func(s, t Series) int {
		return min(1, len(methodPen(s.Style).Dashes)) - min(1, len(methodPen(t.Style).Dashes))
	})
	symbols := make([][]vg.Point, len(series))
	for i, s := range series {
		symbols[i] = a.curve(s, (px(i)+0.5)/px(len(series)))
	}
	for i, level := range f.Levels {
		if finite(level.Y) {
			y := a.y.within(level.Y)
			a.StrokeLine2(levelPen(i), a.Min.X, y, a.Max.X, y)
		}
	}
	for i, s := range series {
		for _, at := range symbols[i] {
			marker(a.Canvas, s.Style, at)
		}
	}
	f.annotate(a)
	hasValue := func(s Series) bool { return slices.ContainsFunc(s.Y, finite) }
	if !slices.ContainsFunc(f.Series, hasValue) {
		style := textStyle(textSize, colors.ink, draw.XCenter)
		a.FillText(style, a.Center().Add(pt(0, 20)), "No curve has a value to draw")
	}
}

// annotate marks exits, divergence and printed values.
func (f Lines) annotate(a axes) {
	var crosses []vg.Point
	for _, s := range f.Series {
		if x, dy := s.exit(a.y); dy != 0 {
			at := pt(a.x.within(x), a.Center().Y+px(dy)*(a.Size().Y/2+3))
			arrow(a.Canvas, methodColor(s.Style), at, px(dy))
		}
		if s.diverges() {
			at := a.clearOf(crosses, s.divergence(a))
			crosses = append(crosses, at)
			cross(a.Canvas, methodColor(s.Style), at)
		}
	}
	for _, m := range f.Marks {
		if m.shown() {
			diamond(a.Canvas, methodColor(m.Style), pt(a.x.within(m.X), a.y.within(m.Y)))
		}
	}
}

// clearOf moves a point towards the middle until a cross there would hide none of the others.
func (a axes) clearOf(others []vg.Point, at vg.Point) vg.Point {
	step := px(12)
	if at.Y > a.Center().Y {
		step = -step
	}
	near := func(other vg.Point) bool { return abs(other.X-at.X) < 8 && abs(other.Y-at.Y) < 8 }
	for a.ContainsY(at.Y+step) && slices.ContainsFunc(others, near) {
		at.Y += step
	}
	return at
}

func (m Mark) shown() bool { return finite(m.X) && finite(m.Y) }

func (f Lines) entries(y scale) []entry {
	var entries []entry
	leaves := false
	for _, s := range f.Series {
		_, direction := s.exit(y)
		leaves = leaves || direction != 0
		if s.Name != "" || s.Note != "" {
			entries = append(entries, entry{noted(s.Name, s.Note), func(c draw.Canvas, at vg.Point) {
				sample(methodPen(s.Style))(c, at)
				marker(c, s.Style, at)
			}})
		}
	}
	entries = append(entries, levelEntries(f.Levels)...)
	if f.Diagonal {
		entries = append(entries, entry{"Chance", sample(chancePen())})
	}
	entries = append(entries, markEntries(f.Marks)...)
	if leaves {
		symbol := func(c draw.Canvas, at vg.Point) { arrow(c, colors.ink, at, 1) }
		entries = append(entries, entry{"Leaves the axis", symbol})
	}
	if slices.ContainsFunc(f.Series, Series.diverges) {
		symbol := func(c draw.Canvas, at vg.Point) { cross(c, colors.ink, at) }
		entries = append(entries, entry{"Diverges", symbol})
	}
	return entries
}

// markEntries explains each name once, with a blank diamond if its marks differ in colour.
func markEntries(marks []Mark) []entry {
	var entries []entry
	named := map[string]bool{"": true}
	for _, m := range marks {
		if !m.shown() || named[m.Name] {
			continue
		}
		named[m.Name] = true
		with := methodColor(m.Style)
		differs := func(other Mark) bool { return other.Name == m.Name && other.Style != m.Style }
		if slices.ContainsFunc(marks, differs) {
			with = colors.paper
		}
		symbol := func(c draw.Canvas, at vg.Point) { diamond(c, with, at) }
		entries = append(entries, entry{m.Name, symbol})
	}
	return entries
}

func envelopeSample(c draw.Canvas, at vg.Point) {
	box := rect(-symbolWidth/2, -5, symbolWidth/2, 5).Add(at)
	c.FillPolygon(translucent(colors.muted, envelopeOpacity), corners(box))
	edge := sample(solid(colors.muted, 2))
	edge(c, pt(at.X, box.Min.Y))
	edge(c, pt(at.X, box.Max.Y))
}
