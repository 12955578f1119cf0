package elm

import (
	"math"
	"slices"
)

// outranks counts, over all pairs, 2 where a value of many is above one of few
// and 1 where they are equal. It sorts only few, and finds each of the many in
// it through equal-width buckets.
func outranks(many, few []float64) (halves int) {
	if len(few) == 0 {
		return 0
	}
	sortScores(few)
	last := 8 * len(few)
	low := few[0]
	scale := float64(last) / (few[len(few)-1] - few[0])
	bucket := func(v float64) int { // never falls as v rises
		t := (v - low) * scale
		if t >= float64(last) {
			return last
		}
		if t > 0 {
			return int(t)
		}
		return 0
	}
	starts := make([]int32, last+2) // where each bucket starts in few
	for _, v := range few {
		starts[bucket(v)+1]++
	}
	for b := range last + 1 {
		starts[b+1] += starts[b]
	}
	for _, v := range many {
		b := bucket(v)
		halves += 2 * int(starts[b])
		if starts[b+1] > starts[b] {
			below, equal := locate(few[starts[b]:starts[b+1]], v)
			halves += 2*below + equal
		}
	}
	return halves
}

// locate counts the sorted values that are below v, and those that equal it.
func locate(sorted []float64, v float64) (below, equal int) {
	below, found := slices.BinarySearch(sorted, v)
	if found {
		equal, _ = slices.BinarySearch(sorted[below:], math.Nextafter(v, math.Inf(1)))
	}
	return below, equal
}

// sortScores sorts x. On many rows a radix sort is several times
// as fast as comparing.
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
