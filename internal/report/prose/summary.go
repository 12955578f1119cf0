package prose

import (
	"fmt"
	"maps"
	"slices"

	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/words"
)

// rank orders the kinds of finding, most important first.
type rank int

const (
	rankStandIn rank = iota
	rankDiverges
	rankEndsEarly
	rankImpossible
	rankClaimFails
	rankLeadShrinks
	rankConstant
	rankNoBetterThanMajority
	rankTableMisses
	rankDifferentTestSets
	rankClaimNeedsChanges
	rankOrderChanges
	rankConditionViolated
	rankClaimHolds
	rankTableFits
	rankBaselineKeepsUp
	rankAssumptionMatters
	rankSizeDiffers
	rankStopsEarly
	rankIdleSafeguard
	rankExtraClaim
	rankExtraTable
)

// summary collects the findings that a page opens with. Its methods are in the files find_*.go.
type summary struct {
	*Writer
	found map[rank][]results.Highlight
	ids   words.Slugs
}

// Summarise fills in the sentences of results.json: the summary, and the reason of each verdict.
func Summarise(r *results.Results) {
	s := &summary{Writer: New(r), found: map[rank][]results.Highlight{}, ids: words.Slugs{}}
	s.standIn()
	s.divergence()
	s.endings()
	for i := range r.Items {
		switch it := &r.Items[i]; {
		case it.IsClaim():
			s.claim(it)
		case it.Shape == results.SizesShape:
			s.sizes(it)
		case it.Shape == results.ScoresShape:
			s.table(it)
		}
	}
	s.conditions()
	s.sensitivity()
	s.safeguards()

	r.Summary = results.Summary{
		Verdicts:   map[string]int{},
		Highlights: []results.Highlight{},
		Questions:  s.questions(),
	}
	for _, rank := range slices.Sorted(maps.Keys(s.found)) {
		r.Summary.Highlights = append(r.Summary.Highlights, s.found[rank]...)
	}
	s.recordVerdicts()
	r.Summary.Outcome = s.outcome()
}

// recordVerdicts counts the verdicts on the paper's items, and gives every verdict its reason.
func (w *Writer) recordVerdicts() {
	type blockName struct{ item, dataset string }
	reasons := map[blockName]string{}
	for _, it := range w.Items {
		for _, b := range it.Blocks {
			if b.Verdict == nil {
				continue
			}
			reasons[blockName{it.ID, b.Dataset}] = w.Reason(&it, &b)
			if !it.Ours {
				w.Summary.Verdicts[b.Verdict.Verdict]++
			}
		}
	}
	for i, finding := range w.Findings {
		if finding.Verdict != "" {
			w.Findings[i].Reason = reasons[blockName{finding.Item, finding.Dataset}]
		}
	}
}

// add notes a finding, unless its sentence is empty. The id stays the same from run to run, so
// that links to it last.
func (s *summary) add(r rank, id, evidence, sentence string) {
	if sentence == "" {
		return
	}
	s.found[r] = append(s.found[r], results.Highlight{
		ID:       "finding-" + s.ids.New(id),
		Text:     words.Line(sentence) + ".",
		Evidence: evidence,
	})
}

// addAbout notes a finding that an item shows. The suffix tells it from the item's other findings.
func (s *summary) addAbout(r rank, it *results.Item, suffix, sentence string) {
	s.add(r, it.ID+suffix, s.Anchor(it), sentence)
}

// holdsWhen says when a result holds, by its verdict.
var holdsWhen = map[string]string{
	results.Reproduced:      "as printed",
	results.UnderAssumption: "under other assumptions",
	results.AfterRepair:     "only after a repair",
	results.NotReproduced:   "in no reading tried",
}

// outcome sums up the counted verdicts in one sentence.
func (w *Writer) outcome() string {
	total := 0
	var parts []string
	for _, verdict := range results.Verdicts {
		n := w.Summary.Verdicts[verdict]
		total += n
		if n > 0 && verdict == results.NotRun {
			parts = append(parts, fmt.Sprintf("%d could not be judged", n))
		} else if n > 0 {
			verb := words.Plural(n, "holds", "hold")
			parts = append(parts, fmt.Sprintf("%d %s %s", n, verb, holdsWhen[verdict]))
		}
	}
	if total == 0 {
		return fmt.Sprintf(
			"%s ran on %s over %s; there is no printed value or claim of a paper's to judge.",
			words.Count(len(w.Methods), "method"), words.Count(len(w.Datasets), "data set"),
			words.Count(w.Provenance.Seeds, "seed"))
	}
	text := fmt.Sprintf("Of %s checked, %s", words.Count(total, "result"), words.List(parts))
	if n := countImpossible(w.Findings); n > 0 {
		text += fmt.Sprintf("; separately, %s %s arithmetically impossible",
			words.Count(n, "printed value"), words.Plural(n, "is", "are"))
	}
	return text + "."
}

func countImpossible(findings []results.Finding) int {
	return len(filter(findings, func(f results.Finding) bool {
		return f.Arithmetic == string(results.Impossible)
	}))
}

// realBlocks lists an item's blocks that have runs on the real data.
func (w *Writer) realBlocks(it *results.Item) []results.Block {
	return filter(it.Blocks, func(b results.Block) bool { return !w.Dataset(b.Dataset).StandIn })
}

// verdicts words an item's verdicts, best first, to follow a verb. It also returns the worst.
func (w *Writer) verdicts(it *results.Item) (clauses []string, worst string) {
	var datasets words.Groups
	for _, verdict := range results.Verdicts {
		for _, b := range it.Blocks {
			if b.Verdict != nil && b.Verdict.Verdict == verdict && verdict != results.NotRun {
				datasets.Add(b.Dataset, w.whenItFits(b.Verdict))
				worst = verdict
			}
		}
	}
	return w.byDataset(datasets), worst
}

func (w *Writer) whenItFits(v *results.Verdict) string {
	switch {
	case v.Verdict == results.Reproduced || v.Tried == 1:
		return holdsWhen[v.Verdict]
	case v.Verdict == results.NotReproduced:
		return fmt.Sprintf("in none of the %d readings", v.Tried)
	case v.Needed:
		return "only " + w.Phrase(v.Reading)
	}
	return "only under other readings, such as " + v.Reading + ","
}
