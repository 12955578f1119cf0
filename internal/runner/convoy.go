package runner

// This file steps several runs together on one goroutine. Each is a coroutine that pauses when it
// needs a gradient, so that one pass over a large matrix serves them all. No result depends on it.

import (
	"cmp"
	"iter"
	"slices"

	"example.com/reproduce/solvers"
)

// sharingSmooth is a smooth term that gains from taking gradients together.
type sharingSmooth interface {
	solvers.Smooth
	Dim() int
	BestTogether() int
	Grads(dsts, points [][]float64)
}

// convoy does the runs of some series that are all on one instance's shared work.
type convoy struct {
	queue []*Series
	// run does a series' run in a seat, whose share it passes the run's problem through.
	run func(*seat, *Series) error
	err error

	// seats holds every seat that was ever needed, since each keeps its memory.
	seats []*seat
	// paused holds the seats whose runs wait for a gradient.
	paused       []*seat
	dsts, points [][]float64
}

// seat does one run after another.
type seat struct {
	recorder recorder
	resume   func() (struct{}, bool)
	pause    func(struct{}) bool
	// A paused run waits for the gradient of smooth at point, in dst.
	smooth     sharingSmooth
	dst, point []float64
}

// drive does all the runs, and returns the first error.
func (c *convoy) drive(queue []*Series, run func(*seat, *Series) error) error {
	c.queue = queue
	c.run = run
	c.err = nil
	for taken := 0; len(c.queue) > 0 || len(c.paused) > 0; {
		if c.hasRoom() {
			c.board(taken)
			taken++
			continue
		}
		c.serve()
		c.paused = slices.DeleteFunc(c.paused, (*seat).finishes)
	}
	return c.err
}

func (c *convoy) hasRoom() bool {
	if len(c.queue) == 0 || len(c.paused) == 0 {
		return len(c.queue) > 0
	}
	// Each run has its own copy of any constants.
	const fewConstants = 1 << 20
	return len(c.paused) < c.paused[0].smooth.BestTogether() &&
		constantMemory(c.queue[0].scope) <= fewConstants
}

// board starts the i-th seat, which takes runs from the queue until that is empty.
func (c *convoy) board(i int) {
	if i == len(c.seats) {
		c.seats = append(c.seats, new(seat))
	}
	s := c.seats[i]
	// Every coroutine is resumed until it ends, so none needs stopping.
	s.resume, _ = iter.Pull(func(pause func(struct{}) bool) {
		s.pause = pause
		for len(c.queue) > 0 {
			series := c.queue[0]
			c.queue = c.queue[1:]
			if err := c.run(s, series); err != nil {
				c.err = cmp.Or(c.err, err)
				c.queue = nil
			}
		}
	})
	if !s.finishes() {
		c.paused = append(c.paused, s)
	}
}

// finishes resumes the seat, and reports whether it has ended rather than paused again.
func (s *seat) finishes() bool {
	_, paused := s.resume()
	return !paused
}

// serve takes the gradients that the paused runs wait for. Runs may differ in their loss.
func (c *convoy) serve() {
	for i, first := range c.paused {
		smooth := first.smooth
		if smooth == nil {
			continue
		}
		c.dsts = c.dsts[:0]
		c.points = c.points[:0]
		for _, s := range c.paused[i:] {
			if s.smooth == smooth {
				c.dsts = append(c.dsts, s.dst)
				c.points = append(c.points, s.point)
				s.smooth = nil
			}
		}
		smooth.Grads(c.dsts, c.points)
	}
}

// share returns the problem with gradients that wait for the convoy, where that pays.
func (s *seat) share(p solvers.Problem) solvers.Problem {
	if smooth, shares := p.Smooth.(sharingSmooth); shares && smooth.BestTogether() > 1 {
		p.Smooth = seatedSmooth{smooth, s}
	}
	return p
}

type seatedSmooth struct {
	sharingSmooth
	seat *seat
}

func (s seatedSmooth) Grad(dst, x []float64) {
	s.seat.smooth = s.sharingSmooth
	s.seat.dst = dst
	s.seat.point = x
	s.seat.pause(struct{}{})
}
