package study

import (
	"slices"

	"example.com/reproduce/internal/decode"
	"example.com/reproduce/internal/metric"
)

// whyIdle says why a setting has no effect on the runs at a place, or is empty if it has one.
func (s *Study) whyIdle(p place, key string) string {
	own := s.setups[p]
	table := s.in.Data[p.dataset].Table()
	ball := own.Penalty == "l1-ball" || own.Penalty == "l2-ball"
	measured := func(inGradients string) bool {
		return slices.ContainsFunc(s.columns, func(c column) bool { return c.InGradients == inGradients })
	}
	for _, rule := range []struct {
		keys    []string
		applies bool
		why     string
	}{
		{[]string{"task", "nodes", "activation", "weights", "scaling", "missing", "split", "targets", "class_weights"}, table, "without a table to learn from"},
		{[]string{"targets", "class_weights"}, s.in.Offers(p.dataset) == metric.Classes, "under task: regression"},
		{[]string{"nodes", "weights"}, own.Activation != "none", "under activation: none"},
		{[]string{"lambda"}, !ball, "under penalty: " + own.Penalty},
		{[]string{"lambda2"}, own.Penalty == "elastic-net", "without penalty: elastic-net"},
		{[]string{"radius"}, ball, "without penalty: l1-ball or l2-ball"},
		{[]string{"gap_tolerance"}, measured("gradients_to_gap"), "unless an item shows iterations_to_gap or gradients_to_gap"},
		{[]string{"stable_tolerance"}, measured("stable_gradients"), "unless an item shows stable_iteration or stable_gradients"},
	} {
		if !rule.applies && slices.Contains(rule.keys, key) {
			return rule.why
		}
	}
	return ""
}

// refuseIdleSettings refuses a value that no run uses, since the page would list it as if it had
// been tried.
func (s *Study) refuseIdleSettings() error {
	used := map[*decode.Node]bool{}
	reasons := map[*decode.Node]string{}
	for _, r := range s.requests {
		for key, value := range s.setups[r.place].Given {
			why := s.whyIdle(r.place, key)
			used[value] = used[value] || why == ""
			reasons[value] = why
		}
	}
	for _, setting := range s.in.WrittenSettings() {
		if used[setting.Value] || setting.Key.Value == "seeds" {
			continue
		}
		if why := reasons[setting.Value]; why != "" {
			return setting.Value.Errorf("%s has no effect %s; remove it", setting.Key.Value, why)
		}
		return setting.Value.Errorf("this %s has no effect, since every run takes another; remove it", setting.Key.Value)
	}
	return nil
}
