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

// scaler fills and scales rows. shift and scale repeat for each row of a block,
// so that one vector call scales the block.
type scaler struct {
	fill         []float64 // nil if no cell is missing
	shift, scale []float64
}

func (s *scaler) fit(d *Data, train []int, scaling Scaling) {
	width := d.x.Cols
	s.fill = fillValues(d, train)
	s.shift, s.scale = resized(s.shift, blockRows*width), resized(s.scale, blockRows*width)
	shift, scale := s.shift[:width], s.scale[:width]
	if scaling == ZScore {
		s.moments(shift, scale, d, train)
	}
	for j := range width {
		switch low, high := extremes(d, train, j); {
		case scaling == Unscaled || low > high:
			shift[j], scale[j] = 0, 1
		case low == high:
			shift[j], scale[j] = low, 1
		case scaling == ZScore:
			scale[j] = 1 / scale[j]
		default:
			shift[j], scale[j] = low, 1/(high-low)
		}
	}
	for i := 1; i < blockRows; i++ {
		copy(s.shift[i*width:], shift)
		copy(s.scale[i*width:], scale)
	}
}

// extremes returns the range of column j over rows. It stops once it has met
// the whole column's range, which for coded answers is at once.
func extremes(d *Data, rows []int, j int) (low, high float64) {
	low, high = math.Inf(1), math.Inf(-1)
	for _, i := range rows {
		if v := d.x.Data[i*d.x.Stride+j]; v < low || v > high {
			low, high = min(low, v), max(high, v)
			if low == d.low[j] && high == d.high[j] {
				break
			}
		}
	}
	return low, high
}

func (s *scaler) moments(mean, sd []float64, d *Data, train []int) {
	clear(mean)
	clear(sd)
	row, n := make([]float64, len(mean)), float64(len(train))
	for _, i := range train {
		portable.Combine(mean, 1, mean, 1, s.filled(row, d.x.Row(i)))
	}
	for j := range mean {
		mean[j] /= n
	}
	for _, i := range train {
		for j, v := range s.filled(row, d.x.Row(i)) {
			sd[j] += float64((v - mean[j]) * (v - mean[j]))
		}
	}
	for j := range sd {
		sd[j] = math.Sqrt(sd[j] / n)
	}
}

// filled returns row with its missing cells filled, in spare if any can be missing.
func (s *scaler) filled(spare, row []float64) []float64 {
	if s.fill == nil {
		return row
	}
	for j, v := range row {
		if math.IsNaN(v) {
			v = s.fill[j]
		}
		spare[j] = v
	}
	return spare
}

// apply writes the given rows, filled and scaled, to the contiguous matrix dst.
func (s *scaler) apply(dst portable.Matrix, d *Data, rows []int) {
	for k, i := range rows {
		copy(dst.Row(k), s.filled(dst.Row(k), d.x.Row(i)))
	}
	portable.Affine(dst.Data, dst.Data, s.shift, s.scale)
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
