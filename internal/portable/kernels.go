package portable

import "math"

// kernels is one instruction set's implementation of the inner loops. Callers
// pass slices of equal length.
type kernels struct {
	name    string
	product func(p product)
	combine func(dst []float64, a float64, x []float64, b float64, y []float64)
	shrink  func(dst, x []float64, t float64)
	affine  func(dst, x, shift, scale []float64)
	sigmoid func(x []float64)
	exceeds func(mask []uint64, a, b, slack []float64, scale, offset float64)
}

// active is the fastest set that this CPU runs.
var active = append(vectorKernels(), plain)[0]

// plain defines the results; every other set must match it bit for bit.
var plain = kernels{
	name:    "plain",
	product: productPlain,
	combine: func(dst []float64, a float64, x []float64, b float64, y []float64) {
		for i := range dst {
			dst[i] = math.FMA(a, x[i], float64(b*y[i]))
		}
	},
	shrink: func(dst, x []float64, t float64) {
		for i, v := range x {
			dst[i] = v - clamp(v, t)
		}
	},
	affine: func(dst, x, shift, scale []float64) {
		for i, v := range x {
			dst[i] = (v - shift[i]) * scale[i]
		}
	},
	sigmoid: func(x []float64) {
		for i, v := range x {
			p, shifted := expReduced(clamp(-v, sigmoidRange))
			x[i] = 1 / math.FMA(p, math.Float64frombits(math.Float64bits(shifted)<<52), 1)
		}
	},
	exceeds: func(mask []uint64, a, b, slack []float64, scale, offset float64) {
		clear(mask)
		for i := range a {
			var bit uint64
			if a[i]-b[i] > math.FMA(slack[i], scale, offset) {
				bit = 1
			}
			mask[i/64] |= bit << (i % 64)
		}
	},
}

// clamp limits v to [-bound, bound] as the vector min and max instructions do:
// a NaN in v stays.
func clamp(v, bound float64) float64 {
	if bound < v {
		v = bound
	}
	if -bound > v {
		v = -bound
	}
	return v
}

// productPlain keeps four outputs in flight, to hide the latency of the FMA.
func productPlain(p product) {
	for i := range p.c.Rows {
		out, a := p.c.Row(i), p.a[i*p.aRow:]
		if !p.add {
			clear(out)
		}
		j := 0
		for ; j+4 <= len(out); j += 4 {
			s0, s1, s2, s3 := out[j], out[j+1], out[j+2], out[j+3]
			for k := range p.b.Rows {
				v, b := a[k*p.aCol], (*[4]float64)(p.b.Data[k*p.b.Stride+j:])
				s0, s1 = math.FMA(v, b[0], s0), math.FMA(v, b[1], s1)
				s2, s3 = math.FMA(v, b[2], s2), math.FMA(v, b[3], s3)
			}
			out[j], out[j+1], out[j+2], out[j+3] = s0, s1, s2, s3
		}
		for ; j < len(out); j++ {
			s := out[j]
			for k := range p.b.Rows {
				s = math.FMA(a[k*p.aCol], p.b.Data[k*p.b.Stride+j], s)
			}
			out[j] = s
		}
	}
}
