package portable

import "golang.org/x/sys/cpu"

// vectorKernels lists the sets that this CPU runs, fastest first.
func vectorKernels() []kernels {
	if !cpu.X86.HasAVX2 || !cpu.X86.HasFMA || !cpu.X86.HasBMI2 {
		return nil
	}
	avx2 := kernels{
		name: "AVX2", tiling: tiling{log2Lanes: 2, tiles: tilesAVX2},
		dot: dotAVX2, combine: combineAVX2, shrink: shrinkAVX2, scaleRows: scaleRowsAVX2,
		transpose4: transpose4AVX2, sigmoid: sigmoidAVX2, exceeds: exceedsAVX2, dot4: dot4AVX2,
		combineTwice: combineTwiceAVX2, shrinkSum: shrinkSumAVX2, finite: finiteAVX2,
		squaredDistance: squaredDistanceAVX2, taps: tapsAVX2, rowTaps: rowTapsAVX2,
		haarSplit: haarSplitAVX2, haarMerge: haarMergeAVX2,
		ascendDual: ascendDualAVX2, subtractDivergence: subtractDivergenceAVX2,
		outside: outsideAVX2, keepLargestTwo: keepLargestTwoAVX2, scaleByteRows: scaleByteRowsAVX2,
	}
	if !cpu.X86.HasAVX512F || !cpu.X86.HasAVX512DQ {
		return []kernels{avx2}
	}
	avx512 := kernels{
		name: "AVX-512", tiling: tiling{log2Lanes: 3, tiles: tilesAVX512},
		dot: dotAVX512, combine: combineAVX512, shrink: shrinkAVX512, scaleRows: scaleRowsAVX512,
		transpose4: transpose4AVX2, sigmoid: sigmoidAVX512, exceeds: exceedsAVX512, dot4: dot4AVX512,
		combineTwice: combineTwiceAVX512, shrinkSum: shrinkSumAVX512, finite: finiteAVX512,
		squaredDistance: squaredDistanceAVX512, taps: tapsAVX512, rowTaps: rowTapsAVX512,
		haarSplit: haarSplitAVX2, haarMerge: haarMergeAVX2,
		ascendDual: ascendDualAVX512, subtractDivergence: subtractDivergenceAVX512,
		outside: outsideAVX512, keepLargestTwo: keepLargestTwoAVX512, scaleByteRows: scaleByteRowsAVX512,
	}
	return []kernels{avx512, avx2}
}
