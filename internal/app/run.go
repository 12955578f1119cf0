package app

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"example.com/reproduce/internal/decode"
	"example.com/reproduce/internal/outdir"
	"example.com/reproduce/internal/report"
	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/words"
)

// RunOptions are the flags of the run command.
type RunOptions struct {
	Out, Templates   string
	NoReport, Strict bool
	Figures, FailOn  []string
}

// shaping returns the flags that change a page.
func (o RunOptions) shaping() (flags []string) {
	if len(o.Figures) > 0 {
		flags = append(flags, "--figures", strings.Join(o.Figures, ","))
	}
	if o.Templates != "" {
		flags = append(flags, "--templates", filepath.Base(o.Templates))
	}
	return flags
}

// Run runs experiments and writes their reports.
func (a *App) Run(ctx context.Context, names []string, o RunOptions) error {
	var gated []string
	for _, word := range o.FailOn {
		verdict, err := decode.Choose(decode.Text{Value: strings.TrimSpace(word)}, "verdict", append(slices.Clone(results.Verdicts), "impossible"))
		if err != nil {
			return fmt.Errorf("--fail-on: %w", err)
		}
		gated = append(gated, verdict)
	}
	renderer, err := report.New(o.Templates, o.Figures, a.Jobs)
	if err != nil {
		return err
	}
	jobs, err := a.loadAll(ctx, names)
	if err != nil {
		return err
	}
	for _, j := range jobs {
		if err := outdir.Check(o.Out, j.folder(), report.HTMLFile, report.MarkdownFile, results.JSONFile, results.RunsFile, j.copyName()); err != nil {
			return err
		}
	}
	var objections []string
	heads := map[string]*results.Head{}
	for i, j := range jobs {
		r, err := a.compute(ctx, j, o.shaping())
		if err != nil {
			return err
		}
		if err := a.publish(ctx, j, r, renderer, o); err != nil {
			return err
		}
		head := r.Head
		heads[j.folder()], objections, jobs[i] = &head, append(objections, object(r, o.Strict, gated)...), nil
	}
	// Numbers alone get no index, but one that is there must stay true.
	if _, absent := os.Stat(filepath.Join(o.Out, report.HTMLFile)); !o.NoReport || absent == nil {
		if err := a.index(o.Out, renderer, heads); err != nil {
			return err
		}
	}
	if objections != nil {
		return no(strings.Join(objections, "\n"))
	}
	return nil
}

// publish writes a report, and prints its summary.
func (a *App) publish(ctx context.Context, j *job, r *results.Results, renderer *report.Renderer, o RunOptions) error {
	var files, pages map[string][]byte
	var both errgroup.Group
	both.Go(func() (err error) { files, err = r.Files(); return err })
	entry := results.JSONFile
	if !o.NoReport {
		entry = report.HTMLFile
		both.Go(func() (err error) { pages, err = renderer.Report(ctx, r, j.copyName()); return err })
	}
	if err := both.Wait(); err != nil {
		return err
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	maps.Copy(files, pages)
	files[j.copyName()] = j.Source
	if err := outdir.Replace(o.Out, j.folder(), files); err != nil {
		return err
	}
	fmt.Fprintf(a.Stdout, "%s: %s\n", words.Line(j.folder()), r.Summary.Outcome)
	for i, h := range r.Summary.Highlights {
		fmt.Fprintf(a.Stdout, "%3d. %s\n", i+1, h.Text)
	}
	fmt.Fprintf(a.Stdout, "Wrote %s\n\n", words.Line(filepath.Join(o.Out, j.folder(), entry)))
	return nil
}

// object lists what --strict and --fail-on find fault with.
func object(r *results.Results, strict bool, gated []string) (objections []string) {
	if strict && r.StandIn {
		objections = append(objections, fmt.Sprintf("--strict: %s ran on a synthetic stand-in", r.ID))
	}
	for _, f := range r.Findings {
		where := words.Line(fmt.Sprintf("%s, %s on %s", r.ID, f.Item, f.Dataset))
		switch {
		case slices.Contains(gated, f.Verdict):
			objections = append(objections, fmt.Sprintf("--fail-on: %s is %s", where, f.Verdict))
		case slices.Contains(gated, f.Arithmetic):
			objections = append(objections, fmt.Sprintf("--fail-on: %s: %s is %s", where, f.Printed, f.Arithmetic))
		case strict && f.Verdict == results.NotRun && !r.StandIn:
			objections = append(objections, fmt.Sprintf("--strict: %s is %s. %s", where, f.Verdict, f.Reason))
		}
	}
	return objections
}

// index lists every report in a folder, this run's and earlier ones.
func (a *App) index(dir string, renderer *report.Renderer, heads map[string]*results.Head) error {
	skipped, err := outdir.Index(dir, func(ids []string) (map[string][]byte, error) {
		var entries []report.Entry
		for _, id := range ids {
			head := heads[id]
			if head == nil {
				var err error
				if head, err = results.ReadHead(filepath.Join(dir, id)); err != nil {
					fmt.Fprintf(a.Stderr, "The index leaves out %s: %v\n", id, err)
					continue
				}
			}
			_, absent := os.Stat(filepath.Join(dir, id, report.HTMLFile))
			entries = append(entries, report.Entry{Head: head, Folder: id, Page: absent == nil})
		}
		return renderer.Index(entries)
	})
	for _, name := range skipped {
		fmt.Fprintf(a.Stderr, "%s is not ours to replace, so it is left as it is.\n", filepath.Join(dir, name))
	}
	return err
}
