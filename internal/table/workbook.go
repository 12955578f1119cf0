package table

// An xlsx workbook is a zip of XML parts (ECMA-376). This file finds its sheets and their texts.

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"

	"github.com/klauspost/compress/zip"
)

const sharedStringsPart = "xl/sharedStrings.xml"

type workbook struct {
	parts   map[string]*zip.File // by name, in lower case
	sheets  []sheet
	strings []string // which cells refer to by their index
}

type sheet struct {
	name, part string
	hidden     bool
}

func isWorkbookPart(f *zip.File) bool { return strings.HasPrefix(f.Name, "xl/workbook.") }

// checkParts applies the size limits.
func checkParts(archive *zip.Reader) error {
	var total uint64
	for _, f := range archive.File {
		size := min(f.UncompressedSize64, MaxBytes+1)
		total += size
		if total > MaxBytes {
			return ErrTooLarge
		}
		mayBeLarge := hasAnyPrefix(f.Name, "xl/worksheets/sheet", sharedStringsPart, "xl/media/")
		if size > maxPart && !mayBeLarge {
			return fmt.Errorf("part %s of the workbook is larger than %d MiB, "+
				"which is the limit; save the sheet as CSV", quote(f.Name), maxPart>>20)
		}
	}
	return nil
}

func openWorkbook(content []byte) (*workbook, error) {
	archive, err := openZip(content)
	if err != nil {
		return nil, err
	}
	book := &workbook{parts: map[string]*zip.File{}}
	for _, f := range archive.File {
		book.parts[memberKey(f.Name)] = f
	}
	if err := book.listSheets(); err != nil {
		return nil, err
	}
	var shared sharedStrings
	if book.parts[memberKey(sharedStringsPart)] != nil {
		err = book.walk(sharedStringsPart, &shared)
	}
	book.strings = shared.all
	return book, err
}

// listSheets reads the workbook's index, which gives each sheet an id, and its list of
// relationships, which gives each id a path.
func (book *workbook) listSheets() error {
	var index struct {
		Sheets []struct {
			Name  string `xml:"name,attr"`
			ID    string `xml:"id,attr"`
			State string `xml:"state,attr"`
		} `xml:"sheets>sheet"`
		Links []struct {
			ID     string `xml:"Id,attr"`
			Target string `xml:"Target,attr"`
		} `xml:"Relationship"`
	}
	for _, name := range []string{"xl/workbook.xml", "xl/_rels/workbook.xml.rels"} {
		part, err := book.open(name)
		if err != nil {
			return err
		}
		if err := errors.Join(xml.NewDecoder(part).Decode(&index), part.Close()); err != nil {
			return err
		}
	}
	paths := map[string]string{}
	for _, link := range index.Links {
		name, isAbsolute := strings.CutPrefix(link.Target, "/")
		if !isAbsolute {
			name = path.Join("xl", name)
		}
		paths[link.ID] = name
	}
	if len(index.Sheets) > len(book.parts) {
		return errors.New("it lists more sheets than it holds")
	}
	for _, s := range index.Sheets {
		hidden := s.State != "" && s.State != "visible"
		book.sheets = append(book.sheets, sheet{s.Name, paths[s.ID], hidden})
	}
	return nil
}

// open returns a part, which the zip reader holds to the size that checkParts saw.
func (book *workbook) open(name string) (io.ReadCloser, error) {
	f := book.parts[memberKey(name)]
	if f == nil {
		return nil, fmt.Errorf("part %s is missing", quote(name))
	}
	return f.Open()
}

func (book *workbook) walk(name string, visitor xmlVisitor) error {
	part, err := book.open(name)
	if err != nil {
		return err
	}
	defer part.Close()
	return walkXML(part, visitor)
}
