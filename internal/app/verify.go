package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/reproduce/internal/compare"
	"example.com/reproduce/internal/results"
)

// reports finds the reports at a path, by folder name. The path is an output
// folder, or else one report's folder or its results.json, which has the name "".
func reports(path string) (map[string]string, error) {
	if filepath.Base(path) == results.JSONFile {
		path = filepath.Dir(path)
	}
	has := func(dir string) bool { return exists(dir, results.JSONFile) }
	if has(path) {
		return map[string]string{"": path}, nil
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		return nil, err
	}
	found := map[string]string{}
	for _, entry := range entries {
		if dir := filepath.Join(path, entry.Name()); !strings.HasPrefix(entry.Name(), ".") && has(dir) {
			found[entry.Name()] = dir
		}
	}
	if len(found) == 0 {
		return nil, fmt.Errorf("%s holds no report: there is no %s in it or in its folders", path, results.JSONFile)
	}
	return found, nil
}

// VerifyOptions are the flags of the verify command.
type VerifyOptions struct {
	// Against is the folder of the reports, and Templates holds the templates that they were made with.
	Against, Templates string
	// All lists every difference, and Strict objects to text that could not be checked.
	All, Strict bool
}

// Verify reruns experiments and compares them with the reports in a folder.
func (a *App) Verify(ctx context.Context, names []string, o VerifyOptions) error {
	found, err := reports(o.Against)
	if err != nil {
		return err
	}
	var failures []error
	var differs, unchecked bool
	tell := func(d *compare.Difference, err error) {
		if err != nil {
			failures = append(failures, err)
		} else if d != nil {
			differs = differs || d.Found()
			unchecked = unchecked || len(d.Caveats) > 0
			fmt.Fprint(a.Stdout, d.Text(o.All))
		}
	}
	for _, name := range orBuiltins(names) {
		tell(a.verify(ctx, name, found, o))
	}
	if found[""] == "" {
		tell(a.verifyIndex(o.Against, found, o))
	}
	switch {
	case failures != nil:
		return errors.Join(failures...)
	case differs:
		return no("the rerun differs from the report in " + o.Against)
	case unchecked && o.Strict:
		return no("--strict: some text in " + o.Against + " could not be checked")
	}
	return nil
}

func (a *App) verify(ctx context.Context, name string, found map[string]string, o VerifyOptions) (*compare.Difference, error) {
	j, err := a.load(ctx, name, a.Seeds)
	if err != nil {
		return nil, err
	}
	var old *results.Results
	dir := cmp.Or(found[j.folder()], found[""])
	if dir != "" {
		if old, err = results.Read(dir); err != nil {
			return nil, err
		}
	}
	if old == nil || old.StandIn != j.StandIn() {
		for _, dataset := range j.Datasets.Keys() {
			if absent := j.Data[dataset].Absent; absent != nil {
				return nil, fmt.Errorf("%s cannot be verified without its data: %w", j.ID, absent)
			}
		}
		return nil, fmt.Errorf("%s holds no report of %s", o.Against, j.ID)
	}
	if a.Seeds == 0 && old.Provenance.SeedsFlag != 0 {
		if j, err = a.load(ctx, name, old.Provenance.SeedsFlag); err != nil {
			return nil, err
		}
	}
	fresh, err := a.compute(ctx, j, nil)
	if err != nil {
		return nil, err
	}
	d, err := compare.Results(old, fresh)
	if err != nil || d.Found() {
		return d, err // Other numbers give other text, and listing it would only bury them.
	}
	return d, a.verifyText(ctx, j, dir, old, fresh, o, d)
}

// Diff compares two reports, or two folders of them, as Markdown.
func (a *App) Diff(oldPath, newPath string, all bool) error {
	var sides [2]map[string]*results.Results
	for i, path := range []string{oldPath, newPath} {
		found, err := reports(path)
		if err != nil {
			return err
		}
		sides[i] = map[string]*results.Results{}
		for id, dir := range found {
			if sides[i][id], err = results.Read(dir); err != nil {
				return err
			}
		}
	}
	// A lone report is compared with its namesake in a folder of reports.
	for i, side := range sides {
		if lone := side[""]; lone != nil && sides[1-i][""] == nil {
			sides[1-i] = map[string]*results.Results{"": sides[1-i][lone.ID]}
		}
	}
	ids := slices.AppendSeq(slices.Collect(maps.Keys(sides[0])), maps.Keys(sides[1]))
	slices.Sort(ids)
	differs := false
	for _, id := range slices.Compact(ids) {
		var d *compare.Difference
		switch old, fresh := sides[0][id], sides[1][id]; {
		case old == nil:
			d = &compare.Difference{ID: fresh.ID, Only: "new"}
		case fresh == nil:
			d = &compare.Difference{ID: old.ID, Only: "old"}
		default:
			var err error
			if d, err = compare.Results(old, fresh); err != nil {
				return err
			}
		}
		if id != "" {
			d.ID = id
		}
		differs = differs || d.Found()
		fmt.Fprint(a.Stdout, d.Markdown(all))
	}
	if differs {
		return no("the reports differ")
	}
	return nil
}
