package experiment

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/reproduce/internal/decode"
)

const base = `format: 1
datasets:
  d:
    file: builtin:iris
    target: species
methods:
  A:
    use: fista
  B:
    use: big-sam
`

func load(src string) (*Experiment, error) {
	return Load("x.yaml", []byte(src), Options{Read: func(name decode.Text) ([]byte, error) { return nil, name.Errorf("%w", errors.ErrUnsupported) }})
}

func TestSlipsNameTheirLineAndCause(t *testing.T) {
	scores := "items:\n  - table: scores\n    metrics: [test_accuracy]\n    printed:\n      d:\n"
	for tail, want := range map[string][2]string{
		"nodes: 3": {"11", `under "settings"`},
		"settings:\n  split: {train: 0.7, test: 0.3}":              {"12", "train alone"},
		"items:\n  - bound: {metric: test_recall, at_least: 0.99}": {"12", "at_least: 99"},
		"  C:\n    steps:\n      y = x[n]\n      x[n+1] = y":       {"13", "steps: |"},
		"setings: {}":                                           {"11", `did you mean "settings"`},
		"settings:\n  node: 3":                                  {"12", `did you mean "nodes"`},
		"settings:\n  nodes: 1e9":                               {"12", "at most 5000"},
		"settings:\n  scaling: z-score":                         {"12", `did you mean "zscore"`},
		"settings:\n  scaling:\n    also: [none]":               {"13", `"assume" is missing`},
		"settings:\n  scaling:\n    assume: none\n    also: x":  {"14", "unknown scaling"},
		"settings:\n  seeds:\n    assume: 5\n    also: [6]":     {"12", "same in every reading"},
		"settings:\n  weights: uniform(1)":                      {"12", "expected uniform(a, b)"},
		"settings: {weights: uniform(0, 1)}":                    {"11", "quote this formula"},
		"settings:\n  split: {train: 0.8, folds: 3}":            {"12", "one of train, folds and file"},
		"settings:\n  penalty: l1-ball":                         {"12", "needs the setting radius"},
		"settings:\n  stop: norm(y) < 1":                        {"12", "y"},
		"    with:\n      gama: 1":                              {"12", "gamma"},
		"    with:\n      gamma: 1/(n":                          {"12", ""},
		"  C:\n    use: fsta":                                   {"12", `did you mean "fista"`},
		"  C:\n    steps: |\n      y = x[n]\n      x[n+1] = z":  {"14", "z"},
		"repairs:\n  r:\n    why: w\n    methods: {Q: {c: 1}}":  {"14", `unknown method "Q"`},
		"repairs:\n  r:\n    why: w\n    methods: {A: {cc: 1}}": {"14", "cc"},
		"repairs:\n  r:\n    why: w":                            {"12", "changes nothing"},
		"items:\n  - figure: curve\n    metric: accuracy":       {"13", `"test_accuracy" or "train_accuracy"`},
		"items:\n  - figure: curve\n    metric: test_rmse":      {"12", "task: regression"},
		"items:\n  - figure: curve\n    show: mean-sd":          {"12", "takes no show"},
		"items:\n  - claim: words alone":                        {"12", "one of table, figure, best and bound"},
		"items:\n  - table: sweep\n    vary: {cc: [1]}":         {"13", "unknown setting or parameter"},
		scores + "        A: [90, 91]":                          {"16", "2 printed values for 1 metrics"},
		scores + "        A: [ninety]":                          {"16", "expected a printed number"},
		scores + "        A: [0.93]":                            {"16", "printed_as"},
		scores + "        Z: [90]":                              {"16", `unknown method "Z"`},
	} {
		_, err := load(base + tail)
		if err == nil || !strings.HasPrefix(err.Error(), "x.yaml:"+want[0]+":") || !strings.Contains(err.Error(), want[1]) {
			t.Errorf("%q: got %v, want line %s and %q", tail, err, want[0], want[1])
		}
	}
	if _, err := load("format: 2\nnew: key"); err == nil || !strings.Contains(err.Error(), "reads format 1") {
		t.Errorf("a later format gives %v", err)
	}
}

func TestARepairCanReplaceAllTheSteps(t *testing.T) {
	if _, err := load(base + "  C:\n    use: fista-backtracking\nrepairs:\n  r:\n    why: w\n    methods:\n      C:\n        steps: x[n+1] = T(1 / L, x[n])"); err != nil {
		t.Error(err)
	}
}

func TestPrintedNumbersKeepTheirDigits(t *testing.T) {
	for _, c := range []struct {
		text, digits string
		shift        int
		unit         float64
	}{
		{"97.50", "97.50", 0, 0.01}, {"100", "100", 0, 1}, {"93,9 %", "93.9", 0, 0.1}, {"81.2 ± 1.04", "81.2", 0, 0.1},
		{"0.9390", "93.90", 2, 0.01}, {".9", "90", 2, 10}, {"1.20e-3", "0.00120", 0, 1e-5}, {"−2.5", "-2.5", 0, 0.1},
	} {
		if got, err := parsePrinted(decode.Text{Value: c.text}, c.shift); err != nil || got.Digits != c.digits || got.Unit != c.unit {
			t.Errorf("%q: got %+v, %v", c.text, got, err)
		}
	}
	if _, err := parsePrinted(decode.Text{Value: "1,234"}, 0); err == nil {
		t.Error("1,234 is read in one of its two ways")
	}
}

func TestReadingsAndPrecedence(t *testing.T) {
	e, err := load(`format: 1
settings:
  nodes: {assume: 10, also: [20]}
  lambda: 3
datasets:
  plain: {file: builtin:iris, target: species}
  own: {file: builtin:iris, target: species, settings: {nodes: 7, lambda: 4}}
methods:
  A: {use: fista}
repairs:
  r: {why: w, settings: {lambda: 5}}
`)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, r := range e.Readings {
		for _, dataset := range e.Datasets.Keys() {
			s, err := e.Setup(dataset, r.Edits()...)
			if err != nil {
				t.Fatal(err)
			}
			got = append(got, r.Name+" "+s.Given["nodes"].Value+" "+s.Given["lambda"].Value)
		}
	}
	want := []string{"as-printed 10 3", "as-printed 7 4", "nodes=20 20 3", "nodes=20 7 4", "r 10 5", "r 7 5", "nodes=20+r 20 5", "nodes=20+r 7 5"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

// shipped returns the experiment files of the repository.
func shipped(t testing.TB) map[string][]byte {
	files := map[string][]byte{}
	for _, dir := range []string{"experiments", "examples", "bench"} {
		names, err := filepath.Glob(filepath.Join("../..", dir, "*.yaml"))
		if err != nil || len(names) == 0 {
			t.Fatalf("no experiment in %s: %v", dir, err)
		}
		for _, name := range names {
			if files[name], err = os.ReadFile(name); err != nil {
				t.Fatal(err)
			}
		}
	}
	return files
}

func FuzzLoad(f *testing.F) {
	f.Add(base)
	for _, src := range shipped(f) {
		f.Add(string(src))
	}
	f.Fuzz(func(t *testing.T, src string) {
		if _, err := load(src); err != nil && !strings.Contains(err.Error(), ".yaml") {
			t.Errorf("the error names no file: %v", err)
		}
	})
}
