package elm

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"

	"example.com/reproduce/internal/portable"
)

// maxKept is the most hidden values that a sample keeps. A larger one computes
// them again for each pass, so memory does not grow with rows × nodes.
var maxKept = 1 << 24

// pointsAtOnce is how many points are scored together: few enough for their
// scores to stay in cache.
const pointsAtOnce = 12

// Sample is a machine's training rows or its test rows.
type Sample struct {
	machine *Machine
	rows    []int
	sizes   []int // of the classes
	panels  []*panel
	kept    bool // whether panels hold every row
}

// panel holds the hidden nodes of some rows, a column a row, so that vector
// instructions score many rows at once.
type panel struct {
	h       portable.Matrix
	rows    []int     // in the data
	members []uint64  // a bit mask of the rows of each class
	radius  []float64 // each row's distance from the machine's centre; empty until needed
}

func (s *Sample) reset(m *Machine, rows []int) {
	s.machine, s.rows, s.sizes, s.kept = m, rows, m.data.classSizes(rows), false
}

// Len is the number of rows.
func (s *Sample) Len() int { return len(s.rows) }

// ClassSizes counts the rows of each class.
func (s *Sample) ClassSizes() []int { return slices.Clone(s.sizes) }

// Hidden returns the hidden nodes, a row a sample.
func (s *Sample) Hidden() *mat.Dense {
	all := make([]float64, 0, len(s.rows)*s.machine.nodes)
	s.eachBlock(func(_ []int, h portable.Matrix) { all = append(all, h.Data...) })
	return portable.View(len(s.rows), s.machine.nodes, all).Dense()
}

// Targets returns the coded targets, a row a sample.
func (s *Sample) Targets() *mat.Dense {
	y := portable.View(len(s.rows), s.machine.outputs, make([]float64, len(s.rows)*s.machine.outputs))
	s.machine.targets(y, s.rows)
	return y.Dense()
}

// eachBlock hands visit the hidden nodes of every row, which it may overwrite.
// On the way it keeps them as panels, if they fit.
func (s *Sample) eachBlock(visit func(rows []int, h portable.Matrix)) {
	if !s.kept && s.fits() {
		s.fillPanels(visit, func(*panel) {})
		return
	}
	for rows := range slices.Chunk(s.rows, blockRows) {
		visit(rows, s.machine.hidden(rows))
	}
}

func (s *Sample) eachPanel(visit func(*panel)) {
	if !s.kept {
		s.fillPanels(func([]int, portable.Matrix) {}, visit)
		return
	}
	for _, p := range s.panels[:(len(s.rows)+s.panelRows()-1)/s.panelRows()] {
		visit(p)
	}
}

func (s *Sample) fits() bool { return len(s.rows)*s.machine.nodes <= maxKept }

// panelRows makes a panel about as large as the second-level cache can serve.
func (s *Sample) panelRows() int {
	return min(max((1<<16)/s.machine.nodes/blockRows, 1), 16) * blockRows
}

func (s *Sample) fillPanels(visitBlock func([]int, portable.Matrix), visitPanel func(*panel)) {
	m, next := s.machine, 0
	for rows := range slices.Chunk(s.rows, s.panelRows()) {
		if next == len(s.panels) {
			s.panels = append(s.panels, new(panel))
		}
		p := s.panels[next]
		p.rows, p.radius = rows, p.radius[:0]
		p.h.Resize(m.nodes, len(rows))
		p.markClasses(m.data)
		for first := 0; first < len(rows); first += blockRows {
			block := rows[first:min(first+blockRows, len(rows))]
			h := m.hidden(block)
			portable.Transpose(p.h.Slice(0, m.nodes, first, first+len(block)), h)
			visitBlock(block, h)
		}
		visitPanel(p)
		if s.fits() {
			next++
		}
	}
	s.kept = s.fits()
}

// words is the length of a bit mask over the panel's rows.
func (p *panel) words() int { return (len(p.rows) + 63) / 64 }

func (p *panel) markClasses(d *Data) {
	words := p.words()
	p.members = resized(p.members, d.classes*words)
	if d.classes == 0 {
		return
	}
	clear(p.members)
	labels, members := d.labels, p.members
	for k, i := range p.rows {
		members[int(labels[i])*words+k>>6] |= 1 << (k & 63)
	}
}

// Outputs returns the machine's outputs at the point x: a row an output, a
// column a sample.
func (s *Sample) Outputs(x []float64) *mat.Dense {
	m, first := s.machine, 0
	out := portable.NewMatrix(m.outputs, len(s.rows))
	s.eachPanel(func(p *panel) {
		portable.Mul(out.Slice(0, m.outputs, first, first+len(p.rows)), portable.View(m.outputs, m.nodes, x), p.h)
		first += len(p.rows)
	})
	return out.Dense()
}

// Errors is how far outputs are from their targets.
type Errors struct{ RMSE, MAE float64 }

// Errors measures the sample at each of the points, which lie one after another.
func (s *Sample) Errors(points []float64) []Errors {
	m := s.machine
	sums := make([]Errors, len(points)/(m.outputs*m.nodes))
	var out, targets, byOutput portable.Matrix
	s.eachPanel(func(p *panel) {
		targets.Resize(len(p.rows), m.outputs)
		byOutput.Resize(m.outputs, len(p.rows))
		m.targets(targets, p.rows)
		portable.Transpose(byOutput, targets)
		for first := 0; first < len(sums); first += pointsAtOnce {
			rows := min(pointsAtOnce, len(sums)-first) * m.outputs
			out.Resize(rows, len(p.rows))
			portable.Mul(out, portable.View(rows, m.nodes, points[first*m.outputs*m.nodes:]), p.h)
			for i := range rows {
				e, sum := out.Row(i), &sums[first+i/m.outputs]
				portable.Combine(e, 1, e, -1, byOutput.Row(i%m.outputs))
				sum.RMSE, sum.MAE = sum.RMSE+portable.Dot(e, e), sum.MAE+portable.Norm1(e)
			}
		}
	})
	for i, sum := range sums {
		n := float64(len(s.rows) * m.outputs)
		sums[i] = Errors{math.Sqrt(sum.RMSE / n), sum.MAE / n}
	}
	return sums
}
