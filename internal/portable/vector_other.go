//go:build !amd64 && !arm64

package portable

func vectorKernels() []kernels { return nil }
