package runner

import (
	"example.com/reproduce/internal/words"
	"example.com/reproduce/solvers"
)

// maxPointMemory is what the points of one run may take, in bytes.
const maxPointMemory = 512 << 20

// pointLength returns the most numbers in a point of the group's problems.
func (g *group) pointLength() int {
	_, unknowns := g.shape()
	switch {
	case g.view != nil:
		return unknowns * max(len(g.view.Classes), 1)
	case g.data.B != nil:
		return unknowns * g.data.B.RawMatrix().Cols
	}
	return unknowns
}

// pointMemory returns the bytes that the points of one run of a method take.
func (g *group) pointMemory(method *solvers.Method) int {
	return 8 * method.Points() * g.pointLength()
}

// checkHistory refuses a method whose points would not fit in memory.
func (g *group) checkHistory(method *solvers.Method) error {
	memory := g.pointMemory(method)
	if memory <= maxPointMemory {
		return nil
	}
	return method.Pos().Errorf(
		"the method holds %s points at once, history included, and on %s they take %s MiB of memory; "+
			`the limit is %d MiB, so keep less history in "steps", or use fewer "nodes"`,
		words.Int(method.Points()), g.dataset, words.Int(memory>>20), maxPointMemory>>20)
}

// jobsForHistory returns how many of these series' runs fit in memory at once.
func jobsForHistory(all []*Series) int {
	// The points of finished runs wait for the collector, which lets the heap treble.
	const withGarbage = 3
	most := 1
	for _, s := range all {
		most = max(most, withGarbage*s.group.pointMemory(s.Method))
	}
	return max(workerMemory/most, 1)
}
