package outdir

import (
	"errors"
	"io/fs"
	"iter"
	"path"
	"strings"
)

// A survey sorts a report folder's entries by owner. Names are relative to the folder, and each
// directory comes before its contents.
type survey struct {
	ours, foreign []string
	isDir         map[string]bool
}

// survey walks a report's folder, which need not exist. Ours are the regular files that its manifest
// names and the directories above them. The manifest is only ever compared with what the walk finds.
func (d directory) survey(folder string) (survey, error) {
	s := survey{isDir: map[string]bool{}}
	info, err := d.Lstat(folder)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return s, nil
	case err != nil:
		return s, err
	case !info.IsDir():
		return s, d.clash(folder)
	}
	files, err := d.readManifest(path.Join(folder, reportManifest))
	if err != nil {
		return s, err
	}
	folders := map[string]bool{}
	for name := range files {
		for parent := range parents(name) {
			folders[parent] = true
		}
	}
	var walk func(dir string) error
	walk = func(dir string) error {
		entries, err := d.entries(path.Join(folder, dir))
		if err != nil {
			return err
		}
		for _, entry := range entries {
			name := path.Join(dir, entry.Name())
			switch {
			case name == reportManifest:
			case entry.Type().IsRegular() && files[name], entry.IsDir() && folders[name]:
				s.ours = append(s.ours, name)
			default:
				s.foreign = append(s.foreign, name)
			}
			if entry.IsDir() {
				s.isDir[name] = true
				if err := walk(name); err != nil {
					return err
				}
			}
		}
		return nil
	}
	err = walk("")
	return s, err
}

// inTheWay returns a foreign entry that cannot stay beside the named files, or "".
func (s survey) inTheWay(names []string) string {
	files, folders := map[string]bool{}, map[string]bool{}
	for _, name := range names {
		files[name] = true
		for parent := range parents(name) {
			folders[parent] = true
		}
	}
	for _, name := range s.foreign {
		if files[name] || folders[name] && !s.isDir[name] {
			return name
		}
		for parent := range parents(name) {
			if files[parent] {
				return name
			}
		}
	}
	return ""
}

// parents yields the directories above a slash path, the outermost first.
func parents(name string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for end := 0; ; end++ {
			next := strings.IndexByte(name[end:], '/')
			if end += next; next < 0 || !yield(name[:end]) {
				return
			}
		}
	}
}
