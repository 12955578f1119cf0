package app

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/reproduce/internal/results"
)

const tinyExperiment = `format: 1
settings: {iterations: 2, lambda: 0}
datasets: {d: {matrix: [[1]], vector: [1]}}
methods: {A: {use: proximal-gradient}}
`

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestVerifyUsesTheRecordedFlags(t *testing.T) {
	t.Chdir(t.TempDir())
	const templates = "Ann's --figures pdf"
	must(t, os.Mkdir(templates, 0o777))
	must(t, os.WriteFile(filepath.Join(templates, "style.css"), []byte("p {}"), 0o666))
	must(t, os.WriteFile("x.yaml", []byte(tinyExperiment), 0o666))
	var out strings.Builder
	a := &App{
		Stdout: &out, Stderr: io.Discard, Jobs: 1, Seeds: 2,
		Progress: func(string) func(int, int) { return func(int, int) {} },
	}
	names := []string{"x.yaml"}
	must(t, a.Run(t.Context(), names, RunOptions{Out: "out", Templates: templates}))

	r, err := results.Read("out/x")
	must(t, err)
	wantFlags := results.Flags{SeedsFlag: 2, TemplatesFlag: templates}
	if diff := cmp.Diff(wantFlags, r.Provenance.Flags); diff != "" {
		t.Error(diff)
	}
	const want = `reproduce run x.yaml --templates 'Ann'\''s --figures pdf' --seeds 2`
	if r.Provenance.Command != want {
		t.Errorf("the command is %s", r.Provenance.Command)
	}

	a.Seeds = 0
	options := VerifyOptions{Against: "out", Templates: templates, Strict: true}
	if err := a.Verify(t.Context(), names, options); err != nil {
		t.Errorf("%v\n%s", err, &out)
	}
	options.Templates = ""
	if err := a.Verify(t.Context(), names, options); !errors.Is(err, ErrNo) {
		t.Errorf("--strict trusts the report's own templates: %v", err)
	}
}

func TestTemplatesStayInTheReport(t *testing.T) {
	for given, want := range map[string]string{
		"": "", "a/look/": "look", ".": ".", "..": "templates", "../.hidden": "templates",
	} {
		if got := templatesCopy(given); got != want {
			t.Errorf("%q goes to %q, want %q", given, got, want)
		}
	}
}

func TestGates(t *testing.T) {
	r := &results.Results{Head: results.Head{ID: "x"}, Findings: []results.Finding{
		{Item: "a", Dataset: "d", Verdict: results.Reproduced},
		{Item: "b", Dataset: "d", Verdict: results.NotRun, Reason: "Too few seeds."},
		{Item: "c", Dataset: "d", Printed: "81.08", Arithmetic: "impossible"},
	}}
	if got := gateFailures(r, false, nil); got != nil {
		t.Errorf("with no gate: %q", got)
	}
	failing, err := parseFailOn([]string{" impossible", "not-reproduced"})
	must(t, err)
	want := []string{
		"--strict: x, b on d is not-run. Too few seeds.",
		"--fail-on: x, c on d: 81.08 is impossible",
	}
	if diff := cmp.Diff(want, gateFailures(r, true, failing)); diff != "" {
		t.Error(diff)
	}
}
