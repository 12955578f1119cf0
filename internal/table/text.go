package table

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
	"unsafe"

	"golang.org/x/text/cases"
	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// decode returns a file as text. UTF-8 is not copied, so strings that outlive
// the table are cloned.
func decode(content []byte) (text string, err error) {
	const notUTF8 = 0xFE // or above, as UTF-16's byte-order mark is
	if len(content) > 0 && content[0] >= notUTF8 {
		ascii := make([]byte, 0, len(content)/2+utf8.UTFMax)
		if content, _, err = transform.Append(textunicode.BOMOverride(transform.Nop), ascii, content); err != nil {
			return "", err
		}
	}
	text = strings.TrimPrefix(unsafe.String(unsafe.SliceData(content), len(content)), "\ufeff")
	first, _, _ := strings.Cut(text[:min(len(text), 512)], "\n")
	if strings.ContainsAny(first, "\x00\x01\x02\x03\x04\x11\x1a") {
		return "", errors.New("this is not UTF-8 text, ARFF or xlsx; save the table as CSV (UTF-8)")
	}
	if max(strings.Count(text, "\n"), strings.Count(text, "\r")) > maxLines {
		return "", tooMany("lines", maxLines)
	}
	return text, nil
}

func isPadding(r rune) bool { return unicode.IsSpace(r) || r == 0 || r == '\u200b' || r == '\ufeff' }

// tidy trims a name or a label, and makes one space of any run of padding inside it.
func tidy(s string) string {
	return strings.Clone(norm.NFC.String(strings.Join(strings.FieldsFunc(s, isPadding), " ")))
}

// Fold returns what is left of a name without its case and padding.
func Fold(s string) string { return cases.Fold().String(tidy(s)) }

// List quotes the first few of some names for a message.
func List(names []string) string {
	const most = 40
	var parts []string
	for _, name := range names[:min(len(names), most)] {
		parts = append(parts, quote(name))
	}
	if len(names) > most {
		parts = append(parts, fmt.Sprintf("and %d more", len(names)-most))
	}
	return strings.Join(parts, ", ")
}

// quote makes the start of a user's text safe to show in a message.
func quote(s string) string { return fmt.Sprintf("%.80q", s) }

func hasAnyPrefix(s string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(p string) bool { return strings.HasPrefix(s, p) })
}

// isOneOf compares a cell with some words, in any case.
func isOneOf(cell string, words ...string) bool {
	return slices.ContainsFunc(words, func(w string) bool { return len(w) == len(cell) && strings.EqualFold(w, cell) })
}

func isMissing(cell string) bool {
	return isOneOf(cell, "", "?", ".", "NA", "N/A", "#N/A", "<NA>", "NaN", "null")
}
