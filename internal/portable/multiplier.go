package portable

// mostPacked is the number of entries beyond which a matrix is not worth a second copy.
const mostPacked = 1 << 19

// Multiplier multiplies a few rows by one matrix, again and again. It holds each strip of the
// matrix in one piece, which streams from the cache faster than rows with gaps do. It is safe for
// concurrent use.
type Multiplier struct {
	matrix Matrix
	rows   int
	// strips is nil where one tile cannot take all the rows, or the matrix is too large.
	strips []packedStrip
}

type packedStrip struct {
	tile                 tile
	entries              []float64
	column, stride, tail int
}

// NewMultiplier prepares the products of some rows with a matrix, which must not change.
func NewMultiplier(rows int, b Matrix) *Multiplier {
	m := &Multiplier{matrix: b, rows: rows}
	t := &active.tiling
	if rows < 1 || rows > len(t.tiles) || b.Rows < 1 || b.Rows*b.Cols > mostPacked {
		return m
	}
	tiles := t.tiles[rows-1]
	for column := 0; column < b.Cols; {
		vectors, width, tail := t.nextStrip(b.Cols-column, len(tiles))
		stride := vectors << t.log2Lanes
		entries := NewMatrix(1, b.Rows*stride).Row(0)
		for i := range b.Rows {
			copy(entries[i*stride:], b.Row(i)[column:column+width])
		}
		m.strips = append(m.strips, packedStrip{tiles[vectors-1], entries, column, stride, tail})
		column += width
	}
	return m
}

// Mul is [MulRows] with the multiplier's rows and matrix, and has the same bits.
func (m *Multiplier) Mul(c, a []float64) {
	if m.strips == nil {
		MulRows(c, a, m.rows, &m.matrix)
		return
	}
	terms := m.matrix.Rows
	cols := m.matrix.Cols
	// The vector kernels check no bounds, so the last element of each matrix is checked here.
	_ = a[m.rows*terms-1]
	_ = c[m.rows*cols-1]
	for i := range m.strips {
		s := &m.strips[i]
		s.tile(&c[s.column], cols, &a[0], terms, 1, &s.entries[0], s.stride, terms, 1, s.tail, false)
	}
}
