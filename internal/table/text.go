package table

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unsafe"

	"golang.org/x/text/cases"
	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// decode returns a file as text. Without a byte-order mark the text shares the
// file's memory, so strings that outlive the table are cloned.
func decode(content []byte) (text string, err error) {
	const firstByteOfMark = 0xEF // or above
	if len(content) > 0 && content[0] >= firstByteOfMark {
		if content, _, err = transform.Bytes(textunicode.BOMOverride(transform.Nop), content); err != nil {
			return "", err
		}
	}
	text = unsafe.String(unsafe.SliceData(content), len(content))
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
