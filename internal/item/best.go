package item

import (
	"cmp"
	"slices"

	"example.com/reproduce/internal/decode"
	"example.com/reproduce/internal/experiment"
	"example.com/reproduce/internal/lab"
	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/verdict"
)

type claimKeys struct {
	Claim string `key:"claim" doc:"The claim, in words."`
	averageKey
}

// Best names the method that a claim puts ahead of its rivals.
type Best struct {
	Method decode.Text   `key:"method" required:"true" doc:"The method that is said to be best."`
	Over   []decode.Text `key:"over" doc:"Its rivals. By default, all others that are not marked ours."`
	Metric decode.Text   `key:"metric" required:"true" doc:"The metric. Higher is better for the scores of a classifier, and lower for the rest."`
}

// bestClaim holds where one method is ahead of every rival.
type bestClaim struct {
	claimKeys
	Best Best `key:"best" doc:"Tests that one method is ahead of others."`
	// rivals bear on the verdict. The baselines, which are ours, are only shown.
	rivals, baselines []string
}

func (c *bestClaim) prepare(it *Item) error {
	it.facts.Shape = results.ComparisonShape
	it.facts.Claim = c.Claim
	it.facts.Method = c.Best.Method.Value
	named := append([]decode.Text{c.Best.Method}, c.Best.Over...)
	if err := experiment.CheckNames("method", it.paper.Methods.Keys(), named...); err != nil {
		return err
	}
	if err := it.choose(wish{metrics: []decode.Text{c.Best.Metric}, average: c.Average}); err != nil {
		return err
	}
	c.rivals = experiment.Names(c.Best.Over)
	for _, method := range it.facts.Methods {
		switch {
		case slices.Contains(experiment.Names(named), method):
		case it.paper.Method(method).Ours:
			c.baselines = append(c.baselines, method)
		case len(c.Best.Over) == 0:
			c.rivals = append(c.rivals, method)
		}
	}
	if len(c.rivals) == 0 {
		return c.Best.Method.Errorf("%s has no rival; list some under over", c.Best.Method.Value)
	}
	return nil
}

func (c *bestClaim) plan(b *block) (collector, error) {
	return b.judge(test{
		try:  func(r *experiment.Reading) (func() trial, error) { return c.try(b, r) },
		show: func(r *experiment.Reading) (func() results.View, error) { return c.show(b, r) },
	})
}

// field is the claimed method's scores, and those of some others.
type field struct {
	own    lab.Scores
	others []lab.Scores
}

func (b *block) planField(reading *experiment.Reading, others []string) (field, error) {
	place, err := b.at(reading, 0)
	if err != nil {
		return field{}, err
	}
	all, err := place.EachScores(append(slices.Clip(others), b.facts.Method), b.queries[0])
	if err != nil {
		return field{}, err
	}
	return field{own: all[len(others)], others: all[:len(others)]}, nil
}

func (c *bestClaim) try(b *block, reading *experiment.Reading) (func() trial, error) {
	f, err := b.planField(reading, c.rivals)
	return func() trial {
		t := trial{fits: true}
		for _, rival := range f.others {
			outcome := contest(f.own, rival)
			t.fits = t.fits && outcome.Standing == results.Ahead
			t.distance += float64(outcome.Losses - outcome.Wins)
		}
		return t
	}, err
}

func (c *bestClaim) show(b *block, reading *experiment.Reading) (func() results.View, error) {
	g, err := b.planGrid(reading, false)
	if err != nil {
		return nil, err
	}
	f, err := b.planField(reading, slices.Concat(c.rivals, c.baselines))
	if err != nil {
		return nil, err
	}
	atEqualCost := make([]equalCost, len(f.others))
	for i, other := range f.others {
		if atEqualCost[i], err = planEqualCost(f.own.Series, other.Series, b.queries[0]); err != nil {
			return nil, err
		}
	}
	return func() results.View {
		view := g.heading()
		for i, other := range f.others {
			equal := atEqualCost[i]
			view.Comparisons = append(view.Comparisons, results.Comparison{
				Rival: other.Series.Name, Baseline: i >= len(c.rivals), Contest: contest(f.own, other),
				Equal: contest(equal.own, equal.other), Budget: equal.budget,
				Cost: results.Number(totalGradients(f.own.Series) / totalGradients(other.Series)),
			})
		}
		view.StrictlyBest = strictlyBest(f.own, f.others[:len(c.rivals)])
		return view
	}, nil
}

func orderOf(scores lab.Scores) verdict.Order {
	return verdict.Order{HigherIsBetter: scores.Column.HigherIsBetter, Noise: scores.Noise}
}

func contest(own, other lab.Scores) results.Contest {
	outcome := verdict.Compare(own.BySeed(), other.BySeed(), orderOf(own))
	outcome.Metric = own.Column.Metric
	outcome.Own = own.Stat()
	outcome.Other = other.Stat()
	return outcome
}

// strictlyBest counts the seeds on which a method beats every rival.
func strictlyBest(own lab.Scores, rivals []lab.Scores) int {
	values := own.BySeed()
	beaten := map[int]bool{}
	for _, rival := range rivals {
		for seed, other := range rival.BySeed() {
			if !orderOf(own).Beats(values[seed], other) {
				beaten[seed] = true
			}
		}
	}
	return len(values) - len(beaten)
}

func totalGradients(series *lab.Series) float64 {
	total := 0
	for _, run := range series.Runs {
		total += run.Gradients
	}
	return float64(total)
}

// equalCost is two methods' scores at an equal count of gradients.
type equalCost struct {
	own, other lab.Scores
	budget     int
}

// planEqualCost counts a duration in gradients. It takes any other metric when both methods have
// had the gradients that the cheaper one takes in a full run.
func planEqualCost(own, other *lab.Series, query lab.Query) (equalCost, error) {
	var equal equalCost
	if query.Metric.Unit.IsDuration() {
		query.Metric = query.Metric.InGradients
	} else {
		ownCost, _ := own.Formulas.Cost()
		otherCost, _ := other.Formulas.Cost()
		iterations, budget := own.At.Setup.Limits()
		fullRun := iterations * max(min(ownCost, otherCost), 1)
		equal.budget = min(fullRun, cmp.Or(budget, fullRun))
	}
	limit := func(full *lab.Series) (lab.Scores, error) {
		series, err := full.At.Series(full.Name, equal.budget)
		if err != nil {
			return lab.Scores{}, err
		}
		return series.Scores(query)
	}
	var err error
	if equal.own, err = limit(own); err != nil {
		return equal, err
	}
	equal.other, err = limit(other)
	return equal, err
}
