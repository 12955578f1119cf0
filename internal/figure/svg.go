package figure

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"math"
	"slices"

	"codeberg.org/go-pdf/fpdf"
	plotfont "gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/vgsvg"
)

// pointsPerPixel converts CSS pixels to the unit of vector formats.
const pointsPerPixel = 0.75

func (p *page) svg() ([]byte, error) {
	c := vgsvg.New(Width*pointsPerPixel, p.bottom*pointsPerPixel)
	c.Scale(pointsPerPixel, pointsPerPixel)
	flip := func(at vg.Point) vg.Point { return pt(snap(100*at.X)/100, snap(100*(p.bottom-at.Y))/100) }
	c.SetColor(white)
	c.Fill(rect(0, 0, Width, p.bottom).Path())
	for _, s := range p.shapes {
		var path vg.Path
		for _, line := range s.paths {
			path.Move(flip(line[0]))
			for _, at := range line[1:] {
				path.Line(flip(at))
			}
		}
		c.SetColor(s.color)
		if s.width == 0 {
			c.Fill(path)
			continue
		}
		c.SetLineWidth(s.width)
		c.SetLineDash(s.dash, 0)
		c.Stroke(path)
	}
	for _, l := range p.labels {
		c.Push()
		c.Translate(flip(l.at))
		if l.upward {
			c.Rotate(math.Pi / 2)
		}
		c.SetColor(l.color)
		c.FillString(plotfont.Face{Font: plotfont.Font{Size: l.size}, Face: typeface()}, vg.Point{}, l.text)
		c.Pop()
	}
	var out bytes.Buffer
	if _, err := c.WriteTo(&out); err != nil {
		return nil, err
	}
	end := bytes.LastIndex(out.Bytes(), []byte("</svg>"))
	return slices.Insert(out.Bytes(), end, p.styleSheet()...), nil
}

// styleSheet embeds the glyphs that the page uses. The canvas would embed the whole font.
func (p *page) styleSheet() []byte {
	used := []rune{' '}
	for _, l := range p.labels {
		used = append(used, slices.DeleteFunc([]rune(l.text), func(r rune) bool { return !portable(r) })...)
	}
	slices.Sort(used)
	subset := fpdf.UTF8CutFont(bytes.Clone(typefaceTTF), string(slices.Compact(used)))
	return fmt.Appendf(nil, `<style>
@font-face{font-family:Figure;src:url(data:font/ttf;base64,%s)}
text{font-family:Figure,"DejaVu Sans Condensed",sans-serif!important;text-rendering:geometricPrecision}
path{stroke-linejoin:bevel}
</style>
`, base64.StdEncoding.EncodeToString(subset))
}
