package portable

import (
	"math"

	"golang.org/x/sys/cpu"
)

// vectorKernels lists the sets that this CPU runs, fastest first.
func vectorKernels() []kernels {
	if !cpu.X86.HasAVX2 || !cpu.X86.HasFMA || !cpu.X86.HasBMI2 {
		return nil
	}
	avx2 := kernels{"AVX2", tiling{2, tilesAVX2}.product, combineAVX2, shrinkAVX2, affineAVX2, sigmoidAVX2, exceedsAVX2}
	if !cpu.X86.HasAVX512F || !cpu.X86.HasAVX512DQ {
		return []kernels{avx2}
	}
	return []kernels{
		{"AVX-512", tiling{3, tilesAVX512}.product, combineAVX512, shrinkAVX512, affineAVX512, sigmoidAVX512, exceedsAVX512},
		avx2,
	}
}

// sigmoidConstants is read by the sigmoid kernels, in this order.
var sigmoidConstants = [...]float64{sigmoidRange, -sigmoidRange, math.Log2E, rounder, -ln2High, -ln2Low}

// tile computes count tiles of a product, one below the other, in registers.
// Of a tile's last vector only the first tail lanes are touched. Strides count
// elements.
type tile func(c *float64, cRow int, a *float64, aRow, aCol int, b *float64, bRow, terms, count, tail int, add bool)

// tiling covers a product with tiles.
type tiling struct {
	log2Lanes int
	tiles     [][]tile // by rows − 1, then vectors − 1
}

func (t tiling) product(p product) {
	height := min(p.c.Rows, len(t.tiles))
	widest := len(t.tiles[height-1])
	count, rest := 1, 0
	if p.c.Rows > height {
		count, rest = p.c.Rows/height, p.c.Rows%height
	}
	for j := 0; j < p.c.Cols; {
		vectors := (p.c.Cols-j-1)>>t.log2Lanes + 1
		if vectors >= 2*widest {
			vectors = widest
		} else if vectors > widest {
			vectors = (vectors + 1) / 2 // two even strips beat a wide and a narrow one
		}
		width := min(vectors<<t.log2Lanes, p.c.Cols-j)
		tail := width - (vectors-1)<<t.log2Lanes
		b := &p.b.Data[j]
		t.tiles[height-1][vectors-1](&p.c.Data[j], p.c.Stride, &p.a[0], p.aRow, p.aCol, b, p.b.Stride, p.b.Rows, count, tail, p.add)
		if i := count * height; rest > 0 {
			t.tiles[rest-1][vectors-1](&p.c.Data[i*p.c.Stride+j], p.c.Stride, &p.a[i*p.aRow], p.aRow, p.aCol, b, p.b.Stride, p.b.Rows, 1, tail, p.add)
		}
		j += width
	}
}
