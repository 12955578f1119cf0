package main

func scaleRows(k *kernel) {
	// The table is too large for the caches, and the CPU cannot guess which rows come next, so
	// the kernel prefetches this many rows ahead.
	const ahead = 16
	dst, x, rowBytes := k.base("dst"), k.base("x"), k.stride("stride")
	rows, left, width := k.base("rows"), k.length("rows"), k.length("shift")
	rowAt := func(i int) register {
		row := k.register()
		k.emit("MOVD %d(%s), %s", 8*i, rows, row)
		k.emit("MADD %s, %s, %s, %[3]s", rowBytes, x, row)
		return row
	}
	oneRow := func() {
		k.emit("CMP $%d, %s", ahead, left)
		k.unless(func() {
			coming := rowAt(ahead)
			for line := range 3 {
				k.emit("PRFM %d(%s), PLDL1KEEP", 64*line, coming)
			}
		}, "BLE")
		sources := []register{rowAt(0), k.base("shift"), k.base("scale")}
		k.mapInto(dst, width, sources, func(in []vectors) vectors {
			k.apply(subtract, in[0], in[0], in[1])
			return k.apply(multiply, in[0], in[0], in[2])
		})
		k.advance(1, rows)
	}
	k.unless(func() { k.repeat(left, 1, oneRow) }, "CBZ %s,", left)
}

func transpose4(k *kernel) {
	dst, dstRow := k.base("dst"), k.stride("dstStride")
	rows := k.rowsFrom(k.base("a"), k.stride("aStride"), 4)
	column := k.vectors(len(rows) / lanes)
	k.sweep(k.param("cols"), group, rows, func(n int) {
		in := k.loadEach(rows, n)
		for j := range n {
			v := j / lanes
			even, odd := vectors{in[0][v], in[2][v]}, vectors{in[1][v], in[3][v]}
			k.store(k.apply(pairLanes[j%lanes], column, even, odd), dst, len(rows))
			k.emit("ADD %s, %s", dstRow, dst)
		}
	})
}
