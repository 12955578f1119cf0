package portable

import "math"

// Outside finds where a and b both lie on one side of level, and further from it than
// slack·scale + offset. It sets bit i of above or of below for those elements, and clears the rest
// of the first ⌈len(a)/64⌉ words of each.
func Outside(above, below []uint64, a, b, slack []float64, level, scale, offset float64) {
	words := (len(a) + 63) / 64
	active.outside(above[:words], below[:words], a, b[:len(a)], slack[:len(a)], level, scale, offset)
}

// KeepLargestTwo offers each element of x to first and second, which hold the largest two so far.
// A NaN in x never becomes first, and one in first stays.
func KeepLargestTwo(first, second, x []float64) {
	active.keepLargestTwo(first, second[:len(first)], x[:len(first)])
}

func outsidePlain(above, below []uint64, a, b, slack []float64, level, scale, offset float64) {
	clear(above)
	clear(below)
	for i := range a {
		reach := math.FMA(slack[i], scale, offset)
		if a[i]-level > reach && b[i]-level > reach {
			above[i/64] |= 1 << (i % 64)
		}
		if level-a[i] > reach && level-b[i] > reach {
			below[i/64] |= 1 << (i % 64)
		}
	}
}

func keepLargestTwoPlain(first, second, x []float64) {
	for i, loser := range x {
		if loser > first[i] {
			first[i], loser = loser, first[i]
		}
		if loser > second[i] {
			second[i] = loser
		}
	}
}
