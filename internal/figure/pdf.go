package figure

import (
	"bytes"
	"image/color"
	"time"

	"codeberg.org/go-pdf/fpdf"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/vgpdf"
)

// Gonum's canvas hides its document, so only the defaults can keep the clock out of the file.
func init() {
	fpdf.SetDefaultCatalogSort(true)
	fpdf.SetDefaultCreationDate(time.Unix(0, 0).UTC())
	fpdf.SetDefaultModificationDate(time.Unix(0, 0).UTC())
}

func (p page) pdf() ([]byte, error) {
	c := vgpdf.New(Width*pointsPerPixel, p.height()*pointsPerPixel)
	c.Scale(pointsPerPixel, pointsPerPixel)
	p.paint(outlinedText{pdfCanvas{c}})
	var out bytes.Buffer
	_, err := c.WriteTo(&out)
	return out.Bytes(), err
}

// A pdfCanvas makes gonum's PDF canvas draw what the other two draw.
type pdfCanvas struct{ vg.Canvas }

// SetColor passes the channels on unmultiplied by the opacity, or a tint would come out grey.
func (c pdfCanvas) SetColor(with color.Color) {
	if tint, ok := with.(color.NRGBA); ok {
		with = color.RGBA(tint)
	}
	c.Canvas.SetColor(with)
}

// Stroke blunts each peak with a tiny level step, since a mitred corner would overshoot the data.
func (c pdfCanvas) Stroke(path vg.Path) {
	var blunt vg.Path
	for i, part := range path {
		blunt = append(blunt, part)
		if i > 0 && i+1 < len(path) && (part.Pos.Y-path[i-1].Pos.Y)*(path[i+1].Pos.Y-part.Pos.Y) < 0 {
			blunt.Line(part.Pos.Add(pt(0.05, 0)))
		}
	}
	c.Canvas.Stroke(blunt)
}
