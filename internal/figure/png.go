package figure

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	imagedraw "image/draw"
	"image/png"
	"math"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"

	"example.com/reproduce/internal/raster"
)

const (
	// density is the number of device pixels to a CSS pixel.
	density = 2
	// mostColors is the size of a PNG's palette. Fewer colours make a smaller file.
	mostColors = 128
)

func (p page) png() ([]byte, error) { return p.layers().encode() }

// layers is a drawn page. Photographs are kept apart from the rest, since they must lose no colour
// to its palette, and stay as they are on a dark page.
type layers struct {
	drawing *image.Paletted
	// photographs is nil if there are none. It is clear where the drawing shows.
	photographs image.Image
	// corner is where they start.
	corner image.Point
}

func (p page) layers() *layers {
	// The canvas fills its own background far more quickly than it fills a path.
	c := vgimg.NewWith(
		vgimg.UseWH(Width, p.height()),
		vgimg.UseDPI(density*int(vg.Inch)),
		vgimg.UseBackgroundColor(colors.paper),
	)
	l := new(layers)
	p.draw(draw.NewCanvas(outlinedText{pngCanvas{c, l, p.height()}}, Width, p.height()))
	l.drawing = paletted(c.Image().(*image.RGBA))
	return l
}

func (l *layers) encode() ([]byte, error) {
	if l.photographs == nil {
		var out bytes.Buffer
		err := png.Encode(&out, l.drawing)
		return out.Bytes(), err
	}
	whole := image.NewRGBA(l.drawing.Rect)
	imagedraw.Draw(whole, whole.Rect, l.drawing, image.Point{}, imagedraw.Src)
	area := l.photographs.Bounds().Add(l.corner)
	imagedraw.Draw(whole, area, l.photographs, image.Point{}, imagedraw.Over)
	return raster.Encode(whole), nil
}

// A pngCanvas keeps level and upright lines sharp, by moving them onto whole device pixels.
type pngCanvas struct {
	vg.Canvas
	layers *layers
	height px
}

// DrawImage takes the page's one image, which has a pixel for each device pixel.
func (c pngCanvas) DrawImage(area vg.Rectangle, photographs image.Image) {
	c.layers.photographs = photographs
	c.layers.corner = image.Pt(int(density*area.Min.X), int(density*(c.height-area.Max.Y)))
}

func (c pngCanvas) Stroke(path vg.Path) {
	if len(path) == 2 {
		for i, end := range path {
			path[i].Pos = onPixel(end.Pos)
		}
	}
	c.Canvas.Stroke(path)
}

func onPixel(at vg.Point) vg.Point {
	return pt(snap(density*at.X)/density, snap(density*at.Y)/density)
}

// A swatch is one colour of an image.
type swatch struct {
	color color.RGBA
	count int
	// index is the nearest colour of the palette so far, and distance how far that is.
	index    uint8
	distance int
}

// paletted reduces an image to a palette, which is quicker to encode and makes a far smaller file.
func paletted(full *image.RGBA) *image.Paletted {
	type run struct{ swatch, end int }
	var runs []run
	var swatches []swatch
	known := map[uint32]int{}
	pixel := func(i int) uint32 { return binary.LittleEndian.Uint32(full.Pix[4*i:]) }
	for start, count := 0, len(full.Pix)/4; start < count; {
		value := pixel(start)
		end := start + 1
		for end < count && pixel(end) == value {
			end++
		}
		i, ok := known[value]
		if !ok {
			i = len(swatches)
			known[value] = i
			c := color.RGBA{R: uint8(value), G: uint8(value >> 8), B: uint8(value >> 16), A: 255}
			swatches = append(swatches, swatch{color: c, distance: math.MaxInt32})
		}
		swatches[i].count += end - start
		runs = append(runs, run{i, end})
		start = end
	}
	img := image.NewPaletted(full.Rect, choosePalette(swatches))
	start := 0
	for _, r := range runs {
		index := swatches[r.swatch].index
		for i := start; i < r.end && index != 0; i++ {
			img.Pix[i] = index
		}
		start = r.end
	}
	return img
}

// choosePalette keeps adding the colour whose absence shows most.
// It points each swatch at its nearest colour.
func choosePalette(swatches []swatch) color.Palette {
	var chosen color.Palette
	for next := 0; next >= 0 && len(chosen) < mostColors; {
		c := swatches[next].color
		worst := 0
		next = -1
		for i := range swatches {
			s := &swatches[i]
			r, g, b := int(s.color.R)-int(c.R), int(s.color.G)-int(c.G), int(s.color.B)-int(c.B)
			if distance := r*r + g*g + b*b; distance < s.distance {
				s.index = uint8(len(chosen))
				s.distance = distance
			}
			if loss := s.distance * s.count; loss > worst {
				next = i
				worst = loss
			}
		}
		chosen = append(chosen, c)
	}
	return chosen
}
