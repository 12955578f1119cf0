package report

import (
	"bytes"
	"cmp"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"text/template"

	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/words"
)

// page is what the templates see: the results, and ways to show them.
type page struct {
	*results.Results
	markup
	// Source is the file name of the experiment's copy.
	Source   string
	Formats  []string
	pictures map[*results.Block][]*picture
}

// section is an item, or one of its blocks, with the page around it.
type section struct {
	Page  *page
	Item  *results.Item
	Block *results.Block
}

func (p *page) functions() template.FuncMap {
	return template.FuncMap{
		"forHTML": func() bool { return p.forHTML },
		"text":    words.Markdown, "code": code, "fenced": fenced, "anchor": anchor, "chip": p.chip, "note": p.note,
		"math": p.math, "algorithm": p.algorithm, "table": p.table, "latex": latex, "link": link, "escape": escapeHTML,
		"count": words.Count, "list": words.List, "capital": words.Capital, "join": strings.Join, "upper": strings.ToUpper,
		"verdicts": func() []string { return results.Verdicts },
		"title":    title, "certificate": certificate, "standing": standing, "add": func(a, b int) int { return a + b },
	}
}

var blankLines = regexp.MustCompile(`\n{3,}`)

// markdown runs a template, and tidies the blank lines that its actions leave.
func markdown(set *template.Template, name string, data any) ([]byte, error) {
	text, err := execute(set, name, data)
	return append(bytes.TrimSpace(blankLines.ReplaceAll(text, []byte("\n\n"))), '\n'), err
}

func title(h *results.Head) string { return cmp.Or(h.Paper.Title, h.ID) }

// Title is the paper's title, or else the experiment's id.
func (p *page) Title() string { return title(&p.Head) }

// link escapes a path for an address.
func link(path string) string {
	parts := strings.Split(path, "/")
	for i, part := range parts {
		parts[i] = strings.NewReplacer(":", "%3A", "&", "%26").Replace(url.PathEscape(part))
	}
	return strings.Join(parts, "/")
}

// DOI is the paper's DOI without any address around it.
func (p *page) DOI() string {
	if i := strings.Index(p.Paper.DOI, "10."); i >= 0 {
		return p.Paper.DOI[i:]
	}
	return p.Paper.DOI
}

// Sections returns our items, or the paper's.
func (p *page) Sections(ours bool) []section {
	var sections []section
	for i := range p.Items {
		if p.Items[i].Ours == ours {
			sections = append(sections, section{Page: p, Item: &p.Items[i]})
		}
	}
	return sections
}

// Blocks returns the item's section for each data set.
func (s section) Blocks() []section {
	var blocks []section
	for i := range s.Item.Blocks {
		blocks = append(blocks, section{s.Page, s.Item, &s.Item.Blocks[i]})
	}
	return blocks
}

// Heading is the item's source and its caption or claim.
func (s section) Heading() string {
	it := s.Item
	caption := cmp.Or(it.Claim, it.Caption)
	if caption == "" {
		var labels []string
		for _, c := range it.Columns {
			labels = append(labels, c.Label)
		}
		caption = map[string]string{"confusion": "confusion matrices", "roc": "ROC curves", "signal": "the recovered signals"}[it.Kind]
		caption = words.Capital(cmp.Or(caption, words.List(labels), it.Kind))
	}
	if it.Claim != "" {
		caption = "Claim: " + caption
	}
	if caption = strings.TrimSuffix(words.Line(caption), "."); it.Source != "" {
		return it.Source + ". " + caption
	}
	return caption
}

// Dataset describes the block's data set.
func (s section) Dataset() *results.Dataset { return s.Page.Dataset(s.Block.Dataset) }

// Named reports whether blocks need their data set's name.
func (s section) Named() bool { return len(s.Page.Datasets) > 1 }

// Views returns the views that stand open, or those that fold away. Open are the
// item's own, a cited one that fits, and a repair under which a claim fails.
func (s section) Views(open bool) []*results.View {
	var views []*results.View
	for i := range s.Block.Views {
		v := &s.Block.Views[i]
		if (i == 0 || v == s.Block.Cited() && v.Fits || s.Item.Kind == "best" && s.Block.Views[0].Fits && !v.Fits) == open {
			views = append(views, v)
		}
	}
	return views
}

// Pictures returns the block's figures.
func (s section) Pictures() []*picture { return s.Page.pictures[s.Block] }

// Folded reports whether the block's figures fold away, which keeps an item
// with many of them short.
func (s section) Folded() bool { return s.Block != &s.Item.Blocks[0] && len(s.Pictures()) > 2 }

// Downloads is the path of the item's tables, without an extension.
func (s section) Downloads() string { return tablePath(s.Item) }

func tablePath(it *results.Item) string { return "tables/" + it.Anchor }

// Impossible reports whether the block has an impossible row.
func (s section) Impossible() bool {
	return s.Block.Arithmetic != nil && slices.ContainsFunc(s.Block.Arithmetic.Checks, func(c results.Check) bool { return c.Status == "impossible" })
}
