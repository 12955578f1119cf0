package portable

import (
	"math"

	"golang.org/x/sys/cpu"
)

// vectorKernels lists the sets that this CPU runs, fastest first.
func vectorKernels() []kernels {
	if !cpu.X86.HasAVX2 || !cpu.X86.HasFMA || !cpu.X86.HasBMI2 {
		return nil
	}
	avx2 := kernels{"AVX2", tiling{2, tilesAVX2}, dotAVX2, combineAVX2, shrinkAVX2, scaleRowsAVX2, transpose4AVX2, sigmoidAVX2, exceedsAVX2}
	if !cpu.X86.HasAVX512F || !cpu.X86.HasAVX512DQ {
		return []kernels{avx2}
	}
	return []kernels{
		{"AVX-512", tiling{3, tilesAVX512}, dotAVX512, combineAVX512, shrinkAVX512, scaleRowsAVX512, transpose4AVX2, sigmoidAVX512, exceedsAVX512},
		avx2,
	}
}

// sigmoidConstants is read by the sigmoid kernels, in this order.
//
//nolint:unused // only assembly refers to it
var sigmoidConstants = [...]float64{sigmoidRange, -sigmoidRange, math.Log2E, rounder, -ln2High, -ln2Low}
