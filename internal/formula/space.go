package formula

import (
	"example.com/reproduce/internal/formula/library"
	"example.com/reproduce/internal/formula/syntax"
)

// defaultCells is the number of cells in L2(a, b).
const defaultCells = 2000

func (s *Scope) parseSpace(src Definitions) (err error) {
	if src.Space.Value == "" {
		return nil
	}
	e, err := syntax.Parse(src.Space)
	switch {
	case err == nil && e.IsCall("R") && len(e.Args) == 1:
		s.gridName = "i"
	case err == nil && e.IsCall("L2") && (len(e.Args) == 2 || len(e.Args) == 3):
		s.gridName = "t"
	default:
		return src.Space.Errorf(
			"%.60q is no space; write R(m), L2(a, b) or L2(a, b, cells)", src.Space.Value)
	}
	s.spaceFormula = e
	s.space.Dim = runLength // until measureSpace has evaluated its sizes
	return nil
}

// measureSpace evaluates the sizes of the space, which may use constants, and lays its grid.
func (s *Scope) measureSpace(Definitions) error {
	if !s.hasSpace() {
		return nil
	}
	c := newChecker(s)
	sizes := make([]*Node, len(s.spaceFormula.Args))
	for i, e := range s.spaceFormula.Args {
		size, err := c.check(e, site{place: inDefinition})
		if err != nil {
			return err
		}
		if !size.known || !finite(size.constant) {
			return e.Errorf("in %s, %s must be a finite number that no seed or point changes",
				quote(s.spaceFormula), quote(e))
		}
		sizes[i] = size
	}
	space := library.Space{Width: 1, Dim: defaultCells}
	if len(sizes) != 2 {
		length, err := wholeNumber(sizes[len(sizes)-1], 1, MaxLength)
		if err != nil {
			return err
		}
		space.Dim = length
	}
	offset := 1.0 // R(m) counts its entries from 1.
	if s.gridName == "t" {
		offset = 0.5 // L2 takes the midpoint of each cell.
		space.Left = sizes[0].constant
		space.Width = (sizes[1].constant - space.Left) / float64(space.Dim)
	}
	if !(space.Width > 0) || !finite(space.Width) {
		return s.spaceFormula.Errorf("%s needs an interval from a to a larger b", quote(s.spaceFormula))
	}
	s.space = space
	s.grid = make([]float64, space.Dim)
	for k := range s.grid {
		s.grid[k] = space.Left + float64((float64(k)+offset)*space.Width)
	}
	return nil
}

// pointShape is the shape of the space's own points, such as the iterate.
func (s *Scope) pointShape() library.Shape { return library.Shape{Rows: s.space.Dim} }

// spaceOf returns the space in which an operation measures its operands. Points of another
// length than the grid's are no functions on it, and have the plain inner product.
func (s *Scope) spaceOf(n *Node) library.Space {
	for _, operand := range n.Operands {
		if operand.Type == Point && operand.shape != s.pointShape() {
			return library.Space{Width: 1, Dim: operand.shape.Rows}
		}
	}
	return s.space
}
