package figure

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"sync"
)

// rasters keeps the buffers, of several megabytes, from one figure to the next.
var rasters = sync.Pool{New: func() any { return new(raster) }}

func (p *page) png() ([]byte, error) {
	r := rasters.Get().(*raster)
	defer rasters.Put(r)
	r.paint(p)
	var out bytes.Buffer
	err := png.Encode(&out, r.paletted())
	return out.Bytes(), err
}

// A swatch is one colour of an image.
type swatch struct {
	color color.NRGBA
	count int
	// index is the nearest colour of the palette so far, and distance how far that is.
	index    uint8
	distance int
}

// paletted reduces the image to 256 colours.
func (r *raster) paletted() *image.Paletted {
	type run struct{ swatch, end int32 }
	runs := make([]run, 0, len(r.pixels)/8)
	var swatches []swatch
	known := map[uint32]int32{}
	for start := 0; start < len(r.pixels); {
		c, end := r.pixels[start], start+1
		for end < len(r.pixels) && r.pixels[end] == c {
			end++
		}
		i, ok := known[c]
		if !ok {
			i = int32(len(swatches))
			known[c], swatches = i, append(swatches, swatch{color: rgb(c), distance: math.MaxInt32})
		}
		swatches[i].count += end - start
		runs, start = append(runs, run{i, int32(end)}), end
	}
	img := image.NewPaletted(r.bounds, choosePalette(swatches))
	var start int32
	for _, run := range runs {
		index, span := swatches[run.swatch].index, img.Pix[start:run.end]
		for i := 0; i < len(span) && index != 0; i++ {
			span[i] = index
		}
		start = run.end
	}
	return img
}

// choosePalette keeps adding the colour whose absence shows most, and points each swatch at its nearest.
func choosePalette(swatches []swatch) color.Palette {
	var palette color.Palette
	for next := 0; next >= 0 && len(palette) < 256; {
		c, worst := swatches[next].color, 0
		next = -1
		for i := range swatches {
			s := &swatches[i]
			r, g, b := int(s.color.R)-int(c.R), int(s.color.G)-int(c.G), int(s.color.B)-int(c.B)
			if d := r*r + g*g + b*b; d < s.distance {
				s.index, s.distance = uint8(len(palette)), d
			}
			if loss := s.distance * s.count; loss > worst {
				next, worst = i, loss
			}
		}
		palette = append(palette, c)
	}
	return palette
}
