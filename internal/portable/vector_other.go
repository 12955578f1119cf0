//go:build !amd64

package portable

func vectorKernels() []kernels { return nil }
