package prose

import (
	"fmt"
	"slices"

	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/words"
)

// questions asks about each repair and assumption that a verdict turns on, and about the values
// that nothing explains.
func (w *Writer) questions() []string {
	papers := filter(w.Items, func(it results.Item) bool { return !it.Ours })
	questions := []string{}
	for _, repair := range w.Repairs {
		if items := hingingOn(repair.Name, papers); items != "" {
			questions = append(questions, fmt.Sprintf(
				"Did your runs use %s, in place of what the paper states? Our verdict on %s turns on it.",
				words.List(w.Changes(repair)), items))
		}
	}
	for _, a := range w.Assumptions {
		if items := hingingOn(a.Name, papers); items != "" {
			questions = append(questions, fmt.Sprintf(
				"What did you use for %s? We tried %s, and our verdict on %s turns on it.",
				a.Name, words.List(append([]string{a.Assumed}, a.Also...)), items))
		}
	}
	for _, it := range papers {
		for _, b := range it.Blocks {
			questions = append(questions, blockQuestions(itemName(&it)+w.on(b.Dataset), b)...)
		}
	}
	for i, question := range questions {
		questions[i] = words.Line(question)
	}
	return questions
}

// hingingOn lists the items with a verdict that turns on an assumption or a repair.
func hingingOn(change string, items []results.Item) string {
	hinges := func(b results.Block) bool {
		return b.Verdict != nil && slices.Contains(b.Verdict.Hinges, change)
	}
	var names []string
	for _, it := range items {
		if slices.ContainsFunc(it.Blocks, hinges) {
			names = append(names, itemName(&it))
		}
	}
	return words.List(names)
}

// blockQuestions asks about what is unexplained in the named block.
func blockQuestions(name string, b results.Block) []string {
	var questions []string
	if b.Arithmetic != nil {
		questions = arithmeticQuestions(name, b.Arithmetic)
	}
	if b.Verdict != nil && b.Verdict.Verdict == results.NotReproduced {
		questions = append(questions, "Could you share the code, weights and split behind "+name+
			"? No reading that we tried gives it.")
	}
	return questions
}

func arithmeticQuestions(name string, a *results.Arithmetic) []string {
	if len(a.Splits) > 0 {
		return []string{fmt.Sprintf("How many rows were trained and tested on for %s? "+
			"Its values are not possible%s, and are at %s.",
			name, atSplit(a), splitSizes(a.Splits[0]))}
	}
	if a.MeanOf > 0 {
		return []string{"Are the values of " + name + " means? We find that " + asMeans(a) + "."}
	}
	var reasons words.Groups
	groupImpossible(&reasons, a.Checks, "")
	questions := reasons.Each(func(methods []string, reason string) string {
		return fmt.Sprintf("Could you check %s for %s? We find that %s.",
			name, words.List(methods), reason)
	})
	if a.Shared != nil {
		questions = append(questions, "Was each method in "+name+" tested on its own split?")
	}
	return questions
}
