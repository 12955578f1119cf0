package outdir

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
)

// The kinds of working folder.
const (
	scratchKind = "scratch" // holds nothing but our own files
	spareKind   = "spare"   // a whole report, which takes the report's place if that is empty
	stageKind   = "stage"   // a report being written, or the one that it displaced
)

var workFolder = regexp.MustCompile(`^` + regexp.QuoteMeta(reserved) + `(scratch|spare|stage)-[A-Z2-7]{26,}-(.*)$`)

// entries lists a directory in order of name.
func (d directory) entries(name string) ([]fs.DirEntry, error) {
	f, err := d.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	entries, err := f.ReadDir(-1)
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return entries, err
}

// tidy clears the working folders, spares before stages. Under the lock none is in use. One
// that cannot be cleared does no harm, and stays for the next run.
func (d directory) tidy() error {
	entries, err := d.entries(".")
	if err != nil {
		return err
	}
	for _, entry := range entries {
		match := workFolder.FindStringSubmatch(entry.Name())
		if match == nil || !entry.IsDir() {
			continue
		}
		switch folder, kind, id := match[0], match[1], match[2]; {
		case kind == scratchKind:
			_ = d.RemoveAll(folder)
		case checkID(id) != nil:
		case kind == spareKind && d.absent(id):
			if err := d.Rename(folder, id); err != nil {
				return err
			}
		default:
			_ = d.retire(folder, id)
		}
	}
	return nil
}

// retire removes a report's folder. It deletes our files and second links to the heir's, and
// moves all others to the heir. It can be interrupted and repeated, as the manifest goes last.
func (d directory) retire(folder, heir string) error {
	manifest := path.Join(folder, reportManifest)
	s, err := d.survey(folder)
	if _, torn := errors.AsType[*ClashError](err); torn { // and so nothing was written after it
		return errors.Join(d.Remove(manifest), d.Remove(folder))
	}
	if err != nil {
		return err
	}
	for _, name := range slices.Backward(s.foreign) {
		err = errors.Join(err, d.bequeath(name, folder, heir))
	}
	for _, name := range slices.Backward(s.ours) {
		err = errors.Join(err, d.Remove(path.Join(folder, name)))
	}
	if err == nil && !d.absent(manifest) {
		err = d.Remove(manifest)
	}
	if err != nil {
		return err
	}
	return d.Remove(folder)
}

// bequeath takes a foreign entry out of folder, once the heir has it.
func (d directory) bequeath(name, folder, heir string) error {
	from, to := path.Join(folder, name), path.Join(heir, name)
	if d.absent(to) {
		if err := d.makeParents(name, folder, heir); err != nil {
			return err
		}
		return d.Rename(from, to)
	}
	mine, err := d.Lstat(from)
	if err != nil {
		return err
	}
	if theirs, err := d.Lstat(to); !mine.IsDir() && (err != nil || !os.SameFile(mine, theirs)) {
		return d.clash(to)
	}
	return d.Remove(from) // fails on a directory that still holds something
}

// makeParents creates the directories above name in one folder, as they are in another.
func (d directory) makeParents(name, model, folder string) error {
	for parent := range parents("./" + name) {
		if to := path.Join(folder, parent); d.absent(to) {
			if err := d.makeLike(path.Join(model, parent), to); err != nil {
				return err
			}
		}
	}
	return nil
}

// makeLike makes a directory, if it is absent, as open to others as the model is.
func (d directory) makeLike(model, name string) error {
	info, err := d.Lstat(model)
	if err != nil {
		return err
	}
	if err := d.MkdirAll(name, 0o700); err != nil {
		return err
	}
	_ = d.Chmod(name, info.Mode()|0o700) // some file systems have no modes
	return nil
}
