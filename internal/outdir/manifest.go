package outdir

import (
	"errors"
	"io/fs"
	"maps"
	"slices"
	"strings"
)

// Each kind of output has its own manifest, so that none takes another's files for stale ones.
const (
	reportManifest = reserved + "report"
	indexManifest  = reserved + "index"
	exportManifest = reserved + "export"
)

const (
	manifestHeader   = "# Written by reproduce, which replaces the files listed here and no others."
	maxManifestBytes = 64 << 20
)

// A manifest is a set of lines, one for each file that we wrote.
type manifest map[string]bool

func (m manifest) bytes() []byte {
	lines := append([]string{manifestHeader}, slices.Sorted(maps.Keys(m))...)
	return []byte(strings.Join(lines, "\n") + "\n")
}

// readManifest returns nil if there is no such file, and a ClashError if it is not a manifest.
func (d directory) readManifest(name string) (manifest, error) {
	info, err := d.Lstat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular() || info.Size() > maxManifestBytes:
		return nil, d.clash(name)
	}
	data, err := d.ReadFile(name)
	if err != nil {
		return nil, err
	}
	lines := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' })
	if len(lines) == 0 || lines[0] != manifestHeader {
		return nil, d.clash(name)
	}
	m := manifest{}
	for _, line := range lines[1:] {
		m[line] = true
	}
	return m, nil
}
