package portable

const badShape = "portable: mismatched shapes"

// depth is how many terms of each sum one pass takes, so that a strip of b
// stays in the first-level cache. Passes run in order, so it changes no result.
const depth = 128

// product is c = ab, or c += ab. Element (i, k) of a is a[i*aRow+k*aCol]. Each
// output is a chain of fused multiply-adds in the order of k.
type product struct {
	c, b       Matrix
	a          []float64
	aRow, aCol int
	add        bool
}

// Mul sets c = ab.
func Mul(c, a, b Matrix) {
	multiply(a.Rows, a.Cols, product{c: c, b: b, a: a.Data, aRow: a.Stride, aCol: 1})
}

// MulAdd sets c += ab.
func MulAdd(c, a, b Matrix) {
	multiply(a.Rows, a.Cols, product{c: c, b: b, a: a.Data, aRow: a.Stride, aCol: 1, add: true})
}

// MulTAdd sets c += aᵀb.
func MulTAdd(c, a, b Matrix) {
	multiply(a.Cols, a.Rows, product{c: c, b: b, a: a.Data, aRow: 1, aCol: a.Stride, add: true})
}

func multiply(rows, terms int, p product) {
	if rows != p.c.Rows || terms != p.b.Rows || p.b.Cols != p.c.Cols {
		panic(badShape)
	}
	if rows == 0 || p.c.Cols == 0 {
		return
	}
	if terms == 0 {
		for i := 0; i < rows && !p.add; i++ {
			clear(p.c.Row(i))
		}
		return
	}
	// The vector kernels check no bounds.
	_, _, _ = p.a[(rows-1)*p.aRow+(terms-1)*p.aCol], p.b.Row(terms-1), p.c.Row(rows-1)
	for ; terms > depth; terms -= depth {
		p.b.Rows = depth
		active.product(p)
		p.a, p.b.Data, p.add = p.a[depth*p.aCol:], p.b.Data[depth*p.b.Stride:], true
	}
	p.b.Rows = terms
	active.product(p)
}

// GramAdd adds aᵀa to the upper triangle of c. Call [Mirror] after the last
// block of rows.
func GramAdd(c, a Matrix) {
	const strip = 32
	for j := 0; j < a.Cols; j += strip {
		end := min(j+strip, a.Cols)
		MulTAdd(c.Slice(0, end, j, end), a.Slice(0, a.Rows, 0, end), a.Slice(0, a.Rows, j, end))
	}
}

// Mirror copies the upper triangle of a square matrix to the lower one.
func Mirror(c Matrix) {
	for i := range c.Rows {
		row := c.Row(i)
		for j := range i {
			row[j] = c.Data[j*c.Stride+i]
		}
	}
}

// NormalForm returns AᵀA, BᵀA and the squared norm of each column of B, given A
// and Bᵀ.
func NormalForm(a, bT Matrix) (gram, cross Matrix, squares []float64) {
	gram, cross = NewMatrix(a.Cols, a.Cols), NewMatrix(bT.Rows, a.Cols)
	GramAdd(gram, a)
	Mirror(gram)
	Mul(cross, bT, a)
	for k := range bT.Rows {
		squares = append(squares, Dot(bT.Row(k), bT.Row(k)))
	}
	return gram, cross, squares
}
