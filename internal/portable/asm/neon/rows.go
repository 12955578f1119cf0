package main

func scaleRows(k *kernel) {
	dst, width := k.base("dst"), k.length("shift")
	k.eachRow(k.stride("stride"), 3, func(row register) {
		k.mapInto(dst, width, append(k.bases("shift", "scale"), row), func(in []vectors) vectors {
			return k.scaled(in[2], in[0], in[1])
		})
	})
}

func scaleByteRows(k *kernel) {
	dst, width := k.base("dst"), k.length("shift")
	k.eachRow(width, 1, func(row register) {
		k.mapInto(dst, width, k.bases("shift", "scale"), func(in []vectors) vectors {
			return k.scaled(k.nextBytes(row, len(in[0])), in[0], in[1])
		})
	})
}

// scaled overwrites v with (v − shift)·scale.
func (k *kernel) scaled(v, shift, scale vectors) vectors {
	k.apply(subtract, v, v, shift)
	return k.apply(multiply, v, v, scale)
}

// nextBytes fills up to four new vectors with the values of the bytes at a pointer, and moves the
// pointer past those. It always reads eight bytes, which padding allows.
func (k *kernel) nextBytes(pointer register, count int) vectors {
	eight, four, run := k.vectors(1), k.vectors(1), k.vectors(count)
	k.emit("FMOVD.P %d(%s), F%d", count*lanes, pointer, eight[0])
	k.apply(widenBytes, eight, eight)
	for i := range run {
		if i%2 == 0 {
			k.apply(widen16[i/2], four, eight)
		}
		k.apply(widen32[i%2], run[i:i+1], four)
	}
	return k.apply(fromWhole, run, run)
}

// eachRow emits a loop over the rows of x that the parameter rows lists. The CPU cannot guess which
// come next, so the loop prefetches the first cache lines of the row that is some way ahead.
func (k *kernel) eachRow(rowBytes register, lines int, body func(row register)) {
	const ahead = 16
	x, rows, left := k.base("x"), k.base("rows"), k.length("rows")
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
			for line := range lines {
				k.emit("PRFM %d(%s), PLDL1KEEP", 64*line, coming)
			}
		}, "BLE")
		body(rowAt(0))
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
