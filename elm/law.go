package elm

import (
	"math"

	"example.com/reproduce/internal/portable"
)

// Law is a distribution to draw weights from.
type Law struct {
	set            bool // false in the zero Law
	normal         bool
	offset, spread float64
}

// Uniform is the uniform law on [a, b]. With a equal to b it is a constant.
func Uniform(a, b float64) Law { return Law{set: true, offset: a, spread: b - a} }

// Normal is the normal law with the given mean and standard deviation.
func Normal(mean, sd float64) Law {
	return Law{set: true, normal: true, offset: mean, spread: sd}
}

// IsConstant reports whether every draw is the same number.
func (l Law) IsConstant() bool { return l.set && l.spread == 0 }

// Fill draws dst from the named stream of a seed. The zero Law is Uniform(−1, 1).
func (l Law) Fill(dst []float64, seed uint64, stream string) {
	if !l.set {
		l = Uniform(-1, 1)
	}
	random := portable.NewRand(seed, stream)
	draw := random.Float64
	if l.normal {
		draw = random.Normal
	}
	for i := range dst {
		dst[i] = math.FMA(l.spread, draw(), l.offset)
	}
}
