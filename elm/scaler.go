package elm

import (
	"math"
	"slices"

	"example.com/reproduce/internal/portable"
)

// Scaling is how features are scaled. It is fitted on the training rows alone,
// and a column that is constant on them is only shifted.
type Scaling string

// The scalings.
const (
	MinMax   Scaling = "minmax" // to [0, 1]
	ZScore   Scaling = "zscore" // by the mean and the population standard deviation
	Unscaled Scaling = "none"
)

// scaler fills and scales rows.
type scaler struct {
	fill         []float64 // nil if no cell is missing
	shift, scale []float64
	block        []float64
	trains       []bool
}

func (s *scaler) fit(d *Data, train []int, scaling Scaling) {
	width := d.x.Cols
	s.fill, s.block = fillValues(d, train), resized(s.block, blockRows*width)
	s.shift, s.scale = make([]float64, width), slices.Repeat([]float64{1}, width)
	if scaling == Unscaled {
		return
	}
	var sd []float64
	if scaling == ZScore {
		// With the mean as the shift, apply gives the deviations.
		s.shift = s.average(d, train, func([]float64) {})
		sd = s.average(d, train, func(x []float64) {
			for i, v := range x {
				x[i] = v * v
			}
		})
	}
	s.trains = resized(s.trains, d.x.Rows)
	clear(s.trains)
	for _, i := range train {
		s.trains[i] = true
	}
	for j := range width {
		switch low, high := d.extremes(j, s.trains); {
		case low > high: // every cell is missing
		case low == high:
			s.shift[j] = low
		case scaling == ZScore:
			s.scale[j] = 1 / math.Sqrt(sd[j])
		default:
			s.shift[j], s.scale[j] = low, 1/(high-low)
		}
	}
}

// average returns the mean of each column, as scaled so far and then transformed.
func (s *scaler) average(d *Data, rows []int, transform func([]float64)) []float64 {
	sum, ones := make([]float64, d.x.Cols), slices.Repeat([]float64{1}, blockRows)
	for block := range slices.Chunk(rows, blockRows) {
		x := s.apply(d, block)
		transform(x.Data)
		portable.MulAdd(portable.View(1, x.Cols, sum), portable.View(1, x.Rows, ones), x)
	}
	for j := range sum {
		sum[j] /= float64(len(rows))
	}
	return sum
}

// apply returns at most blockRows rows, filled and scaled, valid until the next call.
func (s *scaler) apply(d *Data, rows []int) portable.Matrix {
	x := portable.View(len(rows), d.x.Cols, s.block)
	portable.ScaleRows(x.Data, d.x, rows, s.shift, s.scale)
	for j, fill := range s.fill {
		for i := j; i < len(x.Data) && d.incomplete[j]; i += x.Cols {
			if math.IsNaN(x.Data[i]) {
				x.Data[i] = (fill - s.shift[j]) * s.scale[j]
			}
		}
	}
	return x
}

// fillValues returns what stands in for a missing cell of each column.
func fillValues(d *Data, train []int) []float64 {
	if !slices.Contains(d.incomplete, true) {
		return nil
	}
	present := func(j int) []float64 {
		values := make([]float64, 0, len(train))
		for _, i := range train {
			if v := d.x.Row(i)[j]; !math.IsNaN(v) {
				values = append(values, v)
			}
		}
		return values
	}
	fill, numeric := make([]float64, d.x.Cols), slices.Clone(d.incomplete)
	for _, span := range d.categories {
		if !numeric[span.First] {
			continue
		}
		// A lone column codes two categories, and its 0 is the first of them.
		mode, most := -1, 0.0
		if span.Width == 1 {
			most = float64(len(present(span.First))) / 2
		}
		for j := span.First; j < span.First+span.Width; j++ {
			numeric[j] = false
			if count := portable.Sum(present(j)); count > most {
				mode, most = j, count
			}
		}
		if mode >= 0 {
			fill[mode] = 1
		}
	}
	for j := range fill {
		if !numeric[j] {
			continue
		}
		if values := present(j); len(values) > 0 {
			slices.Sort(values)
			fill[j] = (values[(len(values)-1)/2] + values[len(values)/2]) / 2
		}
	}
	return fill
}
