package figure

import (
	"image/color"
	"math"
	"strconv"

	"gonum.org/v1/plot/vg"
)

const (
	// shades is the number of steps from white to the darkest cell.
	shades = 50
	// leastSize is the smallest type for counts.
	leastSize = 10
)

// drawCells shades each cell by its share of its row, and writes the counts if they all fit.
func (g grid) drawCells(p *page, counts [][]float64, corner vg.Point) {
	edge := func(i int) px { return snap(2*px(i)*g.cell) / 2 }
	size := min(textSize, g.cell-4)
	for _, row := range counts {
		for j := 0; j < len(row) && size >= leastSize; j++ {
			size = min(size, (g.cell-4)/textWidth(g.countText(row[j]), 1))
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
				p.write(g.countText(count), middle(cell), f)
			}
		}
	}
}

// countText writes a mean count. Only a true zero is written as zero.
func (g grid) countText(count float64) string {
	switch {
	case !finite(count):
		return "–"
	case count > 0 && count < 0.05:
		return "<0.1"
	}
	return signed(strconv.FormatFloat(count, 'f', g.decimals, 64))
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
	p.write("Share of the true class: 0%", pt(left-6, y), font{size: textSize, color: ink, align: right})
	for i := range shades {
		// Each step runs to the end, since viewers show seams between shapes that only touch.
		p.fill(shadeOf((float64(i)+0.5)/shades), corners(rect(px(left+i*step), y-6, left+shades*step, y+6)))
	}
	p.stroke(axisPen, corners(rect(left, y-6, left+shades*step, y+6)))
	p.write("100%", pt(left+shades*step+6, y), font{size: textSize, color: ink})
	p.bottom = y + leading/2
}
