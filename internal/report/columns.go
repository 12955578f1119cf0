package report

import (
	"fmt"
	"strings"
	"unicode"
)

// Lengths in a LaTeX table are in ems of its type.
const (
	lineWidth = 37.0 // the text of an article at 10 points, which is its narrowest
	columnGap = 0.8  // twice the \tabcolsep of the template
)

// Spec is the table's LaTeX column specification. Each column holds its longest word, and what
// is left of the line goes to the columns whose lines would otherwise break.
func (t table) Spec() string {
	if t.spec != "" {
		return "@{}" + t.spec + "@{}"
	}
	spare := lineWidth - columnGap*float64(len(t.Head)-1)
	wanted := 0.0
	for column := range t.Head {
		word, line := t.longest(column)
		spare -= word
		wanted += line - word
	}
	share := 1.0
	if wanted > 0 {
		share = min(max(spare/wanted, 0), 1)
	}
	var spec strings.Builder
	for column := range t.Head {
		word, line := t.longest(column)
		fmt.Fprintf(&spec, "p{%.2fem}", word+float64(share*(line-word)))
	}
	return "@{}" + spec.String() + "@{}"
}

// longest returns the widths of the longest word and the longest line in a column.
func (t table) longest(column int) (word, line float64) {
	texts := []string{t.Head[column]}
	for _, row := range t.Rows {
		if column < len(row) {
			texts = append(texts, strings.Split(row[column].Text, "; ")...)
		}
	}
	for _, text := range texts {
		line = max(line, width(text))
		for part := range strings.FieldsSeq(text) {
			word = max(word, width(part))
		}
	}
	return word, line
}

// width estimates the width of text in Computer Modern, with room for digits to be bold.
func width(text string) float64 {
	hundredths := 30
	for _, r := range text {
		switch {
		case strings.ContainsRune(" .,:;[]()-ijlft", r):
			hundredths += 36
		case unicode.IsUpper(r) || strings.ContainsRune("mw%+", r) || r > unicode.MaxASCII:
			hundredths += 84
		default:
			hundredths += 58
		}
	}
	return float64(hundredths) / 100
}
