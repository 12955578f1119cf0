package app

import (
	"io"
	"os"
	"runtime"
	"strings"
	"testing"
)

// BenchmarkRun times whole jobs, for profiling. REPRODUCE_BENCH names the
// experiments; by default they are the built-in ones.
func BenchmarkRun(b *testing.B) {
	a := &App{
		Stdout: io.Discard, Stderr: io.Discard, Jobs: runtime.GOMAXPROCS(0),
		Progress: func(string) func(int, int) { return func(int, int) {} },
	}
	if data := os.Getenv("REPRODUCE_DATA"); data != "" {
		a.Data = []string{data}
	}
	names := strings.Fields(os.Getenv("REPRODUCE_BENCH"))
	for name, noReport := range map[string]bool{"report": false, "numbers": true} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				options := RunOptions{Out: b.TempDir(), NoReport: noReport}
				if err := a.Run(b.Context(), names, options); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
