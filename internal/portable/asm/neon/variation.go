package main

// following returns the address of the element after the one at start.
func (k *kernel) following(start register) register { return k.plus(start, "$8") }

func ascendDual(k *kernel) {
	radius, momentum := k.scalar("radius"), k.scalar("momentum")
	eighth, one := k.constant(0.125), k.constant(1)
	row := k.base("row")
	pointers := append(k.bases("p", "q", "r", "s", "below"), k.following(row), row)
	// Whole groups of seven inputs would need too many registers.
	k.sweep(k.length("below"), group/2, pointers, func(n int) {
		in := k.loadEach(pointers, n)
		// Each pair has the component down, and then the one to the right.
		dual, ahead, neighbours, pixel := in[0:2], in[2:4], in[4:6], in[6]
		for i, neighbour := range neighbours {
			k.apply(subtract, neighbour, pixel, neighbour)
			k.apply(addProduct, ahead[i], eighth, neighbour)
		}
		factor := k.compute(multiply, ahead[1], ahead[1])
		k.apply(addProduct, factor, ahead[0], ahead[0])
		k.apply(root, factor, factor)
		k.apply(divide, factor, radius, factor)
		k.apply(minimum, factor, one, factor)
		for i, v := range ahead {
			k.store(k.apply(multiply, v, v, factor), pointers[i], n)
			k.apply(subtract, dual[i], v, dual[i])
			k.store(k.apply(addProduct, v, momentum, dual[i]), pointers[2+i], n)
		}
	})
}

func subtractDivergence(k *kernel) {
	right := k.base("right")
	sources := append(k.bases("src", "down", "above"), k.following(right), right)
	k.mapInto(k.base("dst"), k.length("dst"), sources, func(in []vectors) vectors {
		for _, flow := range [][]vectors{in[1:3], in[3:5]} {
			k.apply(subtract, flow[0], flow[0], flow[1])
			k.apply(subtract, in[0], in[0], flow[0])
		}
		return in[0]
	})
}
