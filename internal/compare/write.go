package compare

import (
	"fmt"
	"strings"

	"example.com/reproduce/internal/words"
)

// Shown is how many changes of each kind are listed unless all are asked for.
const Shown = 40

type group struct {
	title   string
	changes []Change
	more    int
}

func (d *Difference) groups(all bool) []group {
	var groups []group
	for _, g := range []group{
		{title: "Inputs", changes: d.Inputs}, {title: "Verdicts", changes: d.Verdicts},
		{title: "Runs", changes: d.Runs}, {title: "Other numbers", changes: d.Numbers},
		{title: "Text", changes: d.Wording},
	} {
		if len(g.changes) == 0 {
			continue
		}
		if g.title += ": " + words.Count(len(g.changes), "difference"); !all && len(g.changes) > Shown {
			g.changes, g.more = g.changes[:Shown], len(g.changes)-Shown
		}
		groups = append(groups, g)
	}
	return groups
}

// Text words the difference for a terminal.
func (d *Difference) Text(all bool) string {
	var out strings.Builder
	fmt.Fprintf(&out, "%s: %s\n", words.Line(d.ID), d.Cause())
	if d.TextCompared && !d.Index && !d.Found() {
		out.WriteString("So is the text of every file.\n")
	}
	for _, caveat := range d.Caveats {
		fmt.Fprintln(&out, words.Line(caveat))
	}
	if len(d.Runs) > 0 {
		first := d.Runs[0]
		fmt.Fprintf(&out, "The first run that differs is %s\n", words.Line(fmt.Sprintf("%s was %s and is now %s", first.Where, first.Old, first.New)))
	}
	for _, g := range d.groups(all) {
		fmt.Fprintf(&out, "%s\n", g.title)
		for _, c := range g.changes {
			fmt.Fprintf(&out, "  %s\n", words.Line(fmt.Sprintf("%s: %s → %s", c.Where, c.Old, c.New)))
		}
		if g.more > 0 {
			fmt.Fprintf(&out, "  and %s more, which --all lists\n", words.Int(g.more))
		}
	}
	return out.String()
}

// Markdown words the difference for a page.
func (d *Difference) Markdown(all bool) string {
	var out strings.Builder
	fmt.Fprintf(&out, "## %s\n\n%s\n\n", words.Markdown(d.ID), words.Markdown(d.Cause()))
	for _, g := range d.groups(all) {
		fmt.Fprintf(&out, "### %s\n\n| Where | Old | New |\n|---|---|---|\n", g.title)
		for _, c := range g.changes {
			fmt.Fprintf(&out, "| %s | %s | %s |\n", words.Markdown(c.Where), words.Markdown(c.Old), words.Markdown(c.New))
		}
		if out.WriteString("\n"); g.more > 0 {
			fmt.Fprintf(&out, "And %s more, which `--all` lists.\n\n", words.Int(g.more))
		}
	}
	return out.String()
}
