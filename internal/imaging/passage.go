package imaging

import (
	"slices"

	"example.com/reproduce/internal/portable"
)

// passage moves a kernel down a padded channel. It holds only the rows under the kernel, so that
// they stay in the cache, and loads each when the kernel reaches it.
type passage struct {
	kernel Kernel
	load   func(row []float64, place int)
	// Row i of the ring is that of the place held[i], which is i modulo the kernel's height.
	ring *portable.Matrix
	held []int
	// Each nonzero weight has a row and a column in the kernel, and an offset in the ring.
	weights                []float64
	rows, columns, offsets []int
}

// newPassage returns a passage over rows of some width, which is to be released.
func newPassage(k Kernel, width int, load func(row []float64, place int)) *passage {
	p := &passage{kernel: k, load: load}
	p.ring = strips.borrow(k.Rows, width)
	p.held = slices.Repeat([]int{outside}, k.Rows)
	for at, weight := range k.Weights {
		if weight != 0 {
			p.weights = append(p.weights, weight)
			p.rows = append(p.rows, at/k.Columns)
			p.columns = append(p.columns, at%k.Columns)
		}
	}
	p.offsets = make([]int, len(p.weights))
	return p
}

func (p *passage) release() { strips.Put(p.ring) }

// turnKernel turns the kernel by 180 degrees.
func (p *passage) turnKernel() {
	for k := range p.weights {
		p.rows[k] = p.kernel.Rows - 1 - p.rows[k]
		p.columns[k] = p.kernel.Columns - 1 - p.columns[k]
	}
}

// correlate sets dst to the kernel's sums along the rows, with its top row at a place.
func (p *passage) correlate(dst []float64, top int) {
	height := p.kernel.Rows
	for place := top; place < top+height; place++ {
		if i := place % height; p.held[i] != place {
			p.load(p.ring.Row(i), place)
			p.held[i] = place
		}
	}
	first := top % height
	for k, row := range p.rows {
		i := first + row
		if i >= height {
			i -= height
		}
		p.offsets[k] = i*p.ring.Stride + p.columns[k]
	}
	portable.Taps(dst, p.ring.Data, p.offsets, p.weights)
}
