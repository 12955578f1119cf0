package portable

import (
	"hash/fnv"
	"math"
	"math/bits"
	"math/rand/v2"
)

// Rand draws from a PCG generator, using nothing of it but Uint64.
type Rand struct{ source rand.PCG }

// NewRand returns the generator of one named stream of a seed. Streams are
// independent, so drawing more from one changes no other.
func NewRand(seed uint64, stream string) *Rand {
	hash := fnv.New64a()
	hash.Write([]byte(stream))
	var r Rand
	// The odd multiplier spreads consecutive seeds over the whole state.
	r.source.Seed(seed*0x9e3779b97f4a7c15, hash.Sum64()+seed*0xbf58476d1ce4e5b9)
	return &r
}

// Float64 returns a uniform draw from [0, 1).
func (r *Rand) Float64() float64 {
	return float64(float64(r.source.Uint64()>>11) * 0x1p-53)
}

// Normal returns a standard normal draw.
func (r *Rand) Normal() float64 {
	first, _ := r.NormalPair()
	return first
}

// NormalPair returns two independent standard normal draws, by Marsaglia's polar method.
func (r *Rand) NormalPair() (first, second float64) {
	for {
		u, v := math.FMA(2, r.Float64(), -1), math.FMA(2, r.Float64(), -1)
		s := math.FMA(u, u, float64(v*v))
		if s > 0 && s < 1 {
			scale := math.Sqrt(-2 * Log(s) / s)
			return float64(u * scale), float64(v * scale)
		}
	}
}

// IntN returns a draw from 0 to n−1, uniform to within n/2⁶⁴.
func (r *Rand) IntN(n int) int {
	high, _ := bits.Mul64(r.source.Uint64(), uint64(n))
	return int(high)
}

// Perm returns 0 to n−1 in random order.
func (r *Rand) Perm(n int) []int {
	order := make([]int, n)
	for i := range order {
		order[i] = i
	}
	r.Pick(order, n)
	return order
}

// Pick moves k random elements to the front of x, in random order. From equal
// generators, a smaller pick is a prefix of a larger one.
func (r *Rand) Pick(x []int, k int) {
	for i := range k {
		j := i + r.IntN(len(x)-i)
		x[i], x[j] = x[j], x[i]
	}
}
