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
	classes    int
	categories []Span
	low, high  []float64 // of each column
	incomplete []bool    // whether each column misses a cell
}

// Span is a run of 0/1 columns that together code one categorical feature.
type Span struct{ First, Width int }

// NewData wraps features x, a row a sample with NaN for a missing cell, and
// targets y, without copying them. y holds class numbers from 0 to classes−1,
// or any values if classes is 0 (regression). A missing cell is filled with
// the training median, or in one of the categories with the training mode.
func NewData(x *mat.Dense, y []float64, classes int, categories ...Span) (*Data, error) {
	d := &Data{x: portable.Matrix(x.RawMatrix()), y: y, classes: classes, categories: categories}
	if len(y) != d.x.Rows {
		return nil, fmt.Errorf("elm: %d targets for %d rows", len(y), d.x.Rows)
	}
	if classes == 1 || classes < 0 {
		return nil, errors.New("elm: classification needs at least two classes")
	}
	for i, v := range y {
		if math.IsNaN(v) || classes > 0 && (v != math.Trunc(v) || v < 0 || v >= float64(classes)) {
			return nil, fmt.Errorf("elm: row %d has the target %v", i, v)
		}
	}
	d.low, d.high, d.incomplete = make([]float64, d.x.Cols), make([]float64, d.x.Cols), make([]bool, d.x.Cols)
	for j := range d.low {
		d.low[j], d.high[j] = math.Inf(1), math.Inf(-1)
	}
	for i := range d.x.Rows {
		for j, v := range d.x.Row(i) {
			switch {
			case v >= d.low[j] && v <= d.high[j]:
			case math.IsNaN(v):
				d.incomplete[j] = true
			default:
				d.low[j], d.high[j] = min(d.low[j], v), max(d.high[j], v)
			}
		}
	}
	return d, nil
}

// classSizes counts the given rows by class.
func (d *Data) classSizes(rows []int) []int {
	sizes := make([]int, d.classes)
	if d.classes > 0 {
		for _, i := range rows {
			sizes[int(d.y[i])]++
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
