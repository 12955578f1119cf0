package elm

import (
	"math/bits"
	"slices"

	"example.com/reproduce/internal/portable"
)

// Count classifies the rows of each sample at each of the points, which lie one
// after another, and returns a tally for each sample. It is fastest on the
// iterates of a run, and always gives the counts that classifying every row at
// every point would.
func (m *Machine) Count(points []float64, samples ...*Sample) []Tally {
	m.path.reset(m, points)
	c := &m.counter
	c.Machine = m
	tallies := make([]Tally, len(samples))
	for i, s := range samples {
		c.tally = Tally{sizes: s.sizes, counts: make([]int, 2*len(s.sizes)*m.path.length)}
		s.eachPanel(func(p *panel) {
			if m.path.length <= 2*strides[len(strides)-1] {
				c.classify(p, 0, m.path.length)
				return
			}
			p.measure(m.centre)
			c.prove(0, p, 0, m.path.length)
		})
		tallies[i] = c.tally
	}
	return tallies
}

// counter holds the working memory of Count.
type counter struct {
	*Machine
	tally     Tally
	scores    portable.Matrix
	rival     []float64 // of a lone output: the threshold, for each row
	zeros     []float64
	mask, won []uint64
	levels    [len(strides)]struct {
		scores portable.Matrix
		open   []uint64 // rows that are not proved
		picked []int
		rest   panel
	}
}

// output returns the scores that speak for a class, at point i of scores.
func (c *counter) output(scores portable.Matrix, i, class int) []float64 {
	switch {
	case c.outputs > 1:
		return scores.Row(i*c.outputs + class)
	case (class == 0) == c.config.FirstPositive:
		return scores.Row(i)
	}
	return c.rival[:scores.Cols]
}

func (c *counter) prepare(p *panel) {
	c.mask, c.won = resized(c.mask, p.words()), resized(c.won, p.words()*c.data.classes)
	if len(c.rival) < len(p.rows) || c.rival[0] != c.threshold() {
		c.rival, c.zeros = slices.Repeat([]float64{c.threshold()}, len(p.rows)), make([]float64, len(p.rows))
	}
}

// fillMask sets the first n bits of mask.
func fillMask(mask []uint64, n int) {
	for w := range mask {
		mask[w] = ^uint64(0) >> max(64*(w+1)-n, 0)
	}
}

// credit counts the rows in won as predictions of class, at points from to to.
func (c *counter) credit(p *panel, won []uint64, class, from, to int) {
	var predicted, correct int
	for w, members := range p.members[class*len(won) : (class+1)*len(won)] {
		predicted += bits.OnesCount64(won[w])
		correct += bits.OnesCount64(won[w] & members)
	}
	for i := from; i < to; i++ {
		cell := c.tally.counts[2*(i*c.data.classes+class):]
		cell[0] += predicted
		cell[1] += correct
	}
}

// classify scores every row of p at every point from from to to.
func (c *counter) classify(p *panel, from, to int) {
	c.prepare(p)
	words, classes := p.words(), c.data.classes
	for ; from < to; from += pointsAtOnce {
		n := min(pointsAtOnce, to-from)
		c.scores.Resize(n*c.outputs, len(p.rows))
		portable.Mul(c.scores, c.path.points.Slice(from*c.outputs, (from+n)*c.outputs, 0, c.nodes), p.h)
		for i := range n {
			c.winners(p, i)
			for class := range classes {
				c.credit(p, c.won[class*words:(class+1)*words], class, from+i, from+i+1)
			}
		}
	}
}

// winners marks in c.won the rows that each class wins at point i of c.scores.
// A class takes a row from the leader so far only by a higher score, and the
// class coded 1 goes last.
func (c *counter) winners(p *panel, i int) {
	words, first := p.words(), 0
	if c.outputs == 1 && c.config.FirstPositive {
		first = 1
	}
	fillMask(c.won[first*words:(first+1)*words], len(p.rows))
	for later := 1; later < c.data.classes; later++ {
		class := later ^ first
		won := c.won[class*words : (class+1)*words]
		clear(won)
		for earlier := range later {
			rival := earlier ^ first
			portable.Exceeds(c.mask, c.output(c.scores, i, class), c.output(c.scores, i, rival), c.zeros, 0, 0)
			for w, held := range c.won[rival*words : (rival+1)*words] {
				won[w] |= held & c.mask[w]
				c.won[rival*words+w] = held &^ c.mask[w]
			}
		}
	}
}

// prove cuts the points from from to to into stretches. It credits the rows
// whose margins prove that they keep their class over a stretch, and hands the
// others to a finer level.
func (c *counter) prove(depth int, p *panel, from, to int) {
	if depth == len(strides) {
		c.classify(p, from, to)
		return
	}
	const batch = 23 // stretches at a time
	stride, l := strides[depth], &c.levels[depth]
	l.open = resized(l.open, p.words())
	for ; from < to; from += batch * stride {
		first, n := from/stride, min(batch, (to-from+stride-1)/stride)
		l.scores.Resize((n+1)*c.outputs, len(p.rows))
		portable.Mul(l.scores, c.path.levels[depth].knots.Slice(first*c.outputs, (first+n+1)*c.outputs, 0, c.nodes), p.h)
		for k := range n {
			start := from + k*stride
			end := min(start+stride, to)
			c.settle(p, l.scores, k, c.path.bound(c.Machine, depth, first+k), l.open, start, end)
			l.picked = l.picked[:0]
			for w, open := range l.open {
				for ; open != 0; open &= open - 1 {
					l.picked = append(l.picked, 64*w+bits.TrailingZeros64(open))
				}
			}
			if len(l.picked) > 0 {
				l.rest.gather(p, l.picked, c.data)
				c.prove(depth+1, &l.rest, start, end)
			}
		}
	}
}

// settle credits the rows whose class leads every other by more than b at knots
// k and k+1 of scores, and leaves the remaining rows in open.
func (c *counter) settle(p *panel, scores portable.Matrix, k int, b bound, open []uint64, from, to int) {
	c.prepare(p)
	fillMask(open, len(p.rows))
	won := c.won[:len(open)]
	for class := range c.data.classes {
		copy(won, open)
		for rival := range c.data.classes {
			for knot := k; knot <= k+1 && rival != class; knot++ {
				portable.Exceeds(c.mask, c.output(scores, knot, class), c.output(scores, knot, rival), p.radius, b.scale, b.offset)
				for w := range won {
					won[w] &= c.mask[w]
				}
			}
		}
		c.credit(p, won, class, from, to)
		for w := range open {
			open[w] &^= won[w]
		}
	}
}

// gather makes p the picked columns of source.
func (p *panel) gather(source *panel, picked []int, d *Data) {
	p.rows, p.radius = resized(p.rows, len(picked)), resized(p.radius, len(picked))
	for k, i := range picked {
		p.rows[k], p.radius[k] = source.rows[i], source.radius[i]
	}
	p.h.Resize(source.h.Rows, len(picked))
	portable.Gather(p.h, source.h, picked)
	p.markClasses(d)
}
