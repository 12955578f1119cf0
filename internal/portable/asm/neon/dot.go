package main

// dotParts is how many interleaved sums an inner product keeps.
const dotParts = 8

func dot(k *kernel) {
	k.sumOfProducts(func(x, y vectors) (vectors, vectors) { return x, y })
}

func squaredDistance(k *kernel) {
	k.sumOfProducts(func(x, y vectors) (vectors, vectors) {
		k.apply(subtract, x, x, y)
		return x, x
	})
}

// sumOfProducts emits a kernel that adds up the products of the factors made from x and y.
func (k *kernel) sumOfProducts(factors func(x, y vectors) (vectors, vectors)) {
	x, y := k.base("x"), k.base("y")
	parts := k.zeros(dotParts / lanes)
	k.overParts(k.length("x"), []register{x, y}, func(n int) {
		first, second := factors(k.load(x, n), k.load(y, n))
		k.apply(addProduct, parts[:len(first)], first, second)
	})
	k.emit("FMOVD F%d, %s", k.addParts(parts)[0], address(k.signature.Results().At(0)))
}

// dot4 takes the inner products of four rows with x, each as dot would. The rows share each load
// of x, and hide one another's latency.
func dot4(k *kernel) {
	x := k.base("x")
	rows := k.rowsFrom(k.base("a"), k.stride("stride"), 4)
	parts := make([]vectors, len(rows))
	for i := range parts {
		parts[i] = k.zeros(dotParts / lanes)
	}
	k.overParts(k.length("x"), append(rows, x), func(n int) {
		factors := k.load(x, n)
		for i, row := range rows {
			k.scope(func() { k.apply(addProduct, parts[i][:len(factors)], factors, k.load(row, n)) })
		}
	})
	dst := k.base("dst")
	for i := range rows {
		k.emit("FMOVD F%d, %d(%s)", k.addParts(parts[i])[0], 8*i, dst)
	}
}

// overParts is as sweep, but takes all that follows the whole groups in one step, so that every
// step starts at the first part.
func (k *kernel) overParts(length register, pointers []register, body step) {
	k.wholeGroups(length, dotParts, pointers, body)
	done := k.label("done")
	k.emit("AND $%d, %s", dotParts-1, length)
	k.emit("CBZ %s, %s", length, done)
	for n := 1; n < dotParts; n++ {
		k.emit("CMP $%d, %s", n, length)
		k.unless(func() {
			body(n)
			k.emit("B %s", done)
		}, "BNE")
	}
	k.mark(done)
}

// addParts adds the parts of an inner product in the plain kernel's order, into the first lane.
func (k *kernel) addParts(parts vectors) vectors {
	k.apply(add, parts[:2], parts[:2], parts[2:])
	sum := k.apply(add, parts[:1], parts[:1], parts[1:2])
	return k.apply(addLanes, sum, sum, sum)
}
