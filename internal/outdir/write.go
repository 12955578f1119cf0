package outdir

import (
	"bufio"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
)

const (
	// stage is the working folder in which files are written. It can always be deleted.
	stage = reserved + "stage"
	// ready, followed by a report's id or by nothing, names a stage that is complete. Its files
	// are being moved into that report's folder, or into the directory itself.
	ready = reserved + "ready-"
)

// write replaces the files of one kind in a folder, which is a report's id or ".".
//
// A report's folder is exchanged with the stage in one step, so that a kill at any moment leaves a
// whole report. The directory itself cannot be exchanged, and on some systems no folder can. There
// the stage is marked ready, and settle moves its files in.
func (d directory) write(folder, kind string, files map[string]func(io.Writer) error) error {
	if err := d.fillStage(folder, kind, files); err != nil {
		return err
	}
	switch {
	case folder == ".":
		return d.Rename(stage, ready)
	case d.absent(folder):
		return d.Rename(stage, folder)
	case d.linkForeign(folder, stage) == nil && exchange(d.Root, stage, folder) == nil:
		// Someone may have saved a file in the old folder in the meantime.
		return d.linkForeign(stage, folder)
	}
	return d.Rename(stage, ready+folder)
}

// fillStage writes the files, and the manifest that the folder will have, to the stage.
func (d directory) fillStage(folder, kind string, files map[string]func(io.Writer) error) error {
	names := slices.Sorted(maps.Keys(files))
	if err := d.checkRoom(folder, kind, names); err != nil {
		return err
	}
	listed, err := d.readManifest(folder)
	if err != nil {
		return err
	}
	maps.DeleteFunc(listed, func(_ string, e entry) bool { return e.kind == kind })
	for _, name := range names {
		staged := path.Join(stage, name)
		if err := d.create(staged, files[name]); err != nil {
			return err
		}
		listed[name] = entry{d.digest(staged), kind}
	}
	return d.create(path.Join(stage, ManifestFile), contents(listed.bytes()))
}

// create writes a file that must not exist yet.
func (d directory) create(name string, write func(io.Writer) error) error {
	if err := d.MkdirAll(path.Dir(name), 0o777); err != nil {
		return err
	}
	file, err := d.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	buffer := bufio.NewWriterSize(file, 1<<16)
	if err = write(buffer); err == nil {
		err = buffer.Flush()
	}
	return errors.Join(err, file.Close())
}

// linkForeign gives one report's folder all that another holds besides its report. Files become
// hard links, and folders keep their modes.
func (d directory) linkForeign(from, to string) error {
	listed, err := d.readManifest(from)
	if err != nil {
		return err
	}
	err = fs.WalkDir(d.FS(), from, func(source string, found fs.DirEntry, err error) error {
		name := strings.TrimPrefix(source[len(from):], "/")
		target := path.Join(to, name)
		ours := listed[name].kind == reportKind || slices.Contains(manifestNames, name)
		switch {
		case err != nil:
			return err
		case found.IsDir():
			return d.makeLike(source, target)
		case ours && found.Type().IsRegular(), to != stage && !d.absent(target):
			return nil
		}
		return d.Link(source, target)
	})
	d.prune(to, listed)
	return err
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
	_ = d.Chmod(name, info.Mode()|0o700) // Some file systems have no modes.
	return nil
}

// prune removes the directories of a former manifest that are now empty.
func (d directory) prune(folder string, former manifest) {
	for name := range former {
		for parent := path.Dir(name); parent != "."; parent = path.Dir(parent) {
			target := path.Join(folder, parent)
			if info, err := d.Lstat(target); err == nil && info.IsDir() && d.falseParent(target) == "" {
				_ = d.Remove(target) // This fails, as it should, if anything is left inside.
			}
		}
	}
}

// settle finishes any write that is ready, and discards any that is not.
func (d directory) settle() error {
	entries, err := fs.ReadDir(d.FS(), ".")
	if err != nil {
		return err
	}
	for _, found := range entries {
		if id, is := strings.CutPrefix(found.Name(), ready); is && found.IsDir() {
			if err := d.moveIn(found.Name(), path.Clean(id)); err != nil {
				return err
			}
		}
	}
	return d.RemoveAll(stage)
}

// moveIn moves a ready stage's files into a folder. The old files go first, so that old and new
// are never seen together. It can be interrupted anywhere and repeated.
func (d directory) moveIn(source, folder string) error {
	if next := path.Join(source, ManifestFile); !d.absent(next) {
		if err := d.removeReplaced(source, folder); err != nil {
			return err
		}
		if err := d.Rename(next, path.Join(folder, ManifestFile)); err != nil {
			return err
		}
	}
	for _, former := range manifestNames[:len(manifestNames)-1] {
		if err := d.RemoveAll(path.Join(folder, former)); err != nil {
			return err
		}
	}
	listed, err := d.readManifest(folder)
	if err != nil {
		return err
	}
	for name := range listed {
		from := path.Join(source, name)
		to := path.Join(folder, name)
		if d.absent(from) || !d.absent(to) {
			continue
		}
		if err := errors.Join(d.MkdirAll(path.Dir(to), 0o777), d.Rename(from, to)); err != nil {
			return err
		}
	}
	return d.RemoveAll(source)
}

// removeReplaced deletes those of our files in a folder that a ready stage replaces or drops.
func (d directory) removeReplaced(source, folder string) error {
	next, err := d.readManifest(source)
	if err != nil {
		return err
	}
	listed, err := d.readManifest(folder)
	if err != nil {
		return err
	}
	for name, e := range listed {
		_, stays := next[name]
		replaced := !stays || !d.absent(path.Join(source, name))
		if file := path.Join(folder, name); replaced && d.owns(file, e) {
			if err := d.Remove(file); err != nil {
				return err
			}
		}
	}
	d.prune(folder, listed)
	return nil
}
