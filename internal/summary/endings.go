package summary

import (
	"fmt"

	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/words"
)

// endings reports the runs that did not use up their iterations. A fault is
// reported under any reading. A stop is expected, so only as-printed's are.
func (w *writer) endings() {
	var faults, stops []string
	for _, m := range w.Methods {
		for _, e := range m.Endings {
			switch {
			case e.Fault != "":
				faults = append(faults, w.ending(m.Name, e)+", because "+e.Fault)
			case !e.Varied:
				stops = append(stops, w.ending(m.Name, e))
			}
		}
	}
	const faulty = "A formula could not be evaluated, so runs ended early and keep their last iterate: "
	w.add(endsEarly, "ended-early", "methods", lead(faulty, firstFew(faults)))
	w.add(stopsEarly, "stopped", "methods", lead("A stop ended ", firstFew(stops)))
}

// ending words how many runs ended, and when.
func (w *writer) ending(method string, e results.Ending) string {
	text := fmt.Sprintf("%s of %s of %s%s",
		words.Int(e.Runs), words.Count(e.Of, "run"), method, w.on(e.Dataset))
	if e.Varied {
		text += " under other readings or settings"
	}
	when := words.Range(words.Int(e.Least), words.Int(e.Most))
	return text + " after " + when + words.Plural(e.Most, " iteration", " iterations")
}

// firstFew keeps a finding short. The page lists every case under its method.
func firstFew(cases []string) []string {
	const shown = 4
	if len(cases) <= shown {
		return cases
	}
	return append(cases[:shown:shown], fmt.Sprintf("and %d more, under Methods", len(cases)-shown))
}
