package outdir

import (
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"syscall"
)

// Check tests, ahead of a long run, that Replace can write dir/id, and that nothing is in the way
// of the named files. It creates dir.
func Check(dir, id string, names ...string) error {
	return prepare(dir, id, names, func(d directory, _ survey) error {
		probe := workName(scratchKind, "")
		if err := d.Mkdir(probe, 0o777); err != nil {
			return err
		}
		return d.Remove(probe)
	})
}

// Replace makes files, keyed by slash paths, the report in dir/id. The files of the previous
// report go, edited or not, and all others stay. If one of those is in the way, the error is a
// ClashError. After any error the previous report is as it was.
func Replace(dir, id string, files map[string][]byte) error {
	names := slices.Sorted(maps.Keys(files))
	return prepare(dir, id, names, func(d directory, previous survey) error {
		stage := workName(stageKind, id)
		// Whatever happens, only working folders remain to be cleared, and the next run tries again.
		defer d.tidy() //nolint:errcheck
		if err := d.stageReport(stage, names, files); err != nil {
			return err
		}
		if err := d.carry(previous, id, stage); err != nil {
			return err
		}
		return d.swap(stage, id)
	})
}

// prepare checks that the named files can go in dir/id, and calls do with what is there now.
func prepare(dir, id string, names []string, do func(directory, survey) error) error {
	if err := checkID(id); err != nil {
		return err
	}
	for _, name := range names {
		if err := checkName(name); err != nil {
			return err
		}
	}
	return within(dir, func(d directory) error {
		previous, err := d.survey(id)
		if err != nil {
			return err
		}
		if name := previous.inTheWay(names); name != "" {
			return d.clash(path.Join(id, name))
		}
		return do(d, previous)
	})
}

// stageReport writes a report to a new folder. The manifest goes first, so that tidy knows the
// files of a half-written report for ours.
func (d directory) stageReport(stage string, names []string, files map[string][]byte) error {
	m := manifest{}
	for _, name := range names {
		m[name] = true
	}
	if err := d.create(path.Join(stage, reportManifest), contents(m.bytes())); err != nil {
		return err
	}
	for _, name := range names {
		if err := d.create(path.Join(stage, name), contents(files[name])); err != nil {
			return err
		}
	}
	return nil
}

// carry gives the staged report the previous one's foreign files, as hard links, and its folders'
// modes. A file that cannot be linked is moved across by tidy, just after the swap.
func (d directory) carry(previous survey, id, stage string) error {
	for _, name := range previous.foreign {
		from, to := path.Join(id, name), path.Join(stage, name)
		if err := d.makeParents(name, id, stage); err != nil {
			return err
		}
		if previous.isDir[name] {
			if err := d.makeLike(from, to); err != nil {
				return err
			}
		} else if errors.Is(d.Link(from, to), fs.ErrExist) { // the names differ only in case
			return d.clash(from)
		}
	}
	if d.absent(id) {
		return nil
	}
	return d.makeLike(id, stage)
}

// swap puts the staged report in the place of id. What it displaces is left for tidy.
func (d directory) swap(stage, id string) error {
	if d.absent(id) {
		return d.Rename(stage, id)
	}
	if exchange(d.Root, stage, id) == nil {
		return nil
	}
	return d.swapInSteps(stage, id)
}

// swapInSteps is swap for systems with no atomic exchange. Between its steps the whole of the
// previous report is in a spare folder, which tidy puts back.
func (d directory) swapInSteps(stage, id string) error {
	err := d.Rename(id, workName(spareKind, id))
	if errors.Is(err, syscall.EXDEV) {
		return d.swapImmovable(stage, id)
	}
	if err != nil {
		return err
	}
	return d.Rename(stage, id)
}

// swapImmovable is swap for a folder that can be emptied but not renamed, as one that a container
// has from its image. The new report is the spare while that happens.
func (d directory) swapImmovable(stage, id string) error {
	spare := workName(spareKind, id)
	if err := d.Rename(stage, spare); err != nil {
		return err
	}
	if err := d.retire(id, spare); err != nil {
		return err
	}
	return d.Rename(spare, id)
}
