package figure

import "gonum.org/v1/plot/vg"

const (
	tickLength = 5
	// tickRoom is the height of a horizontal axis with its numbers.
	tickRoom = 27
	// inset keeps the ends of the data off the axis lines.
	inset = 5
	// rightEdge leaves room for half of the last number.
	rightEdge = Width - 20
)

// axes is a plotting area with its two scales.
type axes struct {
	box  vg.Rectangle
	x, y scale
}

// spanX sets the area's sides, and returns the ticks between them.
func (a *axes) spanX(left, right px) []tick {
	a.box.Min.X, a.box.Max.X = snap(left), snap(right)
	a.x.from, a.x.to = a.box.Min.X+inset, a.box.Max.X-inset
	return a.x.ticks(7, func(t tick) px { return t.width() + 14 })
}

// spanY sets the area's top and bottom, and returns the ticks between them.
func (a *axes) spanY(top, bottom px) []tick {
	a.box.Min.Y, a.box.Max.Y = snap(top), snap(bottom)
	a.y.from, a.y.to = a.box.Max.Y-inset, a.box.Min.Y+inset
	return a.y.ticks(8, func(tick) px { return leading + 3 })
}

// leftRoom returns the width of a vertical axis with its title and numbers.
func leftRoom(title []string, ticks []tick) px {
	var w px
	for _, t := range ticks {
		w = max(w, t.width())
	}
	return margin + titleRoom(title) + w + tickLength + 4
}

// xAxis draws the bottom edge with its ticks and grid, and with numbers if asked.
func (p *page) xAxis(a axes, ticks []tick, numbered bool) {
	y := a.box.Max.Y
	for _, t := range ticks {
		x := snap(a.x.at(t.value))
		if t.text == "" {
			p.stroke(axisPen, segment(x, y, x, y+tickLength/2))
			continue
		}
		p.stroke(gridPen, segment(x, a.box.Min.Y, x, y))
		p.stroke(axisPen, segment(x, y, x, y+tickLength))
		if numbered {
			p.number(t, pt(min(max(x-t.width()/2, 1), Width-1-t.width()), y+17))
		}
	}
	p.stroke(axisPen, segment(a.box.Min.X, y, a.box.Max.X, y))
}

// yAxis draws the left edge with its ticks, grid and numbers.
func (p *page) yAxis(a axes, ticks []tick) {
	x := a.box.Min.X
	for _, t := range ticks {
		y := snap(a.y.at(t.value))
		if t.text == "" {
			p.stroke(axisPen, segment(x-tickLength/2, y, x, y))
			continue
		}
		p.stroke(gridPen, segment(x, y, a.box.Max.X, y))
		p.stroke(axisPen, segment(x-tickLength, y, x, y))
		p.number(t, pt(x-tickLength-3-t.width(), y))
	}
	p.stroke(axisPen, segment(x, a.box.Min.Y, x, a.box.Max.Y))
}

// number writes a tick's label from its left end.
func (p *page) number(t tick, at vg.Point) {
	p.write(t.text, at, font{size: textSize, color: ink})
	p.write(t.power, at.Add(pt(textWidth(t.text, textSize), -5)), font{size: smallSize, color: ink})
}

// title breaks an axis title to a length.
func title(text string, length px) []string { return wrap(text, titleSize, length, 2) }

func titleRoom(lines []string) px {
	if len(lines) == 0 {
		return 0
	}
	return px(len(lines))*leading + 4
}

// xTitle writes a title across the bottom of the page, as near to centred on x as fits.
func (p *page) xTitle(lines []string, x px) {
	x = min(x, Width-margin-widest(lines, titleSize)/2)
	p.paragraph(lines, pt(x, p.bottom+titleRoom(lines)/2), font{size: titleSize, color: ink, align: centre})
	p.bottom += titleRoom(lines)
}

// yTitle writes a title up the page from its left edge x, centred on y.
func (p *page) yTitle(lines []string, x, y px) {
	p.paragraph(lines, pt(x+px(len(lines))*leading/2, y), font{size: titleSize, color: ink, align: centre, upward: true})
}

// notice writes why an area is empty.
func (p *page) notice(text string, box vg.Rectangle) {
	lines := wrap(text, textSize, box.Size().X-8, max(1, int(box.Size().Y/leading)))
	p.paragraph(lines, middle(box), font{size: textSize, color: grey, align: centre})
}
