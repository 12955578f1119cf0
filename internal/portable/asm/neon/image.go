package main

// Package portable has the same numbers.
const (
	tapsGroup = 32
	tapsRows  = 4
	haarGroup = 8
)

func taps(k *kernel) {
	k.filter(k.bases("dst"), tapsGroup)
}

// rowTaps shares each load among the rows, and has as many sums as taps.
func rowTaps(k *kernel) {
	k.filter(k.rowsFrom(k.base("dst"), k.stride("stride"), tapsRows), tapsGroup/tapsRows)
}

// filter emits a kernel that fills some rows, n outputs of each at a time.
func (k *kernel) filter(rows []register, n int) {
	src := k.base("src")
	k.repeat(k.length("dst"), n, func() {
		sums := make([]vectors, len(rows))
		for i := range sums {
			sums[i] = k.zeros(n / lanes)
		}
		offsets, weights := k.base("offsets"), k.base("weights")
		k.repeat(k.length("offsets"), 1, func() {
			from := k.indexed(src, offsets)
			factors := k.load(weights, len(rows))
			k.advance(len(rows), weights)
			// The pixels come in pieces, since there are too few registers for all at once.
			for start := 0; start < n; start += group {
				k.scope(func() { k.addTap(sums, start, from, factors) })
			}
		})
		for i, row := range rows {
			k.store(sums[i], row, n)
		}
		k.advance(n, append(rows, src)...)
	})
}

// addTap adds a group of pixels, times each row's factor, to the row's sums from start on.
func (k *kernel) addTap(sums []vectors, start int, from register, factors vectors) {
	if start > 0 {
		k.advance(group, from)
	}
	pixels := k.load(from, group)
	for i, sum := range sums {
		factor := vectors{factors[i/lanes]}
		k.apply(addProductByLane[i%lanes], sum[start/lanes:][:len(pixels)], pixels, factor)
	}
}

func haarSplit(k *kernel) {
	k.eachSquare(func(bands, rows []register, half vectors) {
		var corners []vectors
		for _, row := range k.loadEach(rows, haarGroup) {
			first, second := vectors{row[0], row[2]}, vectors{row[1], row[3]}
			for _, pair := range pairLanes {
				corners = append(corners, k.compute(pair, first, second))
			}
		}
		for i, band := range k.butterfly(corners, half) {
			k.store(band, bands[i], haarGroup/2)
		}
	})
}

func haarMerge(k *kernel) {
	k.eachSquare(func(bands, rows []register, half vectors) {
		corners := k.butterfly(k.loadEach(bands, haarGroup/2), half)
		for i, row := range rows {
			first := k.compute(pairLanes[0], corners[2*i], corners[2*i+1])
			second := k.compute(pairLanes[1], corners[2*i], corners[2*i+1])
			k.store(vectors{first[0], second[0], first[1], second[1]}, row, haarGroup)
		}
	})
}

// eachSquare emits a loop over four squares of 2 × 2 pixels at a time. The body gets pointers to
// their coefficients, and to their upper and lower rows.
func (k *kernel) eachSquare(body func(bands, rows []register, half vectors)) {
	var bands []register
	for i := range 4 {
		bands = append(bands, k.fetch(k.lookup("bands").Index(i).Base()))
	}
	rows := k.bases("top", "bottom")
	half := k.constant(0.5)
	k.repeat(k.length("top"), haarGroup, func() {
		body(bands, rows, half)
		k.advance(haarGroup/2, bands...)
		k.advance(haarGroup, rows...)
	})
}

// butterfly emits the plain kernel's function of that name, and overwrites its inputs.
func (k *kernel) butterfly(in []vectors, half vectors) []vectors {
	sumAndDifference := func(x, y vectors) (sum, difference vectors) {
		sum = k.compute(add, x, y)
		return sum, k.apply(subtract, x, x, y)
	}
	out := make([]vectors, len(in))
	p, q := sumAndDifference(in[0], in[1])
	r, s := sumAndDifference(in[2], in[3])
	out[0], out[2] = sumAndDifference(p, r)
	out[1], out[3] = sumAndDifference(q, s)
	for _, v := range out {
		k.apply(multiply, v, v, half)
	}
	return out
}
