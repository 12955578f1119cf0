package app

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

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
	// Replace allows a report to take the place of another experiment's.
	Replace bool
}

// shaping returns the flags that change a page.
func (o RunOptions) shaping() (flags []string) {
	if len(o.Figures) > 0 {
		flags = append(flags, "--figures", strings.Join(strings.Fields(strings.Join(o.Figures, " ")), ","))
	}
	if o.Templates != "" {
		flags = append(flags, "--templates", templatesCopy(o.Templates))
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
		if err := outdir.Check(o.Out, j.folder(), j.knownFiles()...); err != nil {
			return err
		}
		if err := a.checkReplacement(j, o); err != nil {
			return err
		}
	}
	var objections []string
	for i, j := range jobs {
		r, err := a.compute(ctx, j, o.shaping())
		if err != nil {
			return err
		}
		if err := a.publish(ctx, j, r, renderer, o); err != nil {
			return err
		}
		objections = append(objections, object(r, o.Strict, gated)...)
		jobs[i] = nil // Its data can now be freed.
	}
	// Numbers alone get no index, but one that is there must stay true.
	if !o.NoReport || exists(o.Out, report.HTMLFile) {
		if err := a.writeIndex(o.Out, renderer); err != nil {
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
	files, err := j.files(ctx, r, renderer, o)
	if err != nil {
		return err
	}
	entry := report.HTMLFile
	if o.NoReport {
		entry = results.JSONFile
	}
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
