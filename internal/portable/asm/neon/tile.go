package main

const (
	maxTileRows = 6
	// A single row makes one load for each sum, and twelve sums keep three load units busy.
	maxTileVectors = 12
	// The elements of a take turns in this many registers.
	elementRegisters = 2
)

// widest is how many vectors wide a tile can be, with a register for each sum and each vector of
// b. From two rows on that makes 20 to 25 sums, and a core with four multipliers that each take
// four cycles needs 16.
func widest(rows int) int {
	return min(maxTileVectors, (vectorRegisters-elementRegisters)/(rows+1))
}

// tile emits a kernel of the type portable.tile. NEON cannot mask a lane, so the kernel has one
// version for each length of the tail.
func tile(k *kernel, rows, width int) {
	t := tiler{
		kernel: k, rows: rows,
		c: k.param("c"), cRow: k.stride("cRow"),
		a: k.param("a"), aCol: k.stride("aCol"), bRow: k.stride("bRow"),
	}
	aRow := k.stride("aRow")
	t.below = k.rowsFrom(aRow, aRow, rows)
	count := k.param("count")
	k.unless(func() {
		k.repeat(count, 1, func() { t.one(width * lanes) })
		k.emit("RET")
	}, "TBNZ $0, %s,", k.param("tail"))
	k.repeat(count, 1, func() { t.one(width*lanes - 1) })
}

// A tiler has the registers that last from one tile of a stack to the next.
type tiler struct {
	*kernel
	rows                   int
	c, cRow, a, aCol, bRow register
	below                  []register // element i is the distance in a of i + 1 rows
}

// one emits a tile that is cols elements wide, and moves c and a down to the next.
func (t tiler) one(cols int) {
	sums := make([]vectors, t.rows)
	for i := range sums {
		sums[i] = t.zeros(vectorsFor(cols))
	}
	t.scope(func() {
		adding := t.register()
		t.emit("MOVBU %s, %s", address(t.lookup("add")), adding)
		t.unless(func() {
			row := t.clone(t.c)
			for _, sum := range sums {
				t.loadInto(sum, row, cols)
				t.emit("ADD %s, %s", t.cRow, row)
			}
		}, "CBZ %s,", adding)
	})
	t.addTerms(sums, cols)
	for _, sum := range sums {
		t.store(sum, t.c, cols)
		t.emit("ADD %s, %s", t.cRow, t.c)
	}
	t.emit("ADD %s, %s", t.below[t.rows-1], t.a)
}

// addTerms emits the inner loop, in which a pass adds a column of a times a row of b.
func (t tiler) addTerms(sums []vectors, cols int) {
	a, b := t.clone(t.a), t.param("b")
	elements := t.vectors(elementRegisters)
	t.repeat(t.param("terms"), 1, func() {
		row := t.load(b, cols)
		for i, sum := range sums {
			element := vectors{elements[i%len(elements)]}
			if i == 0 {
				t.loadInto(element, a, 1)
			} else {
				t.emit("FMOVD (%s)(%s), F%d", a, t.below[i-1], element[0])
			}
			t.apply(addProductByLane[0], sum, row, element)
		}
		t.emit("ADD %s, %s", t.aCol, a)
		t.emit("ADD %s, %s", t.bRow, b)
	})
}
