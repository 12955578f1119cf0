package portable

import (
	"unsafe"

	"gonum.org/v1/gonum/blas/blas64"
	"gonum.org/v1/gonum/mat"
)

// Matrix is a row-major matrix, laid out as gonum's blas64.General is.
type Matrix struct {
	Rows, Cols int
	Data       []float64
	Stride     int
}

// line is the number of float64 values in a cache line.
const line = 8

// NewMatrix returns a zero matrix whose rows start on cache lines.
func NewMatrix(rows, cols int) Matrix {
	var m Matrix
	m.Resize(rows, cols)
	return m
}

// Resize gives m a new shape with rows on cache lines. It keeps the memory
// where that is large enough, and the contents are then arbitrary.
func (m *Matrix) Resize(rows, cols int) {
	// An odd number of lines a row spreads a column over all cache sets.
	stride := ((cols+line-1)/line | 1) * line
	size := rows * stride
	if cap(m.Data) < size {
		data := make([]float64, size+line)
		m.Data = data[-uintptr(unsafe.Pointer(&data[0]))/8%line:]
	}
	m.Rows, m.Cols, m.Stride, m.Data = rows, cols, stride, m.Data[:size]
}

// View wraps row-major values without copying them.
func View(rows, cols int, data []float64) Matrix {
	return Matrix{Rows: rows, Cols: cols, Stride: cols, Data: data[:rows*cols]}
}

// Dense shows m as a gonum matrix on the same memory.
func (m Matrix) Dense() *mat.Dense {
	var d mat.Dense
	d.SetRawMatrix(blas64.General(m))
	return &d
}

// Row returns row i, which shares m's memory.
func (m Matrix) Row(i int) []float64 {
	return m.Data[i*m.Stride : i*m.Stride+m.Cols]
}

// Slice returns rows i0 to i1 and columns j0 to j1, ends excluded, sharing m's
// memory.
func (m Matrix) Slice(i0, i1, j0, j1 int) Matrix {
	return Matrix{Rows: i1 - i0, Cols: j1 - j0, Stride: m.Stride, Data: m.Data[min(i0*m.Stride+j0, len(m.Data)):]}
}

// Transpose sets dst to aᵀ.
func Transpose(dst, a Matrix) {
	if dst.Rows != a.Cols || dst.Cols != a.Rows {
		panic(badShape)
	}
	i := 0
	for ; i+4 <= a.Rows; i += 4 {
		r0 := a.Row(i)
		r1, r2, r3 := a.Row(i + 1)[:len(r0)], a.Row(i + 2)[:len(r0)], a.Row(i + 3)[:len(r0)]
		for j, v := range r0 {
			out := (*[4]float64)(dst.Data[j*dst.Stride+i:])
			out[0], out[1], out[2], out[3] = v, r1[j], r2[j], r3[j]
		}
	}
	for ; i < a.Rows; i++ {
		for j, v := range a.Row(i) {
			dst.Data[j*dst.Stride+i] = v
		}
	}
}

// Gather sets dst to the given columns of a.
func Gather(dst, a Matrix, columns []int) {
	i := 0
	for ; i+4 <= a.Rows; i += 4 {
		a0, d0 := a.Row(i), dst.Row(i)[:len(columns)]
		a1, a2, a3 := a.Row(i + 1)[:len(a0)], a.Row(i + 2)[:len(a0)], a.Row(i + 3)[:len(a0)]
		d1, d2, d3 := dst.Row(i + 1)[:len(d0)], dst.Row(i + 2)[:len(d0)], dst.Row(i + 3)[:len(d0)]
		for k, j := range columns {
			d0[k], d1[k], d2[k], d3[k] = a0[j], a1[j], a2[j], a3[j]
		}
	}
	for ; i < a.Rows; i++ {
		from, to := a.Row(i), dst.Row(i)[:len(columns)]
		for k, j := range columns {
			to[k] = from[j]
		}
	}
}
