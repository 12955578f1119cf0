package report

import "regexp"

// href is the address of an anchor. It is written as if the anchor were on the same page, and
// crossLink mends it if it is on the other one.
func href(anchor string) string { return "#" + link(anchor) }

// localLink matches a link to an anchor, in HTML or in Markdown.
var localLink = regexp.MustCompile(`(<a href="|[^\\]\]\(<?)#([^\s"<>()]+)`)

// crossLink sends each link of a page whose anchor lies on the other page to that page's file.
// So neither a template nor an author's note needs to know which page holds what.
func crossLink(own, other []byte, otherFile string) []byte {
	here := anchorsOf(own)
	there := anchorsOf(other)
	return localLink.ReplaceAllFunc(own, func(match []byte) []byte {
		parts := localLink.FindSubmatch(match)
		opening, id := string(parts[1]), string(parts[2])
		if here[id] || !there[id] {
			return match
		}
		return []byte(opening + otherFile + "#" + id)
	})
}

var idAttribute = regexp.MustCompile(`<\w+ (?:[^<>]* )?id="([^"]+)"`)

// anchorsOf returns the anchors of a page, as they are written in links.
func anchorsOf(page []byte) map[string]bool {
	anchors := map[string]bool{}
	for _, match := range idAttribute.FindAllSubmatch(page, -1) {
		anchors[link(string(match[1]))] = true
	}
	return anchors
}
