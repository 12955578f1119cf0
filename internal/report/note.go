package report

import (
	"bytes"
	"strings"
	"unicode"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// notes reads the Markdown of an experiment's author, who is not trusted. It
// has no HTML and no headings, images become links, and goldmark drops
// addresses that would run a script.
var notes = goldmark.New(goldmark.WithParser(parser.NewParser(
	parser.WithBlockParsers(
		util.Prioritized(parser.NewListParser(), 300),
		util.Prioritized(parser.NewListItemParser(), 400),
		util.Prioritized(parser.NewFencedCodeBlockParser(), 700),
		util.Prioritized(parser.NewParagraphParser(), 1000),
		util.Prioritized(parser.NewCodeBlockParser(), 500),
	),
	parser.WithInlineParsers(
		util.Prioritized(starInWord{}, 50),
		util.Prioritized(parser.NewCodeSpanParser(), 100),
		util.Prioritized(parser.NewLinkParser(), 200),
		util.Prioritized(parser.NewAutoLinkParser(), 300),
		util.Prioritized(parser.NewEmphasisParser(), 500),
	),
	parser.WithASTTransformers(util.Prioritized(imagesToLinks{}, 100)),
)))

// note sets the author's remark apart from what was computed. It is HTML on one
// line in both kinds of page, so that nothing in it can reach past its box.
func (m *markup) note(markdown string) (string, error) {
	var body bytes.Buffer
	if err := notes.Convert([]byte(markdown), &body); err != nil || body.Len() == 0 {
		return "", err
	}
	const label = "<p><strong>Note from the experiment file, not computed</strong></p>"
	oneLine := strings.NewReplacer(">\n<", "><", "\n", "&#10;", "\r", "")
	content := oneLine.Replace(strings.TrimSpace(body.String()))
	return `<blockquote class="note">` + label + content + "</blockquote>", nil
}

// starInWord keeps a star between two letters or digits, as in a method's name.
type starInWord struct{}

func (starInWord) Trigger() []byte { return []byte{'*'} }

func (starInWord) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, segment := block.PeekLine()
	inWord := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	if len(line) < 2 || !inWord(block.PrecendingCharacter()) || !inWord(util.ToRune(line, 1)) {
		return nil
	}
	block.Advance(1)
	return ast.NewTextSegment(segment.WithStop(segment.Start + 1))
}

// imagesToLinks keeps a page from asking anything of the network.
type imagesToLinks struct{}

func (t imagesToLinks) Transform(document *ast.Document, _ text.Reader, _ parser.Context) {
	t.replace(document)
}

func (t imagesToLinks) replace(parent ast.Node) {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		t.replace(n)
		if image, isImage := n.(*ast.Image); isImage {
			link := ast.NewLink()
			link.Destination = image.Destination
			for image.HasChildren() {
				link.AppendChild(link, image.FirstChild())
			}
			parent.ReplaceChild(parent, image, link)
			n = link
		}
	}
}
