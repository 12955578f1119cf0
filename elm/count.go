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
	tally      Tally
	scores     portable.Matrix // a row for each output of each point, and a column for each row
	thresholds []float64       // what a lone output competes with, repeated for each row
	zeros      []float64
	mask       []uint64 // the rows in which one class beats another
	won        []uint64 // for each class, a mask of the rows that it wins
	levels     [len(strides)]proofLevel
}

// proofLevel is the working memory of prove at one stride.
type proofLevel struct {
	scores portable.Matrix // at the ends of the stretches
	open   []uint64        // a mask of the rows that are not proved
	picked []int           // the same rows as a list
	rest   panel           // and as a panel
}

// output returns the scores that speak for a class, at point i of scores.
func (c *counter) output(scores portable.Matrix, i, class int) []float64 {
	switch {
	case c.outputs > 1:
		return scores.Row(i*c.outputs + class)
	case (class == 0) == c.config.FirstPositive:
		return scores.Row(i)
	}
	return c.thresholds[:scores.Cols]
}

// prepare sizes the working memory for p.
func (c *counter) prepare(p *panel) {
	c.mask = resized(c.mask, p.words())
	c.won = resized(c.won, p.words()*c.data.classes)
	if len(c.thresholds) < len(p.rows) || c.thresholds[0] != c.threshold() {
		c.thresholds = slices.Repeat([]float64{c.threshold()}, len(p.rows))
		c.zeros = make([]float64, len(p.rows))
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

// score sets dst to the outputs for the rows of p, at n of the points from first on.
func (c *counter) score(dst *portable.Matrix, p *panel, points portable.Matrix, first, n int) {
	dst.Resize(n*c.outputs, len(p.rows))
	portable.Mul(*dst, points.Slice(first*c.outputs, (first+n)*c.outputs, 0, points.Cols), p.h)
}

// classify scores every row of p at every point from from to to.
func (c *counter) classify(p *panel, from, to int) {
	c.prepare(p)
	words := p.words()
	for ; from < to; from += pointsAtOnce {
		n := min(pointsAtOnce, to-from)
		c.score(&c.scores, p, c.path.points, from, n)
		for i := range n {
			c.winners(p, i)
			for class := range c.data.classes {
				c.credit(p, c.won[class*words:(class+1)*words], class, from+i, from+i+1)
			}
		}
	}
}

// winners marks in c.won the rows that each class wins at point i of c.scores.
// A class takes a row from the leader so far only by a higher score, and the
// class coded 1 goes last.
func (c *counter) winners(p *panel, i int) {
	words := p.words()
	first := 0 // the class that goes first; an exclusive or with it maps a turn to a class
	if c.outputs == 1 && c.config.FirstPositive {
		first = 1
	}
	fillMask(c.won[first*words:(first+1)*words], len(p.rows))
	for later := 1; later < c.data.classes; later++ {
		class := later ^ first
		won := c.won[class*words : (class+1)*words]
		clear(won)
		scores := c.output(c.scores, i, class)
		for earlier := range later {
			rival := earlier ^ first
			portable.Exceeds(c.mask, scores, c.output(c.scores, i, rival), c.zeros, 0, 0)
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
	stride := strides[depth]
	l := &c.levels[depth]
	l.open = resized(l.open, p.words())
	for ; from < to; from += batch * stride {
		first := from / stride
		n := min(batch, (to-from+stride-1)/stride)
		c.score(&l.scores, p, c.path.levels[depth].knots, first, n+1)
		for k := range n {
			start := from + k*stride
			end := min(start+stride, to)
			c.settle(p, l, k, c.path.bound(c.Machine, depth, first+k), start, end)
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
// k and k+1 of l.scores, and leaves the remaining rows in l.open.
func (c *counter) settle(p *panel, l *proofLevel, k int, b bound, from, to int) {
	open := l.open
	c.prepare(p)
	fillMask(open, len(p.rows))
	won := c.won[:len(open)]
	for class := range c.data.classes {
		copy(won, open)
		for rival := range c.data.classes {
			for knot := k; knot <= k+1 && rival != class; knot++ {
				own, other := c.output(l.scores, knot, class), c.output(l.scores, knot, rival)
				portable.Exceeds(c.mask, own, other, p.radius, b.scale, b.offset)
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
