// Package compare lists what differs between two sets of results.
package compare

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/reproduce/internal/results"
)

// tolerance is the relative difference within which numbers agree. Digests and
// counts must be equal.
const tolerance = 1e-9

// absent stands for a value that one side lacks.
const absent = "absent"

// fits is the value of a reading that a verdict lists as fitting.
const fits = "fits"

// Change is one value that differs.
type Change struct{ Where, Old, New string }

// Difference is all that differs between two reports of one experiment.
type Difference struct {
	ID string
	// Only is "old" or "new" where just that side has the report.
	Only                            string
	Inputs, Verdicts, Runs, Numbers []Change
	// Iterates says that the digests differ, and Versions that the programs do.
	Iterates bool
	Versions *Change
	// Wording lists the text that differs, and TextCompared says that all of it was remade.
	Wording      []Change
	TextCompared bool
	// Index says that this is about the index of reports, which has text alone.
	Index bool
	// Caveats are sentences on what could not be checked.
	Caveats []string
}

// Found reports whether any number, verdict or text differs.
func (d *Difference) Found() bool { return d.inResults() || len(d.Wording) > 0 }

func (d *Difference) inResults() bool {
	return d.Only != "" || d.Iterates || len(d.Verdicts)+len(d.Runs)+len(d.Numbers) > 0
}

// Cause tells changed input from changed arithmetic, in a sentence.
func (d *Difference) Cause() string {
	switch {
	case d.Only != "":
		return "Only the " + d.Only + " side has this report."
	case d.Index && d.Found():
		return "Its text was edited, or its reports changed after it was written."
	case d.Index && d.TextCompared:
		return "Its text agrees with the reports."
	case d.Index:
		return "Its text was not checked."
	case d.Found() && !d.inResults() && d.Inputs != nil:
		return "The input changed, and the text with it, though no number or verdict did."
	case d.Found() && !d.inResults():
		return "The report's text was edited: it is not what its results give."
	case !d.Found() && d.Inputs != nil:
		return "Every number and verdict is the same, though an input file is not."
	case !d.Found():
		return "Every number and verdict is the same."
	case d.Inputs != nil:
		return "The input changed."
	case !d.Iterates:
		return "The input and every last iterate are the same, so the stored results were edited, or are worked out in another way."
	case d.Versions != nil:
		return fmt.Sprintf("The input is the same, so the arithmetic changed, between versions %s and %s.", d.Versions.Old, d.Versions.New)
	}
	return "The input is the same, so the arithmetic changed."
}

// Results compares two sets of results.
func Results(old, fresh *results.Results) (*Difference, error) {
	d := &Difference{ID: fresh.ID, Iterates: old.Digest != fresh.Digest}
	if old.Provenance.Version != fresh.Provenance.Version {
		d.Versions = &Change{"version", old.Provenance.Version, fresh.Provenance.Version}
	}
	d.Inputs = inputs(old).against(inputs(fresh))
	d.Verdicts = verdicts(old).against(verdicts(fresh))
	d.Runs = runs(old).against(runs(fresh))
	before, err := numbers(old)
	if err != nil {
		return nil, err
	}
	after, err := numbers(fresh)
	d.Numbers = before.against(after)
	if d.Versions != nil && d.Inputs == nil {
		// Versions record different things about the same runs, so only what both have can differ.
		d.Numbers = slices.DeleteFunc(d.Numbers, func(c Change) bool {
			return (c.Old == absent || c.New == absent) && c.Old != fits && c.New != fits
		})
	}
	return d, err
}

// values is an ordered list of labelled values.
type values struct {
	labels []string
	of     map[string]string
}

func (v *values) add(label, value string) {
	if v.of == nil {
		v.of = map[string]string{}
	}
	for _, taken := v.of[label]; taken; _, taken = v.of[label] {
		label += "′"
	}
	v.labels, v.of[label] = append(v.labels, label), value
}

func (v values) against(fresh values) (changes []Change) {
	for _, label := range fresh.labels {
		if old, found := v.of[label]; !found {
			changes = append(changes, Change{label, absent, fresh.of[label]})
		} else if !agree(old, fresh.of[label]) {
			changes = append(changes, Change{label, old, fresh.of[label]})
		}
	}
	for _, label := range v.labels {
		if _, found := fresh.of[label]; !found {
			changes = append(changes, Change{label, v.of[label], absent})
		}
	}
	return changes
}

func agree(a, b string) bool {
	if a == b {
		return true
	}
	x, errA := strconv.ParseFloat(a, 64)
	y, errB := strconv.ParseFloat(b, 64)
	return errA == nil && errB == nil && strings.Contains(a+b, ".") && math.Abs(x-y) <= tolerance*min(math.Abs(x), math.Abs(y))
}

func inputs(r *results.Results) (v values) {
	for _, file := range r.Provenance.Inputs {
		v.add(file.Name, file.SHA256)
	}
	for _, d := range r.Datasets {
		v.add("seeds of "+d.Name, strconv.Itoa(d.Seeds))
	}
	return v
}

func verdicts(r *results.Results) (v values) {
	for _, f := range r.Findings {
		where := f.Item + ", " + f.Dataset
		if f.Verdict != "" {
			v.add(where, f.Verdict+" ("+f.Reading+")")
		} else {
			v.add(where+", "+strings.TrimPrefix(f.Variant+", ", ", ")+f.Method+", "+f.Metric, f.Printed+" is "+f.Arithmetic)
		}
	}
	return v
}

func runs(r *results.Results) (v values) {
	header := r.Runs[0]
	for _, row := range r.Runs[1:] {
		run := fmt.Sprintf("reading %s, data set %s, method %s, seed %s, fold %s: ", row[0], row[1], row[2], row[3], row[4])
		for j := results.RunKeys; j < len(row); j++ {
			if row[j] != "" {
				v.add(run+header[j], row[j])
			}
		}
	}
	return v
}

// numbers lists every number and digest in results.json, as it is written there.
func numbers(r *results.Results) (v values, err error) {
	bare := *r
	bare.Provenance, bare.Paper.Year = results.Provenance{}, 0
	text, err := json.Marshal(bare)
	if err != nil {
		return v, err
	}
	var tree any
	if err := json.Unmarshal(text, &tree); err != nil {
		return v, err
	}
	v.walk("", tree)
	return v, nil
}

// judgements are the keys whose text is computed, and is no free wording.
var judgements = []string{"digest", "status", "outcome", "agreement", "verdict"}

func (v *values) walk(path string, node any) {
	switch node := node.(type) {
	case map[string]any:
		for _, key := range sortedKeys(node) {
			if text, is := node[key].(string); !is || strings.HasSuffix(text, "Inf") || strings.HasSuffix(path, "joint") || slices.Contains(judgements, key) && path != "summary" {
				v.walk(strings.TrimPrefix(path+"."+key, "."), node[key])
			}
		}
	case []any:
		for i, element := range node {
			if text, is := element.(string); !is || strings.HasSuffix(text, "Inf") {
				v.walk(path+"["+identity(element, i)+"]", element)
			} else if strings.HasSuffix(path, ".fitting") {
				v.add(path+"["+text+"]", fits)
			}
		}
	case float64:
		v.add(path, strconv.FormatFloat(node, 'g', -1, 64))
	case nil:
	default:
		v.add(path, fmt.Sprint(node))
	}
}

func sortedKeys(object map[string]any) []string { return slices.Sorted(maps.Keys(object)) }

// identity names an element of a list by what it is about, so that a new
// element does not shift the others.
func identity(element any, index int) string {
	object, _ := element.(map[string]any)
	var parts []string
	for _, key := range []string{"id", "item", "name", "dataset", "reading", "variant", "method", "rival", "metric", "sample", "change"} {
		if text, is := object[key].(string); is && (key != "reading" || object["verdict"] == nil) {
			parts = append(parts, text)
		}
	}
	if parts == nil {
		return strconv.Itoa(index)
	}
	return strings.Join(parts, ", ")
}
