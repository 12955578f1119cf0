package summary

import (
	"fmt"
	"math"
	"slices"

	"example.com/reproduce/internal/metric"
	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/words"
)

func (w *writer) standIn() {
	for _, d := range w.Datasets {
		if d.StandIn {
			w.add(standIn, "stand-in", "data", fmt.Sprintf("The real table for %s was not at hand, so every rerun on it uses a synthetic stand-in and says nothing about the paper", d.Title))
		}
	}
}

// diverging lists a reading's series on the paper's data in which a run diverged.
func (w *writer) diverging(r *results.Reading) []results.Series {
	theirs := slices.ContainsFunc(w.Datasets, func(d results.Dataset) bool { return !d.Ours })
	return slices.DeleteFunc(slices.Clone(r.Series), func(s results.Series) bool {
		return s.Diverged == 0 || w.Dataset(s.Dataset).StandIn || theirs && w.Dataset(s.Dataset).Ours
	})
}

func (w *writer) divergence() {
	all := w.diverging(&w.Readings[0])
	if len(all) == 0 {
		return
	}
	var sets words.Groups
	var overflows []int
	for _, d := range w.Datasets {
		var methods words.Groups
		for _, s := range all {
			switch {
			case s.Dataset != d.Name:
			case s.Diverged == s.Runs:
				methods.Add(s.Method, "on every seed")
			default:
				methods.Add(s.Method, fmt.Sprintf("in %d of %d runs", s.Diverged, s.Runs))
			}
			if s.Overflow > 0 {
				overflows = append(overflows, s.Overflow)
			}
		}
		sets.Add(d.Name, words.List(methods.Each(func(names []string, said string) string {
			return words.List(names) + words.Plural(len(names), " diverges ", " diverge ") + said
		})))
	}
	text := lead("As printed, ", w.byDataset(sets))
	if overflows != nil {
		text += ", overflowing near iteration " + words.Range(words.Int(slices.Min(overflows)), words.Int(slices.Max(overflows)))
	}
	for _, repair := range w.Repairs {
		if r := w.Reading(repair.Name); len(w.diverging(r)) == 0 {
			text += "; " + r.Phrase + changes(repair) + " no run diverges"
			break
		}
	}
	w.add(diverges, "divergence", w.showing(all[0]), text)
}

// showing returns the anchor of the item that best shows a series diverge.
func (w *writer) showing(s results.Series) string {
	anchor := "methods"
	for _, it := range slices.Backward(w.Items) {
		for _, b := range it.Blocks {
			if b.Dataset != s.Dataset || it.Reading != w.Readings[0].Name || it.Settings != nil || !slices.Contains(it.Methods, s.Method) {
				continue
			}
			if len(b.Panels) > 0 && b.Panels[0].Log {
				return it.Anchor
			} else if b.Views != nil {
				anchor = it.Anchor
			}
		}
	}
	return anchor
}

func (w *writer) conditions() {
	var methods words.Groups
	for _, m := range w.Methods {
		c := m.Versions[0].Violation()
		if c == nil || m.Ours {
			continue
		}
		said := fmt.Sprintf("%s (%s)", c.Text, c.Evidence)
		if i := slices.IndexFunc(m.Versions, func(v results.Version) bool { return v.Theorems != nil && v.Violation() == nil }); i > 0 {
			said += ", which the repair " + m.Versions[i].Reading + " mends"
		}
		methods.Add(m.Name, said)
	}
	w.add(conditionViolated, "conditions", "methods", lead("On numerical evidence, ", methods.Each(func(names []string, said string) string {
		return fmt.Sprintf("the parameters of %s violate the convergence condition %s", words.List(names), said)
	})))
}

func (w *writer) safeguards() {
	if w.StandIn {
		return
	}
	var methods words.Groups
	for _, m := range w.Methods {
		if len(m.Idle) > 0 && !m.Ours {
			methods.Add(m.Name, fmt.Sprintf("the branch %s of %s", m.Idle[0].Text, m.Idle[0].Parameter))
		}
	}
	w.add(idleSafeguard, "safeguards", "methods", lead("A safeguard never acts in any run: ", methods.Each(func(names []string, said string) string {
		return said + " in " + words.List(names)
	})))
}

// sensitivity reports the assumption that moves a result most.
func (w *writer) sensitivity() {
	var most struct {
		*results.Sensitivity
		shift results.Shift
		size  float64
	}
	for i, s := range w.Sensitivity {
		for _, shift := range s.Shifts {
			size := math.Abs(float64(shift.Move))
			if !metric.Named(s.Metric).Percent { // to compare data sets of different scales
				size /= math.Abs(float64(s.Shifts[0].Stats[shift.Moved].Mean))
			}
			if shift.Assumption != "" && size > most.size && !w.Dataset(s.Dataset).StandIn {
				most.Sensitivity, most.shift, most.size = &w.Sensitivity[i], shift, size
			}
		}
	}
	if most.size == 0 {
		return
	}
	m, base, i := metric.Named(most.Metric), most.Shifts[0], most.shift.Moved
	if words.Value(m, float64(base.Stats[i].Mean)) == words.Value(m, float64(most.shift.Stats[i].Mean)) {
		return
	}
	text := fmt.Sprintf("%s takes the mean %s of %s from %s to %s%s", most.shift.Change, m.Label, most.Methods[i],
		words.Value(m, float64(base.Stats[i].Mean)), words.Value(m, float64(most.shift.Stats[i].Mean)), w.on(most.Dataset))
	opening := "Of the assumptions, " + most.shift.Assumption + " matters most: "
	if between := float64(base.Between); !math.IsNaN(between) {
		if math.Abs(float64(most.shift.Move)) > between {
			opening = "The assumed " + most.shift.Assumption + " matters more than the method: "
		}
		text += fmt.Sprintf(", where the methods are %s apart", words.Amount(m, between))
	}
	w.add(assumptionMatters, "assumptions", "sensitivity", opening+text)
}
