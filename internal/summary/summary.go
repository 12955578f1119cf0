// Package summary puts results into plain words: an outcome, ranked findings,
// and questions for the authors. Each sentence is computed from the results,
// states what was found, and imputes no motive.
package summary

import (
	"fmt"
	"slices"
	"strings"

	"example.com/reproduce/internal/audit"
	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/words"
)

// rank orders the kinds of finding, most important first.
type rank int

const (
	standIn rank = iota
	diverges
	endsEarly
	impossible
	claimFails
	leadShrinks
	constant
	noBetterThanMajority
	tableMisses
	differentTestSets
	claimNeedsChanges
	orderChanges
	conditionViolated
	claimHolds
	tableFits
	baselineKeepsUp
	assumptionMatters
	sizeDiffers
	stopsEarly
	idleSafeguard
	extraClaim
	extraTable
)

type writer struct {
	*results.Results
	found []finding
	ids   words.Slugs
}

type finding struct {
	rank
	results.Highlight
}

// Of sums up results.
func Of(r *results.Results) results.Summary {
	w := &writer{Results: r, ids: words.Slugs{}}
	w.standIn()
	w.divergence()
	w.endings()
	for i := range r.Items {
		switch it := &r.Items[i]; it.Kind {
		case "best", "bound":
			w.claim(it)
		case "data", "splits":
			w.sizes(it)
		case "scores", "sweep":
			w.table(it)
		}
	}
	w.conditions()
	w.sensitivity()
	w.safeguards()
	slices.SortStableFunc(w.found, func(a, b finding) int { return int(a.rank - b.rank) })

	s := results.Summary{Verdicts: map[string]int{}, Highlights: []results.Highlight{}, Questions: w.questions()}
	for _, f := range w.found {
		s.Highlights = append(s.Highlights, f.Highlight)
	}
	for _, it := range r.Items {
		for _, b := range it.Blocks {
			if b.Verdict != nil && !it.Ours {
				s.Verdicts[b.Verdict.Verdict]++
			}
		}
	}
	s.Outcome = w.outcome(s.Verdicts)
	return s
}

// add notes a finding, unless its sentence is empty. The id stays the same from
// run to run, so that links to it last.
func (w *writer) add(r rank, id, evidence, sentence string) {
	if sentence != "" {
		w.found = append(w.found, finding{r, results.Highlight{ID: "finding-" + w.ids.New(id), Evidence: evidence, Text: words.Line(sentence) + "."}})
	}
}

func (w *writer) outcome(counts map[string]int) string {
	total, bad := 0, 0
	var parts []string
	for i, v := range results.Verdicts {
		if n := counts[v]; n > 0 {
			verb := words.Plural(n, "holds", "hold")
			phrase := []string{verb + " as printed", verb + " under other assumptions", verb + " only after a repair", verb + " in no reading tried", "could not be judged"}[i]
			total, parts = total+n, append(parts, fmt.Sprintf("%d %s", n, phrase))
		}
	}
	for _, f := range w.Findings {
		if f.Arithmetic == string(audit.Impossible) {
			bad++
		}
	}
	if total == 0 {
		return fmt.Sprintf("%s ran on %s over %s; there is no printed value or claim of a paper's to judge.",
			words.Count(len(w.Methods), "method"), words.Count(len(w.Datasets), "data set"), words.Count(w.Provenance.Seeds, "seed"))
	}
	text := fmt.Sprintf("Of %s checked, %s", words.Count(total, "result"), words.List(parts))
	if bad > 0 {
		text += fmt.Sprintf("; separately, %s %s arithmetically impossible", words.Count(bad, "printed value"), words.Plural(bad, "is", "are"))
	}
	return text + "."
}

// on names the data sets that a clause is about, if the paper has several.
func (w *writer) on(datasets ...string) string {
	own := slices.DeleteFunc(slices.Clone(w.Datasets), func(d results.Dataset) bool { return d.Ours && !slices.Contains(datasets, d.Name) })
	if len(own) < 2 {
		return ""
	}
	var titles []string
	for _, name := range datasets {
		titles = append(titles, w.Dataset(name).Title)
	}
	return " on " + words.List(titles)
}

// byDataset words groups of data sets as "what is said, on which".
func (w *writer) byDataset(c words.Groups) []string {
	return c.Each(func(datasets []string, said string) string { return strings.TrimSuffix(said+w.on(datasets...), ",") })
}

// changes words what a repair does, in brackets.
func changes(repair results.Repair) string { return " (" + strings.Join(repair.Changes, "; ") + ")" }

// real lists an item's blocks that have runs on the real data.
func (w *writer) real(it *results.Item) []*results.Block {
	var blocks []*results.Block
	for i, b := range it.Blocks {
		if !w.Dataset(b.Dataset).StandIn {
			blocks = append(blocks, &it.Blocks[i])
		}
	}
	return blocks
}

// lead puts a prefix before parts joined by semicolons, or is empty without any.
func lead(prefix string, parts []string) string {
	if len(parts) == 0 {
		return ""
	}
	return prefix + strings.Join(parts, "; ")
}
