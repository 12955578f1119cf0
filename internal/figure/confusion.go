package figure

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/plot/vg"
)

const (
	panelGap   = 14
	classWidth = 100
	// shades is the number of steps from white to the darkest cell.
	shades = 50
	// leastSize is the smallest type for counts and classes.
	leastSize = 10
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
	// upward says that the labels under a panel must be turned to fit.
	upward bool
}

func (f Confusion) draw(p *page) error {
	n := len(f.Classes)
	for _, panel := range f.Panels {
		if panel.Counts != nil && (len(panel.Counts) != n || slices.ContainsFunc(panel.Counts, func(row []float64) bool { return len(row) != n })) {
			return fmt.Errorf("panel %q does not have %d × %d counts, one for each pair of classes", panel.Name, n, n)
		}
	}
	yTitle := title(cmp.Or(f.YLabel, "True class"), 150)
	g := f.grid(margin + titleRoom(yTitle))
	top := p.bottom
	for row := range slices.Chunk(f.Panels, g.columns) {
		g.drawRow(p, row)
	}
	p.bottom = max(p.bottom, top+150)
	p.yTitle(yTitle, g.left-6-widest(g.classes, g.size)-titleRoom(yTitle), (top+p.bottom)/2)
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
	g.upward = labels+3 > g.cell*px(g.stride)
	return g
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
	below, room := font{size: g.size, color: ink, align: centre}, px(leading)
	anchor := top + g.side + 11
	if g.upward {
		below.align, below.upward, room, anchor = right, true, widest(g.classes, g.size)+4, top+g.side+5
	}
	for i, panel := range panels {
		left := g.left + px(i)*(g.side+panelGap)
		box := rect(left, top, left+g.side, top+g.side)
		p.paragraph(headings[i], pt(middle(box).X, top-2-px(len(headings[i]))*leading/2), font{size: textSize, color: ink, align: centre})
		if panel.Counts == nil {
			p.notice(panel.Note, box)
		}
		g.drawCells(p, panel.Counts, box.Min)
		p.stroke(axisPen, corners(box))
		for c := 0; c < len(g.classes); c += g.stride {
			along := (px(c) + 0.5) * g.cell
			p.write(g.classes[c], pt(left+along, anchor), below)
			if i == 0 {
				p.write(g.classes[c], pt(left-6, top+along), font{size: g.size, color: ink, align: right})
			}
		}
	}
	p.bottom = top + g.side + room + 2
}

// drawCells shades each cell by its share of its row, and writes the counts if they all fit.
func (g grid) drawCells(p *page, counts [][]float64, corner vg.Point) {
	edge := func(i int) px { return snap(2*px(i)*g.cell) / 2 }
	size := min(textSize, g.cell-4)
	for _, row := range counts {
		for j := 0; j < len(row) && size >= leastSize; j++ {
			size = min(size, (g.cell-4)/textWidth(countText(row[j]), 1))
		}
	}
	for i, row := range counts {
		var total float64
		for _, count := range row {
			if count > 0 && finite(count) {
				total += count
			}
		}
		for j, count := range row {
			cell := rect(corner.X+edge(j), corner.Y+edge(i), corner.X+edge(j+1), corner.Y+edge(i+1))
			f := font{size: size, color: ink, align: centre}
			if share := count / total; share > 0 && share <= 1 {
				p.fill(shadeOf(share), corners(cell))
				if share > 0.7 {
					f.color = white
				}
			}
			if size >= leastSize {
				p.write(countText(count), middle(cell), f)
			}
		}
	}
}

// countText writes a mean count to one decimal. Only a true zero is written as 0.
func countText(count float64) string {
	switch {
	case !finite(count):
		return "–"
	case count > 0 && count < 0.05:
		return "<0.1"
	case count == math.Trunc(count) || count >= 1000:
		return signed(strconv.FormatFloat(count, 'f', 0, 64))
	}
	return signed(strconv.FormatFloat(count, 'f', 1, 64))
}

// shadeOf runs from white at a share of 0 to dark blue at 1.
func shadeOf(share float64) color.NRGBA {
	t := math.Ceil(share*shades) / shades
	return color.NRGBA{R: uint8(255 - 247*t), G: uint8(255 - 174*t), B: uint8(255 - 99*t), A: 255}
}

// shadeKey explains the shades across the bottom of the page.
func (p *page) shadeKey() {
	const left, step = 270, 3
	y := snap(p.bottom + 14)
	p.write("Share of the true class:  0%", pt(left-6, y), font{size: textSize, color: ink, align: right})
	for i := range shades {
		x := px(left + i*step)
		p.fill(shadeOf((float64(i)+0.5)/shades), corners(rect(x, y-6, x+step, y+6)))
	}
	p.stroke(axisPen, corners(rect(left, y-6, left+shades*step, y+6)))
	p.write("100%", pt(left+shades*step+6, y), font{size: textSize, color: ink})
	p.bottom = y + leading/2
}
