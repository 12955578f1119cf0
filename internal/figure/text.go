package figure

import (
	"image/color"
	"slices"
	"strings"
	"unicode"

	"gonum.org/v1/plot/vg"
)

// Type sizes, chosen to stay legible at two thirds of the figure's width.
const (
	titleSize = 16
	textSize  = 15
	smallSize = 12
	leading   = 19
)

// Alignments: the share of a text's width that lies before its anchor.
const (
	centre = 0.5
	right  = 1
)

// A font is a way to set a line of text.
type font struct {
	size  px
	color color.NRGBA
	align px
	// upward text is turned to read from bottom to top.
	upward bool
}

// A label is one line of text, whose baseline starts at a point.
type label struct {
	font
	text string
	at   vg.Point
}

// turn takes an offset along and below the text to one on the page.
func (f font) turn(v vg.Point) vg.Point {
	if f.upward {
		return pt(v.Y, -v.X)
	}
	return v
}

// write sets one line, with the middle of its capitals level with the anchor.
func (p *page) write(text string, anchor vg.Point, f font) {
	if text != "" {
		start := pt(-f.align*textWidth(text, f.size), 0.36*f.size)
		p.labels = append(p.labels, label{f, text, anchor.Add(f.turn(start))})
	}
}

// paragraph sets lines with the middle one level with the anchor.
func (p *page) paragraph(lines []string, anchor vg.Point, f font) {
	for i, line := range lines {
		p.write(line, anchor.Add(f.turn(pt(0, leading*(px(i)-px(len(lines)-1)/2)))), f)
	}
}

// words splits text at spaces and at whatever cannot be printed.
func words(text string) []string {
	return strings.FieldsFunc(strings.ToValidUTF8(text, "\uFFFD"), func(r rune) bool {
		return unicode.IsSpace(r) || !unicode.IsGraphic(r)
	})
}

// fitting returns how many of the runes fit in a width.
func fitting(runes []rune, size, width px) int {
	for i, r := range runes {
		if width -= glyphOf(r).advance * size; width < -1e-6 {
			return i
		}
	}
	return len(runes)
}

// shorten returns text as one line within a width. It cuts from the middle, since names often differ at their ends.
func shorten(text string, size, width px) string {
	runes := []rune(strings.Join(words(text), " "))
	if fitting(runes, size, width) == len(runes) {
		return string(runes)
	}
	width -= textWidth("…", size)
	head := string(runes[:fitting(runes, size, 0.6*width)])
	backward := slices.Clone(runes)
	slices.Reverse(backward)
	return head + "…" + string(runes[len(runes)-fitting(backward, size, width-textWidth(head, size)):])
}

// wrap breaks text into at most limit lines within a width, and shortens the last.
func wrap(text string, size, width px, limit int) []string {
	var lines []string
	for rest := []rune(strings.Join(words(text), " ")); len(rest) > 0; {
		n := max(1, fitting(rest, size, width))
		if n == len(rest) || len(lines) == limit-1 {
			return append(lines, shorten(string(rest), size, width))
		}
		for i := n; i > 0; i-- {
			if rest[i] == ' ' || rest[i-1] == '-' && i > 1 {
				n = i
				break
			}
		}
		lines = append(lines, string(rest[:n]))
		if rest = rest[n:]; rest[0] == ' ' {
			rest = rest[1:]
		}
	}
	return lines
}

// widest returns the width of the longest line.
func widest(lines []string, size px) px {
	var w px
	for _, line := range lines {
		w = max(w, textWidth(line, size))
	}
	return w
}

// noted returns a name with its note, the name cut so that it cannot crowd the note out.
func noted(name, note string) string {
	name = shorten(name, textSize, 1.5*Width)
	if note == "" {
		return name
	}
	return name + " (" + note + ")"
}
