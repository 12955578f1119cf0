//go:build unix

package outdir

import (
	"errors"
	"io"
	"os"

	"golang.org/x/sys/unix"
)

// lock waits for sole use of the directory, which lasts until Close or the end of the process.
func lock(root *os.Root) (io.Closer, error) {
	f, err := root.Open(".")
	if err != nil {
		return nil, err
	}
	for {
		switch err := unix.Flock(int(f.Fd()), unix.LOCK_EX); {
		case errors.Is(err, unix.EINTR):
		case err == nil, errors.Is(err, errors.ErrUnsupported): // some cluster file systems have no locks
			return f, nil
		default:
			f.Close()
			return nil, err
		}
	}
}
