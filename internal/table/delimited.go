package table

import (
	"errors"
	"slices"
	"strings"
)

// separators are tried in this order, and the earlier wins a tie.
var separators = []struct {
	c    byte
	name string
}{{'\t', "tab"}, {';', "semicolon"}, {'|', "bar"}, {',', "comma"}, {spaces, "space"}}

var errEmpty = errors.New("the file is empty")

func (t *Table) readDelimited(o Options) error {
	from, stated := separatorLine(t.text)
	t.dialect, t.Format = dialect{separator: ','}, "text with one column"
	width, best := 1, 0.0
	for _, s := range separators {
		if stated != 0 && s.c != stated {
			continue
		}
		d := dialect{separator: s.c}
		if w, score := d.fit(t.text, from, t.notation); score > best {
			t.dialect, t.Format, width, best = d, s.name+"-separated text", w, score
		}
	}
	if width == 1 && t.notation.stated == ',' {
		t.dialect.separator = '\t'
	}
	if err := t.index(from, width); err != nil {
		return err
	}
	if len(t.records) == 0 {
		return errEmpty
	}
	return t.readGrid(width, o)
}

// separatorLine reads Excel's "sep=;" line, and returns where the table starts.
func separatorLine(text string) (from record, separator byte) {
	for r, line := range (dialect{}).records(text, record{line: 1}) {
		rest, ok := strings.CutPrefix(strings.Trim(line, `"`), "sep=")
		if ok && rest != "" && strings.Trim(rest, rest[:1]) == "" {
			return record{r.start + int32(len(line)), r.line}, rest[0]
		}
		break
	}
	return record{line: 1}, 0
}

// fit scores how well a dialect splits the first lines: the share of them with
// the commonest width, plus the share of cells that are numbers. It is 0 if the
// dialect leaves them whole.
func (d dialect) fit(text string, from record, n notation) (width int, score float64) {
	const enoughLines, enoughBytes = 2 * maxTitle, 1 << 18
	var widths []int
	var filled, numbers, size int
	for r, line := range d.records(text, from) {
		if strings.HasPrefix(line, "# ") {
			continue
		}
		if size += len(line); len(widths) == enoughLines || len(widths) > 4 && size > enoughBytes || len(line) > maxRowBytes {
			break
		}
		cells := d.cells(text, r)
		widths = append(widths, len(cells))
		filled += count(cells, isFilled)
		numbers += count(cells, func(cell string) bool { _, ok := n.parse(cell); return ok })
	}
	agree := 0
	for _, w := range widths {
		if same := count(widths, func(other int) bool { return other == w }); w > 1 && same > agree {
			width, agree = w, same
		}
	}
	if agree == 0 || 2*agree <= len(widths) && !slices.Contains(widths[len(widths)/2:], width) {
		return 0, 0
	}
	score = float64(agree) / float64(len(widths))
	if d.separator != spaces || 2*numbers > filled { // prose splits at spaces too
		score += float64(numbers) / float64(max(filled, 1))
	}
	return width, score
}

func isFilled(cell string) bool { return cell != "" }
