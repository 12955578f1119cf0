package figure

import (
	"bytes"
	"strings"
	"time"
	"unicode/utf8"

	"codeberg.org/go-pdf/fpdf"
	"gonum.org/v1/plot/vg"
)

// pdf writes through the library under gonum's PDF canvas, since that canvas knows only Western European text.
func (p *page) pdf() ([]byte, error) {
	points := func(v px) float64 { return float64(v * pointsPerPixel) }
	place := func(at vg.Point) (x, y float64) { return points(at.X), points(at.Y) }
	doc := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: points(Width), Ht: points(p.bottom)}})
	doc.SetCatalogSort(true)
	doc.SetCreationDate(time.Unix(0, 0).UTC())
	doc.SetModificationDate(time.Unix(0, 0).UTC())
	doc.AddUTF8FontFromBytes("DejaVuSansCondensed", "", bytes.Clone(typefaceTTF)) // The library writes to its copy.
	doc.AddPage()
	doc.SetLineJoinStyle("bevel")
	for _, s := range p.shapes {
		doc.SetAlpha(float64(s.color.A)/255, "Normal")
		operator := "F"
		if s.width == 0 {
			doc.SetFillColor(int(s.color.R), int(s.color.G), int(s.color.B))
		} else {
			operator = "D"
			dash := make([]float64, len(s.dash))
			for i, d := range s.dash {
				dash[i] = points(d)
			}
			doc.SetDrawColor(int(s.color.R), int(s.color.G), int(s.color.B))
			doc.SetLineWidth(points(s.width))
			doc.SetDashPattern(dash, 0)
		}
		for _, line := range s.paths {
			doc.MoveTo(place(line[0]))
			for _, at := range line[1:] {
				doc.LineTo(place(at))
			}
		}
		doc.DrawPath(operator)
	}
	doc.SetAlpha(1, "Normal")
	for _, l := range p.labels {
		x, y := place(l.at)
		doc.SetFont("DejaVuSansCondensed", "", points(l.size))
		doc.SetTextColor(int(l.color.R), int(l.color.G), int(l.color.B))
		doc.TransformBegin()
		if l.upward {
			doc.TransformRotate(90, x, y)
		}
		doc.Text(x, y, strings.Map(func(r rune) rune {
			if portable(r) {
				return r
			}
			return utf8.RuneError
		}, l.text))
		doc.TransformEnd()
	}
	var out bytes.Buffer
	err := doc.Output(&out)
	return out.Bytes(), err
}
