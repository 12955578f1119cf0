package table

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"

	"github.com/klauspost/compress/zip"
	"github.com/xuri/excelize/v2"
)

// scanSheet returns a sheet's merged ranges, and refuses a formula with no saved
// result. excelize streams neither: to tell them, it would build every cell in memory.
func scanSheet(content []byte, sheet string) ([]cellRange, error) {
	part, err := sheetPart(content, sheet)
	if err != nil {
		return nil, unreadable(err)
	}
	// Most sheets have neither, and a search is far quicker than parsing.
	has := func(text string) bool { return bytes.Contains(part, []byte(text)) }
	if !has("mergeCell") && !has("<f") && !has(":f") {
		return nil, nil
	}
	var merges []cellRange
	decoder := xml.NewDecoder(bytes.NewReader(part))
	var cell sheetCell
	for {
		token, err := decoder.RawToken()
		if errors.Is(err, io.EOF) {
			return merges, nil
		}
		if err != nil {
			return nil, unreadable(err)
		}
		if start, ok := token.(xml.StartElement); ok && start.Name.Local == "mergeCell" {
			merge, err := parseRange(attribute(start, "ref"))
			if err != nil {
				return nil, unreadable(err)
			}
			merges = append(merges, merge)
		}
		if err := cell.follow(token); err != nil {
			return nil, err
		}
	}
}

// sheetCell is what has been seen so far of one cell's XML.
type sheetCell struct {
	name       string // such as B2
	isText     bool   // its formula gives text, which may well be empty
	hasFormula bool
	inResult   bool
	hasResult  bool
}

// follow takes the next token, and fails at the end of a formula with no result.
func (c *sheetCell) follow(token xml.Token) error {
	switch token := token.(type) {
	case xml.StartElement:
		switch token.Name.Local {
		case "c":
			*c = sheetCell{name: attribute(token, "r"), isText: attribute(token, "t") == "str"}
		case "f":
			c.hasFormula = true
		case "v", "is":
			c.inResult = true
			c.hasResult = c.isText
		}
	case xml.CharData:
		c.hasResult = c.hasResult || c.inResult && len(bytes.TrimSpace(token)) > 0
	case xml.EndElement:
		if token.Name.Local == "c" && c.hasFormula && !c.hasResult {
			return fmt.Errorf("the formula in cell %s has no saved result; "+
				"open the workbook in a spreadsheet program and save it again", quote(c.name))
		}
	}
	return nil
}

func attribute(element xml.StartElement, name string) string {
	for _, a := range element.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// parseRange reads a reference such as A2:B6.
func parseRange(ref string) (cellRange, error) {
	first, last, isRange := strings.Cut(ref, ":")
	if !isRange {
		last = first
	}
	x1, y1, err1 := excelize.CellNameToCoordinates(first)
	x2, y2, err2 := excelize.CellNameToCoordinates(last)
	return cellRange{
		name: ref,
		top:  min(y1, y2), bottom: max(y1, y2),
		left: min(x1, x2) - 1, right: max(x1, x2) - 1,
	}, errors.Join(err1, err2)
}

// sheetPart returns the XML of a sheet. The workbook gives each sheet an id, and
// its list of relationships gives each id a path.
func sheetPart(content []byte, sheet string) ([]byte, error) {
	archive, err := openZip(content)
	if err != nil {
		return nil, err
	}
	var index struct {
		Sheets []struct {
			Name string `xml:"name,attr"`
			ID   string `xml:"id,attr"`
		} `xml:"sheets>sheet"`
		Links []struct {
			ID     string `xml:"Id,attr"`
			Target string `xml:"Target,attr"`
		} `xml:"Relationship"`
	}
	for _, name := range []string{"xl/workbook.xml", "xl/_rels/workbook.xml.rels"} {
		part, err := readPart(archive, name)
		if err != nil {
			return nil, err
		}
		if err := xml.Unmarshal(part, &index); err != nil {
			return nil, err
		}
	}
	var id string
	for _, s := range index.Sheets {
		if s.Name == sheet {
			id = s.ID
		}
	}
	for _, link := range index.Links {
		if link.ID != id {
			continue
		}
		if name, isAbsolute := strings.CutPrefix(link.Target, "/"); isAbsolute {
			return readPart(archive, name)
		}
		return readPart(archive, path.Join("xl", link.Target))
	}
	return nil, fmt.Errorf("sheet %s has no part", quote(sheet))
}

func readPart(archive *zip.Reader, name string) ([]byte, error) {
	for _, f := range archive.File {
		if strings.EqualFold(strings.ReplaceAll(f.Name, `\`, "/"), name) {
			return inflate(f.Open, f.UncompressedSize64)
		}
	}
	return nil, fmt.Errorf("part %s is missing", quote(name))
}
