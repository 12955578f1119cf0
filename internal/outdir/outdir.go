// Package outdir writes reports into an output directory without ever losing a file.
//
// The directory holds a folder for each report, and index files. A manifest beside the files lists
// those that we wrote, and no other is deleted or overwritten. Every write is staged in full before
// anything changes. Processes take turns through a lock, and each first clears up after any that
// was killed. All access goes through os.Root, so no name, manifest or symbolic link leads outside
// the directory.
package outdir

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"slices"
)

// Check tests, ahead of a long run, that Replace can write dir/id, and that nothing is in the way
// of the named files. It creates dir.
func Check(dir, id string, names ...string) error {
	if err := checkID(id); err != nil {
		return err
	}
	return within(dir, func(d directory) error {
		if err := d.checkRoom(id, reportKind, names); err != nil {
			return err
		}
		return d.Mkdir(stage, 0o777)
	})
}

// Replace makes files, keyed by slash paths, the report in dir/id. The files of the previous
// report go, edited or not, and all others stay. If one of those is in the way, the error is a
// ClashError.
func Replace(dir, id string, files map[string][]byte) error {
	if err := checkID(id); err != nil {
		return err
	}
	return within(dir, func(d directory) error { return d.write(id, reportKind, streams(files)) })
}

// Index writes the files that build returns into dir, in place of an earlier index. build gets the
// result of Reports. A file that we did not write, or that has changed since, is left alone and
// listed in skipped.
func Index(dir string, build func(ids []string) (map[string][]byte, error)) (skipped []string, err error) {
	err = within(dir, func(d directory) error {
		built, err := build(Reports(dir))
		if err != nil {
			return err
		}
		files := streams(built)
		for _, name := range slices.Sorted(maps.Keys(files)) {
			err := d.checkRoom(".", indexKind, []string{name})
			if _, taken := errors.AsType[*ClashError](err); taken {
				skipped = append(skipped, name)
				delete(files, name)
			}
		}
		return d.write(".", indexKind, files)
	})
	return skipped, err
}

// WriteNew streams files, keyed by slash paths, into dir, and removes those of an earlier call.
// Their functions run one at a time, in order of name, on buffered writers. Nothing in dir changes
// until all have succeeded. If a file that we did not write, or that has changed since, is in the
// way, the error is a ClashError.
func WriteNew(dir string, files map[string]func(io.Writer) error) error {
	return within(dir, func(d directory) error { return d.write(".", exportKind, files) })
}

// Reports returns the sorted names of the folders in dir that Replace wrote.
func Reports(dir string) (ids []string) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil
	}
	defer root.Close()
	entries, _ := fs.ReadDir(root.FS(), ".") // What cannot be read is no report of ours.
	for _, folder := range entries {
		listed, _ := directory{root}.readManifest(folder.Name())
		isReport := func(e entry) bool { return e.kind == reportKind }
		if checkID(folder.Name()) == nil && slices.ContainsFunc(slices.Collect(maps.Values(listed)), isReport) {
			ids = append(ids, folder.Name())
		}
	}
	return ids
}

// A directory is an output directory, locked against other writers.
type directory struct {
	*os.Root
}

// within creates and locks the directory dir, and calls do. It clears up before, in case a run was
// killed, and afterwards.
func within(dir string, do func(directory) error) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	held, err := lock(root)
	if err != nil {
		return fmt.Errorf("locking %s: %w", dir, err)
	}
	defer held.Close()

	d := directory{root}
	if err = d.settle(); err == nil {
		err = errors.Join(do(d), d.settle())
	}
	if _, ours := errors.AsType[*ClashError](err); err != nil && !ours {
		return fmt.Errorf("writing to %s: %w", dir, err)
	}
	return err
}

// absent reports whether there is nothing at name, not even a broken link.
func (d directory) absent(name string) bool {
	_, err := d.Lstat(name)
	return errors.Is(err, fs.ErrNotExist)
}

// streams turns contents into the functions that write them.
func streams(files map[string][]byte) map[string]func(io.Writer) error {
	writers := map[string]func(io.Writer) error{}
	for name, data := range files {
		writers[name] = contents(data)
	}
	return writers
}

func contents(data []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}
