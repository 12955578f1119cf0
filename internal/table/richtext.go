package table

import (
	"regexp"
	"strconv"
	"strings"
)

// richText joins the runs of a workbook's text, without the guides to its pronunciation.
type richText struct {
	joined         []byte
	inRun, inGuide bool
}

// follow takes the start or the end of an element.
func (r *richText) follow(name []byte, opens bool) {
	switch string(name) {
	case "t":
		r.inRun = opens
	case "rPh":
		r.inGuide = opens
	}
}

func (r *richText) textSink() *[]byte {
	if r.inRun && !r.inGuide {
		return &r.joined
	}
	return nil
}

// escapedCharacter matches a workbook's way to write what XML cannot hold, such as _x000D_.
var escapedCharacter = regexp.MustCompile(`_x[[:xdigit:]]{4}_`)

// take returns the text so far, and starts another.
func (r *richText) take() string {
	text := string(r.joined)
	r.joined = r.joined[:0]
	if !strings.Contains(text, "_x") {
		return text
	}
	return escapedCharacter.ReplaceAllStringFunc(text, func(escape string) string {
		code, _ := strconv.ParseUint(strings.Trim(escape, "_x"), 16, 16)
		return string(rune(code))
	})
}

// sharedStrings visits the part that lists a workbook's texts.
type sharedStrings struct {
	richText
	all []string
}

func (s *sharedStrings) open(name, _ []byte) error {
	s.follow(name, true)
	return nil
}

func (s *sharedStrings) close(name []byte) error {
	s.follow(name, false)
	if string(name) == "si" {
		s.all = append(s.all, s.take())
	}
	if len(s.all) > MaxCells {
		return tooMany("texts", MaxCells)
	}
	return nil
}
