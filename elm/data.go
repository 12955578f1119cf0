package elm

import (
	"errors"
	"fmt"
	"math"

	"gonum.org/v1/gonum/mat"

	"example.com/reproduce/internal/portable"
)

// Data is a table to learn from. Any number of machines may share it.
type Data struct {
	x          portable.Matrix
	y          []float64
	labels     []uint16 // y as class numbers
	classes    int
	categories []Span
	ends       [][2]leaders // of each column: its lowest values negated, and its highest
	incomplete []bool       // whether each column misses a cell
}

// Span is a run of 0/1 columns that together code one categorical feature.
type Span struct{ First, Width int }

// NewData wraps features x, a row a sample with NaN for a missing cell, and
// targets y, without copying them. y holds class numbers from 0 to classes−1,
// or any values if classes is 0 (regression). A missing cell is filled with
// the training median, or in one of the categories with the training mode.
func NewData(x *mat.Dense, y []float64, classes int, categories ...Span) (*Data, error) {
	d := &Data{x: portable.Matrix(x.RawMatrix()), y: y, labels: make([]uint16, len(y)), classes: classes, categories: categories}
	if len(y) != d.x.Rows {
		return nil, fmt.Errorf("elm: %d targets for %d rows", len(y), d.x.Rows)
	}
	if classes == 1 || classes < 0 || classes > math.MaxUint16 {
		return nil, errors.New("elm: classification needs from 2 to 65,535 classes")
	}
	for i, v := range y {
		if math.IsNaN(v) || classes > 0 && (v != math.Trunc(v) || v < 0 || v >= float64(classes)) {
			return nil, fmt.Errorf("elm: row %d has the target %v", i, v)
		}
		if classes > 0 {
			d.labels[i] = uint16(v)
		}
	}
	d.ends, d.incomplete = make([][2]leaders, d.x.Cols), make([]bool, d.x.Cols)
	for i := range d.x.Rows {
		for j, v := range d.x.Row(i) {
			if math.IsNaN(v) {
				d.incomplete[j] = true
				continue
			}
			d.ends[j][0].offer(i, -v)
			d.ends[j][1].offer(i, v)
		}
	}
	return d, nil
}

// leaders holds the largest few of the values offered, largest first.
type leaders struct {
	n      int
	values [12]float64
	rows   [12]int
}

func (l *leaders) offer(row int, v float64) {
	if l.n < len(l.values) || v > l.values[len(l.values)-1] {
		l.insert(row, v)
	}
}

func (l *leaders) insert(row int, v float64) {
	l.n = min(l.n+1, len(l.values))
	i := l.n - 1
	for ; i > 0 && v > l.values[i-1]; i-- {
		l.values[i], l.rows[i] = l.values[i-1], l.rows[i-1]
	}
	l.values[i], l.rows[i] = v, row
}

// extremes returns the range of column j over the rows marked in among. One of
// the column's leaders is nearly always among them, which saves reading it.
func (d *Data) extremes(j int, among []bool) (low, high float64) {
	end := func(l *leaders, sign float64) float64 {
		for k, i := range l.rows[:l.n] {
			if among[i] {
				return sign * l.values[k]
			}
		}
		most := math.Inf(-1)
		for i, in := range among {
			if v := sign * d.x.Row(i)[j]; in && v > most {
				most = v
			}
		}
		return sign * most
	}
	return end(&d.ends[j][0], -1), end(&d.ends[j][1], 1)
}

// classSizes counts the given rows by class.
func (d *Data) classSizes(rows []int) []int {
	sizes := make([]int, d.classes)
	if d.classes > 0 {
		for _, i := range rows {
			sizes[int(d.labels[i])]++
		}
	}
	return sizes
}

// resized returns x with length n, on the same memory where that suffices.
func resized[T any](x []T, n int) []T {
	if cap(x) < n {
		return make([]T, n)
	}
	return x[:n]
}
