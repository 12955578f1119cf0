package figure

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/plot/vg"
)

const (
	panelGap   = 14
	classWidth = 100
)

// A grid is the layout that all panels share.
type grid struct {
	columns    int
	left, side px
	cell       px
	// classes are the labels, of which every stride-th is written at the type size.
	classes []string
	stride  int
	size    px
	// below holds the lines of the labels under a panel, which are nil if the labels must be turned to fit.
	below [][]string
	// decimals is the same for all counts: 1 if any is not whole.
	decimals int
}

func (f Confusion) draw(p *page) error {
	n := len(f.Classes)
	for _, panel := range f.Panels {
		if panel.Counts != nil && (len(panel.Counts) != n || slices.ContainsFunc(panel.Counts, func(row []float64) bool { return len(row) != n })) {
			return fmt.Errorf("panel %q does not have %d × %d counts, one for each pair of classes", panel.Name, n, n)
		}
	}
	yTitle := title(cmp.Or(f.YLabel, "True class"), 150)
	g := f.grid(margin + titleRoom(yTitle) + 4)
	top := p.bottom
	for row := range slices.Chunk(f.Panels, g.columns) {
		g.drawRow(p, row)
	}
	p.bottom = max(p.bottom, top+150)
	p.yTitle(yTitle, g.left-10-widest(g.classes, g.size)-titleRoom(yTitle), (top+p.bottom)/2)
	mid := g.left + (px(g.columns)*(g.side+panelGap)-panelGap)/2
	p.xTitle(title(cmp.Or(f.XLabel, "Predicted class"), Width-2*margin), mid)
	p.shadeKey()
	return nil
}

func (f Confusion) grid(left px) grid {
	n := max(1, len(f.Classes))
	g := grid{columns: 1, size: textSize}
	switch {
	case n == 2 && len(f.Panels) != 4:
		g.columns = 3
	case n <= 6:
		g.columns = 2
	case n > 20:
		g.size = smallSize
	}
	g.columns = max(1, min(g.columns, len(f.Panels)))
	for _, class := range f.Classes {
		g.classes = append(g.classes, shorten(class, g.size, classWidth))
	}
	labels := widest(g.classes, g.size)
	left += labels + 6
	room := Width - margin - left + panelGap
	g.side = px(math.Floor(float64(min(room/px(g.columns)-panelGap, max(200, 60*px(n))))))
	g.left = snap(left + (room-px(g.columns)*(g.side+panelGap))/2)
	g.cell = g.side / px(n)
	g.stride = int(math.Ceil(float64(g.size / g.cell)))
	g.below = g.level()
	if smaller := g; g.below == nil && g.size == textSize {
		smaller.size = 13
		if smaller.below = smaller.level(); smaller.below != nil {
			g = smaller
		}
	}
	for _, panel := range f.Panels {
		for _, row := range panel.Counts {
			if slices.ContainsFunc(row, func(count float64) bool { return count > math.Floor(count) }) {
				g.decimals = 1
			}
		}
	}
	return g
}

// level breaks the classes into lines that fit under their columns, or returns nil if that would split a word.
func (g grid) level() (labels [][]string) {
	room := g.cell*px(g.stride) - 3
	for _, class := range g.classes {
		lines := wrap(class, g.size, room, 3)
		if len(lines) > 2 || widest(words(strings.ReplaceAll(class, "-", "- ")), g.size) > room {
			return nil
		}
		labels = append(labels, lines)
	}
	return labels
}

// drawRow draws panels side by side, with their names above and the classes left and below.
func (g grid) drawRow(p *page, panels []Panel) {
	headings := make([][]string, len(panels))
	lines := 0
	for i, panel := range panels {
		headings[i] = wrap(panel.Name, textSize, g.side+panelGap/2, 2)
		if panel.Counts != nil {
			headings[i] = append(headings[i], wrap(panel.Note, textSize, g.side+panelGap/2, 3)...)
		}
		lines = max(lines, len(headings[i]))
	}
	top := snap(p.bottom + px(lines)*leading + 9)
	for i, panel := range panels {
		left := g.left + px(i)*(g.side+panelGap)
		box := rect(left, top, left+g.side, top+g.side)
		p.paragraph(headings[i], pt(middle(box).X, top-2-px(len(headings[i]))*leading/2), font{size: textSize, color: ink, align: centre})
		if panel.Counts == nil {
			p.notice(panel.Note, box)
		}
		g.drawCells(p, panel.Counts, box.Min)
		p.stroke(axisPen, corners(box))
		g.drawClasses(p, box, i == 0)
	}
}

// drawClasses labels a panel's columns, and its rows if it is the first, and moves the page's bottom past them.
func (g grid) drawClasses(p *page, box vg.Rectangle, first bool) {
	p.bottom = box.Max.Y
	for c := 0; c < len(g.classes); c += g.stride {
		at := box.Min.Add(pt(1, 1).Scale((px(c) + 0.5) * g.cell))
		if first {
			p.write(g.classes[c], pt(box.Min.X-6, at.Y), font{size: g.size, color: ink, align: right})
		}
		room := textWidth(g.classes[c], g.size) + 4
		if g.below == nil {
			p.write(g.classes[c], pt(at.X, box.Max.Y+5), font{size: g.size, color: ink, align: right, upward: true})
		} else {
			room = px(len(g.below[c])) * leading
			p.paragraph(g.below[c], pt(at.X, box.Max.Y+2+room/2), font{size: g.size, color: ink, align: centre})
		}
		p.bottom = max(p.bottom, box.Max.Y+room+4)
	}
}
