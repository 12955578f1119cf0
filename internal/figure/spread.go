package figure

import (
	"cmp"
	"slices"

	"gonum.org/v1/plot/vg"
)

const nameWidth = 160

var medianPen = pen{color: ink, width: 2}

func (f Spread) draw(p *page) error {
	var values extent
	names := make([][]string, len(f.Groups))
	var left px
	rowHeight := min(max(Height*2/3/px(max(1, len(f.Groups))), 42), 80)
	for i, g := range f.Groups {
		values.add(g.Values...)
		values.add(g.Printed)
		names[i] = wrap(g.Name, textSize, nameWidth, 2)
		left = max(left, widest(names[i], textSize))
	}
	for _, level := range f.Levels {
		values.add(level.Y)
	}
	a := axes{x: newScale(values, 0.03, 0.03)}
	ticks := a.spanX(margin+left+8, rightEdge)
	a.box.Min.Y = p.bottom + margin
	rows := make([]vg.Rectangle, len(f.Groups))
	notes := make([][]string, len(f.Groups))
	a.box.Max.Y = a.box.Min.Y
	for i, g := range f.Groups {
		rows[i] = rect(a.box.Min.X, a.box.Max.Y, a.box.Max.X, a.box.Max.Y+rowHeight)
		notes[i] = wrap(g.Note, textSize, a.box.Size().X-2*inset, 2)
		a.box.Max.Y = snap(rows[i].Max.Y + px(len(notes[i]))*leading)
	}
	p.xAxis(a, ticks, true)
	for i := range rows {
		below := rows[i].Max.Y + px(len(notes[i]))*leading/2
		p.stroke(gridPen, segment(a.box.Min.X, rows[i].Min.Y, a.box.Max.X, rows[i].Min.Y))
		p.paragraph(names[i], pt(a.box.Min.X-8, middle(rows[i]).Y), font{size: textSize, color: ink, align: right})
		p.paragraph(notes[i], pt(a.x.from, below-3), font{size: textSize, color: grey})
	}
	for i, level := range f.Levels {
		if finite(level.Y) {
			x := a.x.at(level.Y)
			for _, row := range rows {
				p.stroke(levelPen(i), segment(x, row.Min.Y, x, row.Max.Y))
			}
		}
	}
	for i, g := range f.Groups {
		g.plot(p, a.x, rows[i])
	}
	p.bottom = a.box.Max.Y + tickRoom
	p.xTitle(title(cmp.Or(f.YLabel, f.XLabel), Width-2*margin), middle(a.box).X)
	p.legend(newLegend(f.entries(p)))
	return nil
}

// plot draws a group in its row: a swarm of dots, the median and the printed value.
func (g Group) plot(p *page, x scale, row vg.Rectangle) {
	values := slices.DeleteFunc(slices.Clone(g.Values), func(v float64) bool { return !finite(v) })
	slices.Sort(values)
	y, height := middle(row).Y, row.Size().Y
	if n := len(values); n > 0 {
		points := make([]vg.Point, n)
		for i, v := range values {
			points[i] = pt(x.at(v), y)
		}
		p.fill(methodPen(g.Style).color, swarm(points, height-16)...)
		median := (points[(n-1)/2].X + points[n/2].X) / 2
		p.stroke(medianPen, segment(median, row.Min.Y+3, median, row.Max.Y-3))
	}
	if finite(g.Printed) {
		p.diamond(white, pt(x.at(g.Printed), y))
	}
}

// swarm stacks sorted points that would overlap. Where the tallest stack would exceed the height,
// all are squeezed alike, so that their heights stay in proportion to their counts.
func swarm(points []vg.Point, height px) (outlines [][]vg.Point) {
	stacks := slices.Collect(columns(points, 2*dotRadius))
	pitch := px(2*dotRadius + 0.5)
	for _, stack := range stacks {
		pitch = min(pitch, height/px(len(stack)))
	}
	for _, stack := range stacks {
		at, half := stack[len(stack)/2], pitch*px(len(stack)-1)/2
		if pitch < dotRadius {
			// The dots have merged into a bar.
			outlines = append(outlines, dot(pt(at.X, at.Y-half)), dot(pt(at.X, at.Y+half)),
				corners(rect(at.X-dotRadius, at.Y-half, at.X+dotRadius, at.Y+half)))
			continue
		}
		for i := range stack {
			outlines = append(outlines, dot(pt(at.X, at.Y-half+px(i)*pitch)))
		}
	}
	return outlines
}

func (f Spread) entries(p *page) []entry {
	entries := []entry{
		{"Runs", func(at vg.Point) {
			p.fill(grey, swarm([]vg.Point{at, at, at, pt(at.X+5, at.Y), pt(at.X+5, at.Y), pt(at.X+10, at.Y)}, leading)...)
		}},
		{"Median", func(at vg.Point) { p.stroke(medianPen, segment(at.X+8, at.Y-8, at.X+8, at.Y+8)) }},
	}
	if slices.ContainsFunc(f.Groups, func(g Group) bool { return finite(g.Printed) }) {
		entries = append(entries, entry{"Printed", func(at vg.Point) { p.diamond(white, pt(at.X+8, at.Y)) }})
	}
	return append(entries, p.levelEntries(f.Levels)...)
}
