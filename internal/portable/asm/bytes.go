package main

import (
	b "github.com/mmcloughlin/avo/build"
	op "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// scaleByteRows reads a whole vector's bytes even at the end of a row, which padding allows.
func (s isa) scaleByteRows() {
	s.function("scaleByteRows", "func(dst []float64, x []uint8, rows []int, shift, scale []float64)")
	dst, shift, scale := base("dst"), base("shift"), base("scale")
	width := length("shift")
	eachRow(base("x"), width, 1, func(row reg.Register) {
		s.sweep(clone(width), []reg.Register{shift, scale},
			func(in []reg.Register, index, mask reg.Register) {
				v := s.vector()
				whole := v.AsX()
				if s.wide() {
					whole = v.AsY()
				}
				b.VPMOVZXBD(op.Mem{Base: row, Index: index, Scale: 1}, whole)
				b.VCVTDQ2PD(whole, v)
				b.VSUBPD(in[0], v, v)
				b.VMULPD(in[1], v, v)
				s.store(v, mask, op.Mem{Base: dst, Index: index, Scale: 8})
			})
		b.LEAQ(op.Mem{Base: dst, Index: width, Scale: 8}, dst)
	})
	finish()
}
