package elm

import (
	"math"

	"example.com/reproduce/internal/portable"
)

// strides are the lengths of the stretches that a path is cut into, coarse to
// fine. Each divides the one before.
var strides = [...]int{64, 8}

// path is a run of points, with what is needed to prove that a row keeps its
// class over a stretch of them.
//
// A point of the stretch from a to b is (1−t)a + tb + e with t in [0, 1], so a
// margin between two outputs is at least the lesser of its values at a and b,
// less what e can add. For a row h at distance r from the centre c, that is at
// most r‖e‖ + |c·e| for each output. Iterates follow smooth curves, so e is
// small and few rows need scoring point by point.
type path struct {
	points portable.Matrix // a row for each output of each point
	length int
	levels [len(strides)]level
	spare  []float64
}

// level is the path cut into stretches of one stride.
type level struct {
	knots  portable.Matrix // the ends of the stretches, laid out as points
	bounds []bound         // of each stretch; NaN until needed
}

// bound says that no margin of a row at distance r from the centre strays by
// more than r·scale + offset.
type bound struct{ scale, offset float64 }

func (p *path) reset(m *Machine, points []float64) {
	size := m.pointSize()
	p.length = len(points) / size
	p.points = portable.View(p.length*m.outputs, m.Nodes(), points)
	p.spare = resized(p.spare, 2*size)
	for depth, stride := range strides {
		l := &p.levels[depth]
		stretches := (p.length + stride - 1) / stride
		knots := resized(l.knots.Data, (stretches+1)*size)
		l.knots = portable.View((stretches+1)*m.outputs, m.Nodes(), knots)
		l.bounds = resized(l.bounds, stretches)
		for k := range l.bounds {
			l.bounds[k].scale = math.NaN()
		}
		for k := 0; k <= stretches && p.length > 0; k++ {
			copy(l.knots.Data[k*size:], p.point(m, min(k*stride, p.length-1)))
		}
	}
}

func (p *path) point(m *Machine, i int) []float64 {
	size := m.pointSize()
	return p.points.Data[i*size : (i+1)*size]
}

// bound returns the bound of stretch k at the given depth.
func (p *path) bound(m *Machine, depth, k int) bound {
	known := &p.levels[depth].bounds[k]
	if !math.IsNaN(known.scale) {
		return *known
	}
	first := k * strides[depth]
	last := min(first+strides[depth], p.length-1)
	a, b := p.point(m, first), p.point(m, last)
	chord, e := p.spare[:len(a)], p.spare[len(a):]
	portable.Combine(chord, 1, b, -1, a)
	squared := portable.Dot(chord, chord)
	var scale, offset float64 // the largest ‖e‖ and |c·e| of any point and output
	for i := first + 1; i < last; i++ {
		portable.Combine(e, 1, p.point(m, i), -1, a)
		if t := portable.Dot(e, chord) / squared; t > 0 {
			portable.Combine(e, -min(t, 1), chord, 1, e)
		}
		for o := range m.outputs {
			own := e[o*m.Nodes() : (o+1)*m.Nodes()]
			scale = max(scale, portable.Norm(own))
			offset = max(offset, math.Abs(portable.Dot(own, m.centre)))
		}
	}
	// A computed output is within nodes·2⁻⁵³·‖h‖‖x‖ of the true one. Allow many
	// times that, for the knots, the point, and this function's own rounding.
	largest := portable.Norm(a) + portable.Norm(b) + scale
	rounding := float64(m.Nodes()+8)*0x1p-48*largest + 1e-200
	outputs := float64(min(m.outputs, 2)) * (1 + 1e-9) // how many outputs a margin compares
	known.scale = outputs * (scale + rounding)
	known.offset = outputs * (offset + rounding*(1+portable.Norm(m.centre)))
	if !(largest < 1e100) {
		*known = bound{math.Inf(1), math.Inf(1)} // outputs may overflow: prove nothing
	}
	return *known
}
