package outdir

import (
	"bufio"
	"crypto/sha256"
	"fmt"
	"io"
	"maps"
	"path"
	"slices"
	"strings"
)

// Index writes the files that build returns into dir, each one atomically, and removes those of an
// earlier index. build gets the sorted ids of the reports in dir, and must not call this package.
// A file that we did not write, or that has changed since, is left alone and listed in skipped.
func Index(dir string, build func(ids []string) (map[string][]byte, error)) (skipped []string, err error) {
	err = within(dir, func(d directory) error {
		ids, err := d.reports()
		if err != nil {
			return err
		}
		built, err := build(ids)
		if err != nil {
			return err
		}
		files := map[string]func(io.Writer) error{}
		for name, data := range built {
			files[name] = contents(data)
		}
		return d.writeLoose(indexManifest, files, func(name string) error {
			skipped = append(skipped, name)
			return nil
		})
	})
	return skipped, err
}

// WriteNew streams files, keyed by slash paths, into dir, and removes those of an earlier call.
// Their functions run one at a time, in order of name, on buffered writers. Nothing in dir changes
// until all have succeeded. If a file that we did not write, or that has changed since, is in the
// way, the error is a ClashError.
func WriteNew(dir string, files map[string]func(io.Writer) error) error {
	return within(dir, func(d directory) error { return d.writeLoose(exportManifest, files, d.clash) })
}

// reports returns the sorted names of the folders that Replace wrote.
func (d directory) reports() (ids []string, err error) {
	entries, err := d.entries(".")
	for _, entry := range entries {
		if id := entry.Name(); entry.IsDir() && checkID(id) == nil {
			if m, err := d.readManifest(path.Join(id, reportManifest)); err == nil && m != nil {
				ids = append(ids, id)
			}
		}
	}
	return ids, err
}

// writeLoose writes files that share a directory with the user's own. Names such as README.md
// are common there, so the manifest has each file's digest too. blocked decides on a name that is taken.
func (d directory) writeLoose(manifestName string, files map[string]func(io.Writer) error, blocked func(name string) error) error {
	owned, err := d.intact(manifestName)
	if err != nil {
		return err
	}
	var names []string
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if err := checkName(name); err != nil {
			return err
		}
		if _, ours := owned[name]; ours || d.realParents(name) && d.absent(name) {
			names = append(names, name)
		} else if err := blocked(name); err != nil {
			return err
		}
	}

	scratch := workName(scratchKind, "")
	defer d.RemoveAll(scratch) //nolint:errcheck // the next run tries again
	written := manifest{}
	for _, name := range names {
		err := d.create(path.Join(scratch, name), func(w io.Writer) error {
			line, err := manifestLine(name, w, files[name])
			written[line] = true
			return err
		})
		if err != nil {
			return err
		}
	}
	// While the files change, the manifest claims both versions of each.
	both := maps.Clone(written)
	for _, line := range owned {
		both[line] = true
	}
	interim, final := path.Join(scratch, reserved+"interim"), path.Join(scratch, manifestName)
	if err := d.create(interim, contents(both.bytes())); err != nil {
		return err
	}
	if err := d.create(final, contents(written.bytes())); err != nil {
		return err
	}
	if err := d.Rename(interim, manifestName); err != nil {
		return err
	}
	if err := d.publish(scratch, names, owned); err != nil {
		return err
	}
	return d.Rename(final, manifestName)
}

// publish moves the named files out of scratch, and removes the other owned files.
func (d directory) publish(scratch string, names []string, owned map[string]string) error {
	for name := range owned {
		if _, kept := slices.BinarySearch(names, name); !kept {
			if err := d.Remove(name); err != nil {
				return err
			}
		}
	}
	for _, name := range names {
		if err := d.MkdirAll(path.Dir(name), 0o777); err != nil {
			return err
		}
		if err := d.Rename(path.Join(scratch, name), name); err != nil {
			return err
		}
	}
	return nil
}

// intact returns a manifest's lines, by name, for the files that are still as it describes them.
func (d directory) intact(manifestName string) (map[string]string, error) {
	m, err := d.readManifest(manifestName)
	owned := map[string]string{}
	for line := range m {
		name, _, _ := strings.Cut(line, "\t")
		if checkName(name) != nil || !d.realParents(name) {
			continue
		}
		if info, err := d.Lstat(name); err != nil || !info.Mode().IsRegular() {
			continue
		}
		found, err := manifestLine(name, io.Discard, func(w io.Writer) error {
			f, err := d.Open(name)
			if err != nil {
				return err
			}
			defer f.Close()
			_, err = io.Copy(w, f)
			return err
		})
		if err == nil && found == line {
			owned[name] = line
		}
	}
	return owned, err
}

// manifestLine runs write on w, and returns the name with the digest of what was written.
func manifestLine(name string, w io.Writer, write func(io.Writer) error) (string, error) {
	digest := sha256.New()
	buffer := bufio.NewWriterSize(io.MultiWriter(w, digest), 1<<16)
	if err := write(buffer); err != nil {
		return "", err
	}
	err := buffer.Flush()
	return fmt.Sprintf("%s\t%x", name, digest.Sum(nil)), err
}

// realParents reports whether each directory above name is absent or a true directory.
func (d directory) realParents(name string) bool {
	for parent := range parents(name) {
		if info, err := d.Lstat(parent); err == nil && !info.IsDir() {
			return false
		}
	}
	return true
}
