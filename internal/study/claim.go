package study

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/reproduce/internal/experiment"
	"example.com/reproduce/internal/metric"
	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/runner"
	"example.com/reproduce/internal/verdict"
	"example.com/reproduce/internal/words"
)

func order(m *metric.Metric) verdict.Order {
	if m.Name == "mse" { // a square
		return verdict.Order{Noise: 1e-24}
	}
	return verdict.Order{HigherIsBetter: m.Percent, Noise: 1e-12}
}

// compare sets the claimed method against a rival.
func (s *Study) compare(b block, p place, rival string, m *metric.Metric, budget int) results.Outcome {
	measure := s.planned(p, b.Item, m)
	own, other := s.series[request{p, b.Best.Method.Value, budget}], s.series[request{p, rival, budget}]
	c := verdict.Compare(own.BySeed(measure), other.BySeed(measure), order(m))
	return results.Outcome{
		Outcome: c.Outcome, Metric: m.Name, Wins: c.Wins, Ties: c.Ties, Losses: c.Losses, P: results.Number(c.P), Pairs: c.Pairs,
		Difference: results.Number(c.Difference), Low: results.Number(c.Low), High: results.Number(c.High),
		Own: stat(own, measure), Other: stat(other, measure),
	}
}

func (s *Study) tryBest(b block, r *experiment.Reading) trial {
	p, method, rivals := b.at(r, 0), b.Best.Method.Value, experiment.Names(b.Best.Over)
	var t trial
	by := map[string][]string{}
	for _, rival := range rivals {
		c := s.compare(b, p, rival, b.Shown[0], 0)
		by[c.Outcome] = append(by[c.Outcome], rival)
		t.distance += float64(c.Losses - c.Wins)
	}
	t.fits = len(by[verdict.Ahead]) == len(rivals)
	var clauses []string
	for _, outcome := range [][2]string{{verdict.Ahead, "ahead of "}, {verdict.NoDifference, "not detectably different from "}, {verdict.Behind, "behind "}} {
		if names := by[outcome[0]]; names != nil {
			clauses = append(clauses, outcome[1]+words.List(names))
		}
	}
	t.account = fmt.Sprintf("%s is %s in %s", method, strings.Join(clauses, ", and "), b.Shown[0].Label)
	diverging := s.divergence(p, append([]string{method}, rivals...))
	if !slices.Contains(s.of(p, method).Diverged(), false) {
		t.account = diverging
	} else if diverging != "" {
		t.account += " (" + diverging + ")"
	}
	return t
}

func (s *Study) bestView(b block, r *experiment.Reading, view *results.View) {
	p, m := b.at(r, 0), b.Shown[0]
	own := s.of(p, b.Best.Method.Value)
	for i, rival := range s.rivals(b) {
		equal, budget := s.equalGradients(b, p, rival)
		view.Comparisons = append(view.Comparisons, results.Comparison{
			Rival: rival, Baseline: i >= len(b.Best.Over), Outcome: s.compare(b, p, rival, m, 0),
			Equal: s.compare(b, p, rival, equal, budget), Budget: budget, Cost: results.Number(gradients(own) / gradients(s.of(p, rival))),
		})
	}
	measure := s.planned(p, b.Item, m)
	values, best := own.BySeed(measure), slices.Repeat([]bool{true}, own.Seeds)
	for _, rival := range b.Best.Over {
		for seed, other := range s.of(p, rival.Value).BySeed(measure) {
			best[seed] = best[seed] && order(m).Beats(values[seed], other)
		}
	}
	view.StrictlyBest = countTrue(best)
}

func gradients(series *runner.Series) float64 {
	total := 0
	for _, run := range series.Runs {
		total += run.Gradients
	}
	return float64(total)
}

// met counts the seeds on which a method is within a claim's bound.
func (s *Study) met(b block, p place, method string) (n int) {
	for _, v := range s.of(p, method).BySeed(s.planned(p, b.Item, b.Shown[0])) {
		if low, high := b.Bound.AtLeast, b.Bound.AtMost; !math.IsNaN(v) && (low == nil || v >= *low) && (high == nil || v <= *high) {
			n++
		}
	}
	return n
}

// tryBound holds a bound true where each method meets it on most seeds.
func (s *Study) tryBound(b block, r *experiment.Reading) trial {
	p, m := b.at(r, 0), b.Shown[0]
	t := trial{fits: true}
	var medians []float64
	var scored []string
	least, most, seeds := math.MaxInt, 0, s.setups[p].Seeds
	for _, method := range experiment.Names(b.Methods) {
		met, st := s.met(b, p, method), stat(s.of(p, method), s.planned(p, b.Item, m))
		// Between readings that meet the bound equally often, one with scores is nearer.
		t.fits, t.distance = t.fits && 2*met > seeds, t.distance-float64(met)-float64(st.Scored)/float64(seeds*len(b.Methods)+1)
		if st.Scored > 0 {
			medians, scored, least, most = append(medians, float64(st.Median)), append(scored, method), min(least, met), max(most, met)
		}
	}
	var clauses []string
	if text := s.divergence(p, experiment.Names(b.Methods)); text != "" {
		clauses = append(clauses, text)
	}
	if scored != nil {
		clauses = append(clauses, fmt.Sprintf("the median %s is %s for %s, and the bound is met on %s of %d seeds", s.label(b.Item, m),
			words.Range(words.Value(m, slices.Min(medians)), words.Value(m, slices.Max(medians))), words.List(scored),
			words.Range(words.Int(least), words.Int(most)), seeds))
	} else if clauses == nil {
		clauses = append(clauses, "the "+s.label(b.Item, m)+" is undefined on every seed")
	}
	t.account = strings.Join(clauses, "; ")
	return t
}
