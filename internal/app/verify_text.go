package app

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"example.com/reproduce/internal/compare"
	"example.com/reproduce/internal/outdir"
	"example.com/reproduce/internal/report"
	"example.com/reproduce/internal/results"
)

var (
	figuresFlag   = regexp.MustCompile(` --figures ([\w,]+)`)
	templatesFlag = regexp.MustCompile(` --templates (?:'((?:[^']|'\\'')*)'|(\S+))`)
	sha256Digits  = regexp.MustCompile(`^[0-9a-f]{64}$`)
)

// optionsOf reads the flags that shaped a report from the command that it records. Its templates
// are the copies in its folder.
func optionsOf(dir string, r *results.Results) (o RunOptions) {
	if match := figuresFlag.FindStringSubmatch(r.Provenance.Command); match != nil {
		o.Figures = strings.Split(match[1], ",")
	}
	if match := templatesFlag.FindStringSubmatch(r.Provenance.Command); match != nil {
		o.Templates = templatesCopy(strings.ReplaceAll(match[1], `'\''`, "'") + match[2])
	}
	o.NoReport = !exists(dir, report.HTMLFile) && !exists(dir, report.MarkdownFile)
	return o
}

// renderer returns what remakes the text of the report in dir. Templates can say anything, so
// those of the report's own folder come with a caveat.
func (a *App) renderer(dir string, made RunOptions, o VerifyOptions) (r *report.Renderer, caveat string, err error) {
	templates := o.Templates
	if made.Templates == "" {
		templates = ""
	} else if templates == "" {
		templates = filepath.Join(dir, made.Templates)
		caveat = fmt.Sprintf("The pages were checked with the report's own templates, in %s, which can say anything. "+
			"Read them, or give --templates.", templates)
	}
	if r, err = report.New(templates, made.Figures, a.Jobs); err != nil {
		return nil, "", err
	}
	r.TextOnly = true
	return r, caveat, nil
}

// verifyText adds to a difference what the files of the report in dir say, and a rerun does not.
func (a *App) verifyText(
	ctx context.Context, j *job, dir string, old, fresh *results.Results,
	o VerifyOptions, d *compare.Difference,
) error {
	intact, err := outdir.Intact(dir)
	if err != nil {
		return err
	}
	if old.Provenance.Version != Version {
		d.Caveats = append(d.Caveats, fmt.Sprintf("Its pages and wording are another version's (%s, and this is %s), "+
			"so they were NOT compared with the rerun and may say anything. "+
			"Run it again to get a report that can be checked in full.",
			old.Provenance.Version, Version))
		d.Wording = changedSinceWritten(intact)
		return nil
	}
	made := optionsOf(dir, old)
	renderer, caveat, err := a.renderer(dir, made, o)
	if err != nil {
		return err
	}
	if caveat != "" {
		d.Caveats = append(d.Caveats, caveat)
	}
	fresh.Provenance.Command = j.command(made.shaping())
	// An input that gives the same results is listed once, and not for each page that has its hash.
	for i, file := range old.Provenance.Inputs {
		if i < len(fresh.Provenance.Inputs) && sha256Digits.MatchString(file.SHA256) {
			fresh.Provenance.Inputs[i].SHA256 = file.SHA256
		}
	}
	files, err := j.files(ctx, fresh, renderer, made)
	if err != nil {
		return err
	}
	d.Wording = compareFiles(dir, files)
	if d.Wording == nil {
		// The manifest covers what was not remade: PDF files, the templates and the inputs' hashes.
		d.Wording = changedSinceWritten(intact)
	}
	for _, name := range slices.Sorted(maps.Keys(intact)) {
		if _, remade := files[name]; !remade && exists(dir, name) {
			d.Wording = append(d.Wording, compare.Change{Where: name, Old: "present", New: "absent"})
		}
	}
	d.TextCompared = true
	return nil
}

// compareFiles holds the files in a folder against fresh ones. A fresh file with no content is a
// picture that was not drawn, and need only be there.
func compareFiles(dir string, fresh map[string][]byte) (changes []compare.Change) {
	for _, name := range slices.Sorted(maps.Keys(fresh)) {
		stored, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			changes = append(changes, compare.Change{Where: name, Old: "absent", New: "present"})
		} else if fresh[name] != nil {
			for _, change := range compare.File(name, stored, fresh[name]) {
				changes = append(changes, change.Excerpt())
			}
		}
	}
	return changes
}

// changedSinceWritten lists the files that no longer match their manifest. Pixels are
// exempt, since sites often compress them.
func changedSinceWritten(intact map[string]bool) (changes []compare.Change) {
	for _, name := range slices.Sorted(maps.Keys(intact)) {
		if !intact[name] && path.Ext(name) != ".png" {
			changes = append(changes, compare.Change{
				Where: name, Old: "changed since it was written", New: "as written",
			})
		}
	}
	return changes
}

// verifyIndex holds the index of an output folder against the reports in it. It returns nil if
// there is no index.
func (a *App) verifyIndex(dir string, found map[string]string, o VerifyOptions) (*compare.Difference, error) {
	intact, err := outdir.Intact(dir)
	if err != nil {
		return nil, err
	}
	d := &compare.Difference{ID: "The index", Index: true}
	var ours []string
	for _, name := range []string{report.IndexReadme, report.HTMLFile} {
		if _, listed := intact[name]; listed {
			ours = append(ours, name)
		} else if exists(dir, name) {
			d.Caveats = append(d.Caveats, name+" is not in the manifest as a file of ours, so it was NOT compared.")
		}
	}
	if ours != nil {
		if err := a.compareIndex(dir, ours, found, o, d); err != nil {
			return nil, err
		}
		if !d.TextCompared {
			d.Caveats = append(d.Caveats, "It is another version's, so it was NOT compared with the reports.")
			maps.DeleteFunc(intact, func(name string, _ bool) bool { return !slices.Contains(ours, name) })
			d.Wording = changedSinceWritten(intact)
		}
	}
	if ours == nil && d.Caveats == nil {
		return nil, nil
	}
	return d, nil
}

// compareIndex remakes the named index files. The run that wrote them also wrote one of the
// reports, so the templates of each report of this version are tried in turn.
func (a *App) compareIndex(
	dir string, names []string, found map[string]string, o VerifyOptions, d *compare.Difference,
) error {
	entries := a.indexEntries(dir, outdir.Reports(dir))
	for _, id := range slices.Sorted(maps.Keys(found)) {
		stored, err := results.Read(found[id])
		if err != nil || stored.Provenance.Version != Version {
			continue
		}
		renderer, caveat, err := a.renderer(found[id], optionsOf(found[id], stored), o)
		if err != nil {
			return err
		}
		files, err := renderer.Index(entries)
		if err != nil {
			return err
		}
		maps.DeleteFunc(files, func(name string, _ []byte) bool { return !slices.Contains(names, name) })
		d.TextCompared = true
		if d.Wording = compareFiles(dir, files); d.Wording == nil {
			if caveat != "" {
				d.Caveats = append(d.Caveats, caveat)
			}
			break
		}
	}
	return nil
}
