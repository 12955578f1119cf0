package figure

import (
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
	"gonum.org/v1/plot/vg"
)

const (
	// density is the number of device pixels to a CSS pixel.
	density = 2
	// edgeLevels is the number of steps of anti-aliasing. Few steps make few colours, and so a small file.
	edgeLevels = 6
)

// A raster paints a page. Each shape costs only its bounding box.
type raster struct {
	bounds image.Rectangle
	// pixels holds 0xRRGGBB, row by row.
	pixels  []uint32
	outline vector.Rasterizer
	// window is the part of the image that the outline covers, and mask its coverage.
	window image.Rectangle
	mask   []uint8
}

func (r *raster) paint(p *page) {
	r.bounds = image.Rect(0, 0, density*Width, density*int(p.bottom))
	n := r.bounds.Dx() * r.bounds.Dy()
	r.pixels = slices.Grow(r.pixels[:0], n)[:n]
	r.pixels[0] = 0xffffff
	for done := 1; done < n; done *= 2 {
		copy(r.pixels[done:], r.pixels[:done])
	}
	for _, s := range p.shapes {
		polygons := s.paths
		if s.width > 0 {
			polygons = nil
			for _, line := range s.paths {
				polygons = append(polygons, s.outlines(line)...)
			}
		}
		r.fill(s.color, polygons)
	}
	for _, l := range p.labels {
		r.write(l)
	}
}

func (r *raster) fill(c color.NRGBA, polygons [][]vg.Point) {
	if !r.open(polygons...) {
		return
	}
	for _, polygon := range polygons {
		for i, at := range polygon {
			if i == 0 {
				r.outline.MoveTo(r.place(at))
			} else {
				r.outline.LineTo(r.place(at))
			}
		}
		r.outline.ClosePath()
	}
	r.blend(c)
}

func (r *raster) write(l label) {
	// A baseline between two pixels would blur the letters.
	origin := pt(snap(density*l.at.X), snap(density*l.at.Y)).Scale(1.0 / density)
	if !r.open([]vg.Point{
		origin.Add(l.turn(pt(-l.size/2, -1.2*l.size))),
		origin.Add(l.turn(pt(textWidth(l.text, l.size)+l.size/2, l.size/2))),
	}) {
		return
	}
	place := func(v fixed.Point26_6) (x, y float32) {
		return r.place(origin.Add(l.turn(pt(px(v.X), px(v.Y)).Scale(l.size / px(em)))))
	}
	for _, char := range l.text {
		g := glyphOf(char)
		for _, s := range g.outline {
			x, y := place(s.Args[0])
			switch s.Op {
			case sfnt.SegmentOpMoveTo:
				r.outline.MoveTo(x, y)
			case sfnt.SegmentOpLineTo:
				r.outline.LineTo(x, y)
			default: // A TrueType outline has no cubic curves.
				toX, toY := place(s.Args[1])
				r.outline.QuadTo(x, y, toX, toY)
			}
		}
		origin = origin.Add(l.turn(pt(g.advance*l.size, 0)))
	}
	r.blend(l.color)
}

// open starts an outline in the window that holds the points, and reports whether any of it is in the image.
func (r *raster) open(points ...[]vg.Point) bool {
	lo, hi := pt(Width, MaxHeight), pt(0, 0)
	for _, list := range points {
		for _, at := range list {
			lo, hi = pt(min(lo.X, at.X), min(lo.Y, at.Y)), pt(max(hi.X, at.X), max(hi.Y, at.Y))
		}
	}
	device := func(at vg.Point) image.Point {
		return image.Pt(int(math.Floor(float64(density*at.X))), int(math.Floor(float64(density*at.Y))))
	}
	r.window = image.Rectangle{Min: device(lo), Max: device(hi).Add(image.Pt(2, 1))}.Intersect(r.bounds)
	r.outline.Reset(r.window.Dx(), r.window.Dy())
	return !r.window.Empty()
}

func (r *raster) place(at vg.Point) (x, y float32) {
	return float32(density*at.X) - float32(r.window.Min.X), float32(density*at.Y) - float32(r.window.Min.Y)
}

// blend inks what the outline covers.
func (r *raster) blend(c color.NRGBA) {
	w, h := r.window.Dx(), r.window.Dy()
	r.mask = slices.Grow(r.mask[:0], w*h)[:w*h]
	mask := &image.Alpha{Pix: r.mask, Stride: w, Rect: r.outline.Bounds()}
	r.outline.DrawOp = draw.Src
	r.outline.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	// Neighbours mostly repeat the last mix.
	var under, mixed uint32
	var coverage uint8
	for y := range h {
		covers := r.mask[y*w:][:w]
		row := r.pixels[(r.window.Min.Y+y)*r.bounds.Dx()+r.window.Min.X:][:w]
		for x := 0; x < w; {
			// Most of a window is empty, or as good as empty: skip eight pixels at a time.
			if x+8 <= w && binary.LittleEndian.Uint64(covers[x:])&0xf0f0f0f0f0f0f0f0 == 0 {
				x += 8
				continue
			}
			for end := min(x+8, w); x < end; x++ {
				if covers[x] != coverage || row[x] != under || mixed == 0 {
					under, coverage = row[x], covers[x]
					mixed = mix(under, c, coverage)
				}
				row[x] = mixed
			}
		}
	}
}

// mix lays c over a pixel of which it covers a part.
func mix(under uint32, c color.NRGBA, coverage uint8) uint32 {
	const whole = 255 * edgeLevels
	alpha := (uint32(coverage)*edgeLevels + 127) / 255 * uint32(c.A)
	channel := func(shift int, over uint8) uint32 {
		return (under>>shift&0xff*(whole-alpha) + uint32(over)*alpha + whole/2) / whole << shift
	}
	return channel(16, c.R) | channel(8, c.G) | channel(0, c.B)
}
