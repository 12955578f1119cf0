package figure

import "gonum.org/v1/plot/vg"

// An entry explains one symbol.
type entry struct {
	text string
	// symbol draws the sample around a point.
	symbol func(at vg.Point)
}

const (
	symbolWidth = 36
	symbolRoom  = symbolWidth + 6
	columnGap   = 14
)

// A legend is entries in as many columns as fit, read across.
type legend struct {
	entries []entry
	lines   [][]string
	// places holds the left end of each entry's first line, from the legend's top left corner.
	places        []vg.Point
	width, height px
}

func newLegend(entries []entry) legend {
	const room = Width - 2*margin
	l := legend{entries: entries}
	widths := make([]px, len(entries))
	for i, e := range entries {
		l.lines = append(l.lines, wrap(e.text, textSize, room-symbolRoom, 4))
		widths[i] = symbolRoom + widest(l.lines[i], textSize)
	}
	for rows := 1; len(entries) > 0; rows++ {
		l.arrange(widths, min(6, (len(entries)+rows-1)/rows))
		if l.width <= room || rows == len(entries) {
			break
		}
	}
	return l
}

// arrange places the entries in a grid.
func (l *legend) arrange(widths []px, columns int) {
	column := make([]px, columns)
	for i, w := range widths {
		column[i%columns] = max(column[i%columns], w)
	}
	l.places, l.width, l.height = l.places[:0], 0, 6
	var at vg.Point
	for i := range widths {
		if i%columns == 0 {
			at = pt(0, l.height)
		}
		l.places = append(l.places, pt(at.X, at.Y+leading/2))
		l.width = max(l.width, at.X+column[i%columns])
		l.height = max(l.height, at.Y+leading*px(max(1, len(l.lines[i]))))
		at.X += column[i%columns] + columnGap
	}
}

// legend draws l across the bottom of the page.
func (p *page) legend(l legend) {
	for i, e := range l.entries {
		at := l.places[i].Add(pt(snap((Width-l.width)/2), p.bottom))
		e.symbol(pt(at.X+symbolWidth/2, at.Y))
		for j, line := range l.lines[i] {
			p.write(line, at.Add(pt(symbolRoom, px(j)*leading)), font{size: textSize, color: ink})
		}
	}
	p.bottom += l.height
}

// sample draws a legend's piece of line.
func (p *page) sample(with pen, at vg.Point) {
	p.stroke(with, segment(at.X-symbolWidth/2, at.Y, at.X+symbolWidth/2, at.Y))
}

// levelEntries explains the reference lines.
func (p *page) levelEntries(levels []Level) []entry {
	var entries []entry
	for i, level := range levels {
		if level.Name != "" && finite(level.Y) {
			entries = append(entries, entry{level.Name, func(at vg.Point) { p.sample(levelPen(i), at) }})
		}
	}
	return entries
}
