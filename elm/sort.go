package elm

import (
	"math"
	"slices"
)

// sortScores sorts x. On many rows a radix sort is several times as fast as comparing.
func sortScores(x []float64) {
	const digitBits, digits = 11, 6 // an even number of passes ends in x
	if len(x) < 1<<digitBits {
		slices.Sort(x)
		return
	}
	key := func(v float64) uint64 { // orders as v does
		bits := math.Float64bits(v)
		return bits ^ (uint64(int64(bits)>>63) | 1<<63)
	}
	spare := make([]float64, len(x))
	for shift := 0; shift < digits*digitBits; shift += digitBits {
		var next [1 << digitBits]int32
		for _, v := range x {
			next[key(v)>>(shift&63)%(1<<digitBits)]++
		}
		var before int32
		for digit, n := range next {
			next[digit] = before
			before += n
		}
		for _, v := range x {
			place := &next[key(v)>>(shift&63)%(1<<digitBits)]
			spare[*place] = v
			*place++
		}
		x, spare = spare, x
	}
}
