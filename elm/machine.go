package elm

import (
	"errors"
	"math"

	"gonum.org/v1/gonum/mat"

	"example.com/reproduce/internal/portable"
)

// Machine is a hidden layer over one split of a table. It is not safe for
// concurrent use.
type Machine struct {
	Train, Test Sample

	data           *Data
	config         Config
	nodes, outputs int
	scaler         scaler
	layer          layer
	centre         []float64 // a typical row of hidden nodes; see path
	path           path
	counter        counter
}

// New builds a machine.
func New(d *Data, split Split, c Config) (*Machine, error) {
	m := new(Machine)
	if err := m.Reset(d, split, c); err != nil {
		return nil, err
	}
	return m, nil
}

// Reset makes m the machine that [New] would build, reusing its memory.
func (m *Machine) Reset(d *Data, split Split, c Config) error {
	if err := c.Check(d); err != nil {
		return err
	}
	if len(split.Train) == 0 {
		return errors.New("there are no training rows")
	}
	c = c.withDefaults()
	m.data, m.config, m.nodes, m.outputs = d, c, c.Nodes, 1
	if c.Activation == NoLayer {
		m.nodes = d.x.Cols + 1
	}
	if c.Coding == OneHot && d.classes > 0 {
		m.outputs = d.classes
	}
	m.layer.reset(d.x.Cols, c)
	m.scaler.fit(d, split.Train, c.Scaling)
	m.Train.reset(m, split.Train)
	m.Test.reset(m, split.Test)

	h := m.hidden(split.Train[:min(len(split.Train), blockRows/2)])
	m.centre = resized(m.centre, m.nodes)
	clear(m.centre)
	for i := range h.Rows {
		portable.Combine(m.centre, 1/float64(h.Rows), h.Row(i), 1, m.centre)
	}
	return nil
}

// Nodes is the width of the hidden layer.
func (m *Machine) Nodes() int { return m.nodes }

// Outputs is the number of target columns.
func (m *Machine) Outputs() int { return m.outputs }

// hidden returns the nodes of at most blockRows rows, valid until the next call.
func (m *Machine) hidden(rows []int) portable.Matrix {
	return m.layer.apply(m.scaler.apply(m.data, rows))
}

// targets codes the given rows into dst.
func (m *Machine) targets(dst portable.Matrix, rows []int) {
	y := m.data.y
	if m.outputs > 1 {
		clear(dst.Data)
		for k, i := range rows {
			dst.Row(k)[int(y[i])] = 1
		}
		return
	}
	// With classes 0 and 1, each coding is a line.
	slope, intercept := 1.0, 0.0
	if m.data.classes > 0 && m.config.Coding == PlusMinus {
		slope, intercept = 2, -1
	}
	if m.data.classes > 0 && m.config.FirstPositive {
		slope, intercept = -slope, intercept+slope
	}
	for k, i := range rows {
		dst.Data[k*dst.Stride] = float64(slope*y[i]) + intercept
	}
}

// weigh multiplies training rows by the square roots of their weights.
func (m *Machine) weigh(rows []int, blocks ...portable.Matrix) {
	if !m.config.Balanced || m.data.classes == 0 {
		return
	}
	for k, i := range rows {
		root := math.Sqrt(float64(len(m.Train.rows)) / float64(m.data.classes*m.Train.sizes[int(m.data.labels[i])]))
		for _, block := range blocks {
			portable.Scale(block.Row(k), root, block.Row(k))
		}
	}
}

// Problem returns A and B of the training problem, to minimise ‖AX − B‖²: the
// hidden nodes and the targets, each row times the square root of its weight.
func (m *Machine) Problem() (a, b *mat.Dense) {
	a, b = m.Train.Hidden(), m.Train.Targets()
	m.weigh(m.Train.rows, portable.Matrix(a.RawMatrix()), portable.Matrix(b.RawMatrix()))
	return a, b
}

// Gram returns AᵀA, BᵀA and the squared norm of each column of B, for the A and
// B of [Machine.Problem], without ever holding A whole.
func (m *Machine) Gram() (gram, cross *mat.Dense, targetSquares []float64) {
	g, c := portable.NewMatrix(m.nodes, m.nodes), portable.NewMatrix(m.outputs, m.nodes)
	targetSquares = make([]float64, m.outputs)
	spare, byOutput := make([]float64, blockRows*m.outputs), make([]float64, blockRows*m.outputs)
	m.Train.eachBlock(func(rows []int, h portable.Matrix) {
		y, columns := portable.View(len(rows), m.outputs, spare), portable.View(m.outputs, len(rows), byOutput)
		m.targets(y, rows)
		m.weigh(rows, h, y)
		portable.GramAdd(g, h)
		portable.MulTAdd(c, y, h)
		if m.outputs == 1 {
			columns.Data = y.Data
		} else {
			portable.Transpose(columns, y)
		}
		for k := range targetSquares {
			targetSquares[k] += portable.Dot(columns.Row(k), columns.Row(k))
		}
	})
	portable.Mirror(g)
	return g.Dense(), c.Dense(), targetSquares
}
