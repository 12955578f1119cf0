// Package app carries out the commands.
package app

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/reproduce/internal/input"
	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/source"
	"example.com/reproduce/internal/study"
	"example.com/reproduce/internal/summary"
	"example.com/reproduce/internal/words"
)

// Version is the program's version. A release build sets it.
var Version = "0.2.0"

// ErrNo marks an error that is the answer "no", and no failure.
var ErrNo = errors.New("the answer is no")

// no is an ErrNo with its own words.
type no string

func (n no) Error() string { return string(n) }
func (no) Unwrap() error   { return ErrNo }

// App holds what the commands share.
type App struct {
	// Stdout takes results, and Stderr progress and notices.
	Stdout, Stderr io.Writer
	// Progress returns what follows an experiment's runs.
	Progress func(id string) func(done, total int)
	// Data lists the data folders.
	Data     []string
	Download bool
	// Seeds, unless 0, replaces the number of seeds.
	Seeds, Jobs int
}

// job is an experiment, loaded and planned.
type job struct {
	*input.Input
	study *study.Study
	seeds int
}

func (a *App) load(ctx context.Context, name string, seeds int) (*job, error) {
	in, err := input.Load(ctx, name, source.Finder{Data: a.Data, Download: a.Download, Log: a.Stderr}, seeds)
	if err != nil {
		return nil, err
	}
	j := &job{Input: in, seeds: seeds}
	j.study, err = study.New(in)
	return j, err
}

// orBuiltins returns names, or all built-in experiments if there are none.
func orBuiltins(names []string) []string {
	if len(names) == 0 {
		return input.Builtins()
	}
	return names
}

// loadAll loads every experiment before any runs, so that a slip in the last
// costs no time and changes no report.
func (a *App) loadAll(ctx context.Context, names []string) ([]*job, error) {
	var jobs []*job
	for _, name := range orBuiltins(names) {
		j, err := a.load(ctx, name, a.Seeds)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(jobs, func(other *job) bool { return strings.EqualFold(other.folder(), j.folder()) }) {
			return nil, fmt.Errorf("%s: two experiments have the id %q, and would share a folder; rename one", name, j.ID)
		}
		for _, dataset := range j.Datasets.Keys() {
			if err := j.Data[dataset].Absent; err != nil {
				fmt.Fprintln(a.Stderr, words.Line(fmt.Sprintf("%s: using a synthetic stand-in for %s: %v", j.ID, dataset, err)))
			}
		}
		jobs = append(jobs, j)
	}
	return jobs, nil
}

// folder names the job's report. A stand-in never replaces a real one.
func (j *job) folder() string {
	if j.StandIn() {
		return j.ID + "-stand-in"
	}
	return j.ID
}

// copyName names the experiment's copy in its report.
func (j *job) copyName() string {
	if name := j.Files[0].Name; filepath.Ext(name) == ".yml" {
		return name
	}
	return j.ID + ".yaml"
}

// compute runs a job. flags are those that shape its pages.
func (a *App) compute(ctx context.Context, j *job, flags []string) (*results.Results, error) {
	r, err := j.study.Run(ctx, a.Jobs, a.Progress(words.Line(j.folder())))
	if err != nil {
		return nil, err
	}
	r.Provenance.Version, r.Provenance.SeedsFlag, r.Provenance.Command = Version, j.seeds, j.command(flags)
	r.Summary = summary.Of(r)
	return r, nil
}

var plainWord = regexp.MustCompile(`^[\pL\pN_.,/=+-]+$`)

// command remakes the job's report, from the report's folder.
func (j *job) command(flags []string) string {
	name := j.copyName()
	if j.Builtin {
		name = j.ID
	} else if strings.HasPrefix(name, "-") {
		name = "./" + name
	}
	args := append([]string{"reproduce", "run", name}, flags...)
	if j.seeds != 0 {
		args = append(args, "--seeds", strconv.Itoa(j.seeds))
	}
	for _, d := range j.Datasets {
		if d.Value.URLs != nil && !slices.Contains(args, "--download") {
			args = append(args, "--download")
		}
	}
	for i, arg := range args {
		args[i] = quote(arg)
	}
	return strings.Join(args, " ")
}

// quote makes text one word for a shell.
func quote(text string) string {
	if plainWord.MatchString(text) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
