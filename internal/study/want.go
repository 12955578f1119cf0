package study

import (
	"cmp"
	"slices"

	"example.com/reproduce/internal/experiment"
	"example.com/reproduce/internal/metric"
	"example.com/reproduce/internal/runner"
)

// want plans a series and measures the metrics at the end of its runs.
func (s *Study) want(r request, it *experiment.Item, metrics ...*metric.Metric) (*runner.Series, error) {
	series, err := s.request(r)
	if err != nil {
		return nil, err
	}
	for _, m := range metrics {
		measure, err := s.measure(r.place, it, m)
		if err == nil {
			err = series.Want(measure)
		}
		if err != nil {
			return nil, err
		}
	}
	return series, nil
}

// wantReading runs the paper's methods under a reading.
func (s *Study) wantReading(r *experiment.Reading) error {
	for _, d := range s.in.Datasets {
		p := place{dataset: d.Key.Value, reading: r}
		if r.Principal() {
			if err := s.list(p); err != nil {
				return err
			}
		} else if !d.Value.Ours {
			for _, method := range s.theirs() {
				if _, err := s.want(request{place: p, method: method}, nil, s.main(p.dataset)); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// main is the metric by which readings are compared on a data set.
func (s *Study) main(dataset string) *metric.Metric {
	usual := s.in.Usual(dataset)
	return metric.Named(usual[len(usual)-1])
}

// list gives a place its rows in runs.csv: every method, with every column.
func (s *Study) list(p place) error {
	s.listed[p] = true
	for _, c := range s.columns {
		it, used := c.items[p.dataset]
		if !used {
			continue
		}
		for _, method := range s.in.Methods.Keys() {
			if _, err := s.want(request{place: p, method: method}, it, c.Metric); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *Study) wantBlock(b block) error {
	for _, r := range s.in.Readings {
		var err error
		switch {
		case r == s.in.Shown(b.Item) || s.judged(b) && r.Principal():
			err = s.wantView(b, r)
		case s.judged(b):
			err = s.wantVerdict(b, r)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// judged reports whether a block gets a verdict.
func (s *Study) judged(b block) bool {
	return b.Best != nil || b.Bound != nil || len(s.printedCells(b)) > 0
}

// wantVerdict plans the least that tells whether a reading fits a block.
func (s *Study) wantVerdict(b block, r *experiment.Reading) error {
	var methods []string
	switch {
	case b.Best != nil:
		methods = append(experiment.Names(b.Best.Over), b.Best.Method.Value)
	case b.Bound != nil:
		methods = experiment.Names(b.Methods)
	}
	for _, method := range methods {
		if _, err := s.want(request{place: b.at(r, 0), method: method}, b.Item, b.Shown...); err != nil {
			return err
		}
	}
	for _, c := range s.printedCells(b) {
		if _, err := s.want(request{place: b.at(r, c.variant), method: c.method}, b.Item, c.metric); err != nil {
			return err
		}
	}
	return nil
}

// wantView plans all that a block shows under a reading.
func (s *Study) wantView(b block, r *experiment.Reading) error {
	if err := s.wantVerdict(b, r); err != nil {
		return err
	}
	for variant := range b.Variants {
		p := b.at(r, variant)
		for _, method := range experiment.Names(b.Methods) {
			series, err := s.want(request{place: p, method: method}, b.Item, b.Shown...)
			if err != nil {
				return err
			}
			for _, m := range b.Shown {
				if err := s.wantExtras(b, series, s.planned(p, b.Item, m)); err != nil {
					return err
				}
			}
		}
	}
	if b.Best != nil {
		return s.wantEqualGradients(b, b.at(r, 0))
	}
	return nil
}

// wantExtras plans what a figure draws, and the always-majority score.
func (s *Study) wantExtras(b block, series *runner.Series, m runner.Measure) error {
	switch b.Figure {
	case "curve":
		if err := series.WantCurve(m); err != nil {
			return err
		}
	case "confusion", "roc", "signal":
		if err := series.WantPicture(runner.Picture{Kind: b.Figure, Measure: m}); err != nil {
			return b.At.Errorf("%w", err)
		}
	}
	if m.Majority = true; m.Counted() {
		return series.Want(m)
	}
	return nil
}

// rivals lists those that a best claim names, and then the baselines.
func (s *Study) rivals(b block) []string {
	rivals := experiment.Names(b.Best.Over)
	for _, method := range experiment.Names(b.Methods) {
		if s.in.Method(method).Ours && method != b.Best.Method.Value && !slices.Contains(rivals, method) {
			rivals = append(rivals, method)
		}
	}
	return rivals
}

// equalGradients returns how a comparison is repeated at equal cost. A duration
// is counted in gradients; anything else is measured when both methods have had
// the gradients that the cheaper one takes in a full run.
func (s *Study) equalGradients(b block, p place, rival string) (m *metric.Metric, budget int) {
	if m = b.Shown[0]; m.Duration {
		return metric.Named(m.InGradients), 0
	}
	own, _ := s.of(p, b.Best.Method.Value).Method.Cost()
	other, _ := s.of(p, rival).Method.Cost()
	budget = s.setups[p].Iterations * max(min(own, other), 1)
	return m, min(budget, cmp.Or(s.setups[p].Budget, budget))
}

func (s *Study) wantEqualGradients(b block, p place) error {
	for _, rival := range s.rivals(b) {
		m, budget := s.equalGradients(b, p, rival)
		for _, method := range []string{b.Best.Method.Value, rival} {
			if _, err := s.want(request{p, method, budget}, b.Item, m); err != nil {
				return err
			}
		}
	}
	return nil
}
