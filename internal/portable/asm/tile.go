package main

import (
	"fmt"

	b "github.com/mmcloughlin/avo/build"
	op "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const maxTileRows = 6

// widest is how many vectors wide a tile can be, with a register for each sum
// and each vector of b, one for the element of a, and one for the mask.
func (s isa) widest(rows int) int {
	return min(8, (s.registers-2)/(rows+1))
}

// stride loads a parameter that counts elements, in bytes.
func stride(name string) reg.Register {
	r := b.Load(b.Param(name), b.GP64())
	b.SHLQ(op.U8(3), r)
	return r
}

func clone(r reg.Register) reg.Register {
	c := b.GP64()
	b.MOVQ(r, c)
	return c
}

// tile emits one kernel of the type portable.tile, and returns its name.
func (s isa) tile(rows, vectors int) string {
	name := fmt.Sprintf("tile%dx%d", rows, vectors)
	s.function(name, "func(c *float64, cRow int, a *float64, aRow, aCol int, b *float64, bRow, terms, count, tail int, add bool)")
	mask := s.firstLanes(b.Load(b.Param("tail"), b.GP64()))
	masks := make([]reg.Register, vectors)
	masks[vectors-1] = mask
	c, a, count := b.Load(b.Param("c"), b.GP64()), b.Load(b.Param("a"), b.GP64()), b.Load(b.Param("count"), b.GP64())
	cRow, aRow, aCol, bRow := stride("cRow"), stride("aRow"), stride("aCol"), stride("bRow")
	sums := make([]reg.Register, rows*vectors)
	for i := range sums {
		sums[i] = s.vector()
	}
	// eachSum walks row down the tile, visiting each sum with its place in c.
	eachSum := func(row reg.Register, visit func(sum, mask reg.Register, place op.Mem)) {
		for i := range rows {
			for j, mask := range masks {
				visit(sums[i*vectors+j], mask, op.Mem{Base: row, Disp: j * s.bytes()})
			}
			b.ADDQ(cRow, row)
		}
	}

	b.Label("tile")
	for _, sum := range sums {
		b.VXORPD(sum, sum, sum)
	}
	add := b.Load(b.Param("add"), b.GP64())
	b.TESTQ(add, add)
	b.JZ(op.LabelRef("ready"))
	eachSum(clone(c), func(sum, mask reg.Register, place op.Mem) { s.load(place, mask, sum) })

	b.Label("ready")
	// Each pointer into a serves three rows.
	var thirds []reg.Register
	for i := 0; i < rows; i += 3 {
		thirds = append(thirds, clone(a))
		for range min(3, rows-i) {
			b.ADDQ(aRow, a)
		}
	}
	source, terms := b.Load(b.Param("b"), b.GP64()), b.Load(b.Param("terms"), b.GP64())

	b.Label("term")
	row := make([]reg.Register, vectors)
	for j, mask := range masks {
		row[j] = s.vector()
		s.load(op.Mem{Base: source, Disp: j * s.bytes()}, mask, row[j])
	}
	for i := range rows {
		place := op.Mem{Base: thirds[i/3]}
		if i%3 > 0 {
			place.Index, place.Scale = aRow, uint8(i%3)
		}
		element := s.broadcast(place)
		for j := range vectors {
			b.VFMADD231PD(row[j], element, sums[i*vectors+j])
		}
	}
	for _, third := range thirds {
		b.ADDQ(aCol, third)
	}
	b.ADDQ(bRow, source)
	b.DECQ(terms)
	b.JNZ(op.LabelRef("term"))

	eachSum(c, s.store)
	b.DECQ(count)
	b.JNZ(op.LabelRef("tile"))
	finish()
	return name + s.name
}
