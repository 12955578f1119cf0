package figure

import (
	"math"

	"gonum.org/v1/plot/vg"
)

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
	wideEntry   = 340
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
	if len(entries) == 0 {
		return l
	}
	// The lowest grid that fits, and of those the one with the fewest columns.
	best, lowest := 1, px(math.Inf(1))
	for columns := 1; columns <= 6; columns++ {
		if l.arrange(widths, columns); l.width <= room && l.height < lowest {
			best, lowest = columns, l.height
		}
	}
	l.arrange(widths, best)
	return l
}

// arrange places the entries in a grid, in which a wide one has a row to itself.
func (l *legend) arrange(widths []px, columns int) {
	columnOf, column := make([]int, len(widths)), make([]px, columns)
	next := 0
	for i, w := range widths {
		if w > wideEntry {
			next = 0
			continue
		}
		columnOf[i], column[next] = next, max(column[next], w)
		next = (next + 1) % columns
	}
	l.places, l.width, l.height = l.places[:0], 0, 6
	var at vg.Point
	for i, w := range widths {
		if columnOf[i] == 0 {
			at = pt(0, l.height)
		}
		l.places = append(l.places, pt(at.X, at.Y+leading/2))
		l.width = max(l.width, at.X+w)
		l.height = max(l.height, at.Y+leading*px(max(1, len(l.lines[i]))))
		at.X += column[columnOf[i]] + columnGap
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

// envelopeSample draws a legend's piece of envelope.
func (p *page) envelopeSample(at vg.Point) {
	p.fill(translucent(grey, envelopeOpacity), corners(rect(at.X-symbolWidth/2, at.Y-5, at.X+symbolWidth/2, at.Y+5)))
	p.sample(pen{color: grey, width: 2}, pt(at.X, at.Y-5))
	p.sample(pen{color: grey, width: 2}, pt(at.X, at.Y+5))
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
