//go:build !linux && !darwin

package outdir

import (
	"errors"
	"os"
)

// exchange would swap two entries of root in one step.
func exchange(*os.Root, string, string) error { return errors.ErrUnsupported }
