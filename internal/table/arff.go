package table

import (
	"errors"
	"strings"
)

func isARFF(text string) bool {
	for _, line := range (dialect{separator: spaces, arff: true}).records(text, record{}) {
		keyword, _ := cutWord(line)
		return isOneOf(keyword, "@relation", "@attribute")
	}
	return false
}

// cutWord splits off a declaration's first word, which may be in quotes.
func cutWord(line string) (word, rest string) {
	line = strings.TrimSpace(line)
	if word, end := (dialect{separator: spaces, arff: true}).quoted(line, 0); end > 0 {
		return word, line[end:]
	}
	if end := strings.IndexAny(line, " \t{"); end > 0 {
		return line[:end], line[end:]
	}
	return line, ""
}

// readARFF reads Weka's format, in which a header declares each column's kind.
func (t *Table) readARFF() error {
	t.Format, t.Header = "ARFF", true
	t.dialect = dialect{separator: ',', arff: true}
	for r, line := range t.dialect.records(t.text, record{line: 1}) {
		switch keyword, rest := cutWord(line); strings.ToLower(keyword) {
		case "@relation":
		case "@attribute":
			if err := t.declare(r, rest); err != nil {
				return err
			}
		case "@data":
			if len(t.Columns) == 0 {
				return errorAt(r, "no @attribute comes before @data")
			}
			return t.readInstances(record{r.start + int32(len(line)), r.line})
		default:
			return errorAt(r, "expected @attribute or @data, but found %s", quote(keyword))
		}
	}
	return errors.New("the ARFF file has no @data line")
}

func (t *Table) declare(r record, declaration string) error {
	if len(t.Columns) == MaxColumns {
		return tooMany("columns", MaxColumns)
	}
	name, rest := cutWord(declaration)
	column := newColumn(len(t.Columns), name)
	switch kind, _ := cutWord(rest); {
	case isOneOf(kind, "numeric", "real", "integer"):
		column.declared = Numeric
	case strings.HasPrefix(kind, "{"), isOneOf(kind, "string", "date"):
		column.declared = Text
	default:
		return errorAt(r, "attribute %s has type %s; expected numeric, string, date or {a list}", quote(name), quote(kind))
	}
	t.Columns = append(t.Columns, column)
	return nil
}

func (t *Table) readInstances(from record) error {
	if err := t.index(from, len(t.Columns)); err != nil {
		return err
	}
	for i, r := range t.records {
		if t.text[r.start] == '{' {
			return errorAt(r, "sparse ARFF rows are not supported; save the table as dense ARFF or as CSV")
		}
		if i == 0 && len(t.Columns) > 1 && len(t.dialect.cells(t.text, r)) == 1 {
			t.dialect.separator = spaces
		}
	}
	return t.store(len(t.Columns))
}
