package portable

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// Zeros returns n zeros. For many, it asks the kernel for huge pages, without which a pass over
// them spends much of its time on looking up addresses.
func Zeros(n int) []float64 {
	const hugePage = 2 << 20
	x := make([]float64, n)
	if size := 8 * n; size >= hugePage {
		// This is only advice, so a kernel that declines it changes nothing.
		_ = unix.Madvise(unsafe.Slice((*byte)(unsafe.Pointer(&x[0])), size), unix.MADV_HUGEPAGE)
	}
	return x
}
