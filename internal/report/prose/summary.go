package prose

import (
	"fmt"
	"maps"
	"slices"
	"strings"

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
		}
		if verdict := it.Verdict(); verdict != "" && !it.Ours {
			w.Summary.Verdicts[verdict]++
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
	if it.Ours && sentence != "" {
		sentence = "Our extra, not in the paper. " + sentence
	}
	s.add(r, it.ID+suffix, s.Anchor(it), sentence)
}

// tally says how many tables and claims have a verdict. Each has that of its worst data set.
func (w *Writer) tally(verdict string, n int) string {
	holds := words.Plural(n, "holds", "hold")
	return fmt.Sprint(n, " ", map[string]string{
		results.Reproduced:      holds + " " + w.unchanged(),
		results.UnderAssumption: words.Plural(n, "needs", "need") + " other assumptions",
		results.AfterRepair:     words.Plural(n, "needs", "need") + " a repair",
		results.Inconclusive:    words.Plural(n, "is", "are") + " inconclusive",
		results.NotReproduced:   holds + " in full in no reading tried",
		results.NotRun:          "could not be judged",
	}[verdict])
}

// judged counts the paper's tables and claims that have a verdict, in words.
func (w *Writer) judged() string {
	items := filter(w.Items, func(it results.Item) bool { return !it.Ours && it.Verdict() != "" })
	claims := len(filter(items, func(it results.Item) bool { return it.IsClaim() }))
	var counts []string
	if tables := len(items) - claims; tables > 0 {
		counts = append(counts, words.Count(tables, "table"))
	}
	if claims > 0 {
		counts = append(counts, words.Count(claims, "claim"))
	}
	return words.List(counts)
}

// outcome sums up the counted verdicts in one sentence.
func (w *Writer) outcome() string {
	total := 0
	var parts []string
	for _, verdict := range results.Verdicts {
		n := w.Summary.Verdicts[verdict]
		total += n
		if n > 0 {
			parts = append(parts, w.tally(verdict, n))
		}
	}
	if total == 0 {
		return fmt.Sprintf(
			"%s ran on %s over %s; there is no printed value or claim of a paper's to judge.",
			words.Count(len(w.Methods), "method"), words.Count(len(w.Datasets), "data set"),
			words.Count(w.Provenance.Seeds, "seed"))
	}
	text := fmt.Sprintf("Of %s checked, %s", w.judged(), words.List(parts))
	if n := countImpossible(w.Findings); n > 0 {
		text += fmt.Sprintf("; separately, %s %s arithmetically impossible",
			words.Count(n, "printed value"), words.Plural(n, "is", "are"))
	}
	return strings.TrimSpace(text + ". " + Unchecked(w.Results))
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

// verdicts words an item's verdicts as predicates, best first, and also returns the worst. The verb
// says what the item does when it holds.
func (w *Writer) verdicts(it *results.Item, verb string) (clauses []string, worst string) {
	var datasets words.Groups
	for _, verdict := range results.Verdicts {
		for _, b := range it.Blocks {
			if b.Verdict != nil && b.Verdict.Verdict == verdict && verdict != results.NotRun {
				datasets.Add(b.Dataset, w.predicate(b.Verdict, verb))
				worst = verdict
			}
		}
	}
	return w.byDataset(datasets), worst
}

func (w *Writer) predicate(v *results.Verdict, verb string) string {
	switch {
	case v.Verdict == results.Inconclusive:
		return "is inconclusive"
	case v.Verdict == results.NotReproduced && v.Tried > 1:
		return fmt.Sprintf("%s in none of the %d readings", verb, v.Tried)
	case v.Verdict == results.NotReproduced:
		return verb + " in no reading tried"
	}
	var text string
	switch {
	case v.Reading == results.AsPrinted:
		text = verb + " " + w.unchanged()
	case v.Needed:
		text = verb + " only " + w.Phrase(v.Reading)
	default:
		text = verb + " only under other readings, such as " + v.Reading + ","
	}
	if v.Misprints > 0 {
		text = strings.TrimSuffix(text, ",") + ", leaving out " + misprints(v) + ","
	}
	if v.Decoys.Weak() {
		text = strings.TrimSuffix(text, ",") + " (a weak fit)"
	}
	return text
}
