package summary

import (
	"fmt"
	"slices"

	"example.com/reproduce/internal/audit"
	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/words"
)

// questions asks about each repair and assumption that a verdict turns on, and
// about the values that nothing explains.
func (w *writer) questions() []string {
	questions := []string{}
	for _, repair := range w.Repairs {
		if items := w.hinging(repair.Name); items != "" {
			questions = append(questions, fmt.Sprintf("Did your runs use %s, in place of what the paper states? Our verdict on %s turns on it.", words.List(repair.Changes), items))
		}
	}
	for _, a := range w.Assumptions {
		if items := w.hinging(a.Name); items != "" {
			questions = append(questions, fmt.Sprintf("What did you use for %s? We tried %s, and our verdict on %s turns on it.",
				a.Name, words.List(append([]string{a.Assumed}, a.Also...)), items))
		}
	}
	for i := range w.Items {
		if it := &w.Items[i]; !it.Ours {
			for _, b := range it.Blocks {
				questions = append(questions, w.unexplained(it, b)...)
			}
		}
	}
	for i, q := range questions {
		questions[i] = words.Line(q)
	}
	return questions
}

func itemName(it *results.Item) string {
	if it.Kind == "best" || it.Kind == "bound" {
		return "the " + claimName(it)
	}
	return it.Name()
}

// hinging lists the paper's items with a verdict that turns on a change.
func (w *writer) hinging(name string) string {
	var items []string
	for i, it := range w.Items {
		if !it.Ours && slices.ContainsFunc(it.Blocks, func(b results.Block) bool { return b.Verdict != nil && slices.Contains(b.Verdict.Hinges, name) }) {
			items = append(items, itemName(&w.Items[i]))
		}
	}
	return words.List(items)
}

func (w *writer) unexplained(it *results.Item, b results.Block) []string {
	var questions []string
	where := itemName(it) + w.on(b.Dataset)
	if a := b.Arithmetic; a != nil && len(a.Splits) > 0 {
		questions = append(questions, fmt.Sprintf("How many rows were trained and tested on for %s? Its values are not possible at the stated split, and are at %d/%d.",
			where, a.Splits[0].Train, a.Splits[0].Test))
	} else if a != nil {
		var reasons words.Groups
		for _, c := range a.Checks {
			if c.Status == audit.Impossible {
				reasons.Add(c.Method, c.Reason)
			}
		}
		questions = reasons.Each(func(names []string, reason string) string {
			return fmt.Sprintf("Could you check %s for %s? We find that %s.", where, words.List(names), reason)
		})
		if a.Apart != "" {
			questions = append(questions, fmt.Sprintf("Was each method in %s tested on its own split?", where))
		}
	}
	if b.Verdict != nil && b.Verdict.Verdict == results.NotReproduced {
		questions = append(questions, fmt.Sprintf("Could you share the code, weights and split behind %s? No reading that we tried gives it.", where))
	}
	return questions
}
