package elm

import (
	"math"

	"example.com/reproduce/internal/portable"
)

// panel holds the hidden nodes of some rows, a column a row, so that vector
// instructions score many rows at once.
type panel struct {
	h       portable.Matrix
	rows    []int     // in the data
	members []uint64  // a bit mask of the rows of each class
	radius  []float64 // each row's distance from the machine's centre; empty until needed
}

// words is the length of a bit mask over the panel's rows.
func (p *panel) words() int { return (len(p.rows) + 63) / 64 }

// markClasses fills in members.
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

// measure fills in each row's distance from the centre.
func (p *panel) measure(centre []float64) {
	if len(p.radius) > 0 {
		return
	}
	p.radius = resized(p.radius, len(p.rows))
	clear(p.radius)
	for j, c := range centre {
		for k, v := range p.h.Row(j) {
			p.radius[k] += (v - c) * (v - c)
		}
	}
	for k, squared := range p.radius {
		p.radius[k] = math.Sqrt(squared) + 1e-100
	}
}

// gather makes p the picked columns of source.
func (p *panel) gather(source *panel, picked []int, d *Data) {
	p.rows = resized(p.rows, len(picked))
	p.radius = resized(p.radius, len(picked))
	for k, i := range picked {
		p.rows[k] = source.rows[i]
		p.radius[k] = source.radius[i]
	}
	p.h.Resize(source.h.Rows, len(picked))
	portable.Gather(p.h, source.h, picked)
	p.markClasses(d)
}
