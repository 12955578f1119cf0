package imaging

// Any other kernel runs over a padded copy of the channel. Only its nonzero weights cost time, and
// a motion blur has few.

import (
	"slices"
	"sync"

	"example.com/reproduce/internal/portable"
)

// stencil is a kernel on a channel, with the pixel that each padded row and column repeats.
type stencil struct {
	kernel                    Kernel
	rows, columns             int
	rowSources, columnSources []int
}

func stencilBlur(rows, columns int, k Kernel, b Boundary, signed bool) *Blur {
	s := stencil{k, rows, columns, b.sources(rows, k.Rows), b.sources(columns, k.Columns)}
	return &Blur{
		forward: s.forward,
		adjoint: s.adjoint,
		squaredNorm: sync.OnceValue(func() float64 {
			blurred := make([]float64, rows*columns)
			return topEigenvalue(len(blurred), func(dst, x []float64) {
				s.forward(x, into(blurred))
				s.adjoint(blurred, into(dst))
			}, signed)
		}),
	}
}

// taps returns the nonzero weights, and where each lies in a matrix with a given stride.
func (s stencil) taps(stride int) (offsets []int, weights []float64) {
	for at, weight := range s.kernel.Weights {
		if weight != 0 {
			offsets = append(offsets, at/s.kernel.Columns*stride+at%s.kernel.Columns)
			weights = append(weights, weight)
		}
	}
	return offsets, weights
}

func (s stencil) forward(channel []float64, emit sink) {
	padded := channels.borrow(len(s.rowSources), len(s.columnSources))
	defer channels.Put(padded)
	offsets, weights := s.taps(padded.Stride)
	ready := 0
	inStrips(s.rows, s.columns, emit, func(top int, strip portable.Matrix) {
		for i := range strip.Rows {
			for ; ready < top+i+s.kernel.Rows; ready++ {
				s.extend(padded.Row(ready), channel, s.rowSources[ready])
			}
			portable.Taps(strip.Row(i), padded.Data[(top+i)*padded.Stride:], offsets, weights)
		}
	})
}

// extend sets a padded row to one of the channel's.
func (s stencil) extend(padded, channel []float64, source int) {
	clear(padded)
	if source == outside {
		return
	}
	row := channel[source*s.columns:][:s.columns]
	copy(padded[reachBefore(s.kernel.Columns):], row)
	s.eachMargin(func(place, column int) { padded[place] = row[column] })
}

// eachMargin visits the places left and right of a row that repeat a column.
func (s stencil) eachMargin(visit func(place, column int)) {
	before := reachBefore(s.kernel.Columns)
	for margin := range s.kernel.Columns - 1 {
		place := margin
		if margin >= before {
			place += s.columns
		}
		if column := s.columnSources[place]; column != outside {
			visit(place, column)
		}
	}
}

// adjoint spreads each value over the padded places that the forward filter read for it, which is
// to correlate with the kernel turned around. It then adds each place to the pixel that it repeats.
func (s stencil) adjoint(channel []float64, emit sink) {
	framed := s.frame(channel)
	defer channels.Put(framed)
	offsets, weights := s.taps(framed.Stride)
	last := (s.kernel.Rows-1)*framed.Stride + s.kernel.Columns - 1
	for k := range offsets {
		offsets[k] = last - offsets[k]
	}
	spread := make([]float64, len(s.columnSources))
	addPaddedRow := func(row []float64, place int) {
		portable.Taps(spread, framed.Data[place*framed.Stride:], offsets, weights)
		portable.Combine(row, 1, row, 1, spread[reachBefore(s.kernel.Columns):])
		s.eachMargin(func(place, column int) { row[column] += spread[place] })
	}
	before := reachBefore(s.kernel.Rows)
	margins := slices.Concat(span(0, before), span(before+s.rows, len(s.rowSources)))
	inStrips(s.rows, s.columns, emit, func(top int, strip portable.Matrix) {
		for i := range strip.Rows {
			clear(strip.Row(i))
			addPaddedRow(strip.Row(i), before+top+i)
		}
		for _, place := range margins {
			if i := s.rowSources[place] - top; 0 <= i && i < strip.Rows {
				addPaddedRow(strip.Row(i), place)
			}
		}
	})
}

// frame borrows a copy of a channel with zeros around it, as far as the kernel can overhang.
func (s stencil) frame(channel []float64) *portable.Matrix {
	above := s.kernel.Rows - 1
	beside := s.kernel.Columns - 1
	framed := channels.borrow(s.rows+2*above, s.columns+2*beside)
	for i := range framed.Rows {
		row := framed.Row(i)
		if i < above || i >= above+s.rows {
			clear(row)
			continue
		}
		clear(row[:beside])
		copy(row[beside:], channel[(i-above)*s.columns:][:s.columns])
		clear(row[beside+s.columns:])
	}
	return framed
}

// span lists the whole numbers from one up to, and without, another.
func span(from, to int) []int {
	var numbers []int
	for i := from; i < to; i++ {
		numbers = append(numbers, i)
	}
	return numbers
}
