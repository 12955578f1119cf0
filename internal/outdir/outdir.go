// Package outdir writes reports into an output directory without ever losing a file.
//
// The directory holds a folder for each report, and index files. A manifest beside the files lists
// those that we wrote, and no other is deleted or overwritten. A report is replaced as a whole, so
// a kill or a full disk leaves the previous one. Processes take turns through a lock, and each
// first clears up after any that was killed. All access goes through os.Root, so no name, manifest
// or symbolic link leads outside the directory.
package outdir

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"
)

const (
	// reserved starts the name of every manifest and working folder.
	reserved = ".reproduce-"
	// maxID leaves room for a working folder's prefix within a file system's 255 bytes.
	maxID = 200
)

// A directory is an output directory, locked against other writers.
type directory struct {
	*os.Root
}

// within creates and locks the directory at path, clears up after killed runs, and calls do.
func within(path string, do func(directory) error) error {
	if err := os.MkdirAll(path, 0o777); err != nil {
		return err
	}
	root, err := os.OpenRoot(path)
	if err != nil {
		return err
	}
	defer root.Close()
	held, err := lock(root)
	if err != nil {
		return fmt.Errorf("locking %s: %w", path, err)
	}
	defer held.Close()

	d := directory{root}
	if err = d.tidy(); err == nil {
		err = do(d)
	}
	if _, ours := errors.AsType[*ClashError](err); err != nil && !ours {
		return fmt.Errorf("writing to %s: %w", path, err)
	}
	return err
}

// ClashError reports a file that is in the way and is not ours to replace.
type ClashError struct {
	Path string
}

func (e *ClashError) Error() string {
	return e.Path + " is in the way and is not as reproduce wrote it: move it, or choose another --out"
}

func (d directory) clash(name string) error {
	return &ClashError{filepath.Join(d.Name(), filepath.FromSlash(name))}
}

// checkName accepts a clean relative slash path that fits on a manifest's line.
func checkName(name string) error {
	_, err := filepath.Localize(name)
	if err != nil || name == "." || strings.Contains(name, `\`) || strings.ContainsFunc(name, unicode.IsControl) ||
		strings.Contains("/"+strings.ToLower(name), "/"+reserved) {
		return fmt.Errorf("%q cannot be the name of an output file", name)
	}
	return nil
}

func checkID(id string) error {
	if checkName(id) != nil || strings.Contains(id, "/") || len(id) > maxID {
		return fmt.Errorf("%q cannot be the name of a report's folder", id)
	}
	return nil
}

// workName returns a fresh name for a working folder of some kind, for the report id if any.
func workName(kind, id string) string {
	return reserved + kind + "-" + rand.Text() + "-" + id
}

// create writes a file that must not exist yet.
func (d directory) create(name string, write func(io.Writer) error) error {
	if err := d.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	f, err := d.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	return errors.Join(write(f), f.Close())
}

// contents returns a function that writes data.
func contents(data []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}

// absent reports whether there is nothing at name, not even a broken link.
func (d directory) absent(name string) bool {
	_, err := d.Lstat(name)
	return errors.Is(err, fs.ErrNotExist)
}
