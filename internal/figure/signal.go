package figure

import "gonum.org/v1/plot/vg"

func (f Signal) draw(p *page) error {
	var x, y extent
	y.add(0)
	for _, t := range f.Panels {
		x.add(1, float64(max(1, len(t.Values))))
		y.add(t.Values...)
	}
	if x.hi >= 20 {
		x.add(0)
	}
	a := axes{x: newScale(x, 0, 0), y: newScale(y, 0.03, 0.03)}
	height := snap(max(76, 250/px(max(1, len(f.Panels)))))
	top := p.bottom
	yTitle, yTicks := title(f.YLabel, leastPlotHeight), a.spanY(0, height)
	xTicks := a.spanX(leftRoom(yTitle, yTicks), rightEdge)
	for i, t := range f.Panels {
		heading := wrap(noted(t.Name, t.Note), textSize, a.box.Size().X, 3)
		room := px(len(heading))*leading + 10
		p.paragraph(heading, pt(a.box.Min.X, p.bottom+room/2+3), font{size: textSize, color: ink})
		a.spanY(p.bottom+room, p.bottom+room+height)
		p.xAxis(a, xTicks, i == len(f.Panels)-1)
		p.yAxis(a, yTicks)
		t.plot(p, a)
		p.bottom = a.box.Max.Y + tickLength
	}
	p.bottom = max(p.bottom, top+height)
	p.yTitle(yTitle, margin, (top+p.bottom+leading)/2)
	p.bottom += tickRoom - tickLength
	p.xTitle(title(f.XLabel, Width-2*margin), middle(a.box).X)
	return nil
}

// plot draws the stems. Of those within a pixel, only the longest up and down can be seen.
func (t Trace) plot(p *page, a axes) {
	var tips []vg.Point
	for i, v := range t.Values {
		if finite(v) {
			tips = append(tips, pt(a.x.at(float64(i+1)), a.y.at(v)))
		}
	}
	if len(tips) == 0 {
		return
	}
	zero := a.y.at(0)
	stems := [][]vg.Point{segment(tips[0].X, zero, tips[len(tips)-1].X, zero)}
	var heads [][]vg.Point
	for column := range columns(tips, 1) {
		top, bottom := extremes(column)
		for side, tip := range []vg.Point{column[top], column[bottom]} {
			if (tip.Y < zero) != (side == 0) {
				continue
			}
			stems = append(stems, segment(tip.X, zero, tip.X, tip.Y))
			if abs(tip.Y-zero) > dotRadius || len(tips) <= 64 {
				heads = append(heads, dot(tip))
			}
		}
	}
	c := methodPen(t.Style).color
	p.stroke(pen{color: c, width: 1}, stems...)
	p.fill(c, heads...)
}
