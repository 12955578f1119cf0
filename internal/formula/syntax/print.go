package syntax

import (
	"fmt"
	"strconv"
	"strings"
)

// Level says how tightly an operation binds.
type Level int

// The levels, loosest first.
const (
	ChoiceLevel Level = iota
	OrLevel
	AndLevel
	CompareLevel
	SumLevel
	NotLevel
	ProductLevel
	NegateLevel
	PowerLevel
	AtomLevel
)

var levels = map[Op]Level{
	Choice: ChoiceLevel, Or: OrLevel, And: AndLevel, Compare: CompareLevel,
	Add: SumLevel, Sub: SumLevel, Not: NotLevel,
	Mul: ProductLevel, Div: ProductLevel, Mod: ProductLevel, Negate: NegateLevel, Pow: PowerLevel,
	Number: AtomLevel, Name: AtomLevel, Index: AtomLevel, Call: AtomLevel,
	List: AtomLevel, String: AtomLevel,
}

// Level is the level of e's operation.
func (e *Expr) Level() Level { return levels[e.Op] }

// String writes e in canonical form, which Parse reads back as the same tree.
func (e *Expr) String() string {
	level := e.Level()
	switch e.Op {
	case Number:
		return FormatNumber(e.Value, -1)
	case Name:
		return e.Name
	case Index:
		return e.Name + "[" + Iteration(e.Offset) + "]"
	case Call:
		return e.Name + "(" + commaSeparated(e.Args) + ")"
	case List:
		return "[" + commaSeparated(e.Args) + "]"
	case String:
		return `"` + e.Name + `"`
	case Compare:
		var text strings.Builder
		text.WriteString(e.Args[0].within(level + 1))
		for i, relation := range e.Relations {
			text.WriteString(" " + relation + " " + e.Args[i+1].within(level+1))
		}
		return text.String()
	case Choice:
		return e.Args[0].within(level+1) + " ? " + e.Args[1].within(level+1) + " : " + e.Args[2].String()
	case Negate:
		return "-" + e.Args[0].within(level+1)
	case Not:
		return "not " + e.Args[0].within(AtomLevel)
	case Pow:
		return e.Args[0].within(level+1) + "^" + e.Args[1].within(level)
	}
	return e.Args[0].within(level) + " " + string(e.Op) + " " + e.Args[1].within(level+1)
}

func commaSeparated(formulas []*Expr) string {
	texts := make([]string, len(formulas))
	for i, e := range formulas {
		texts[i] = e.String()
	}
	return strings.Join(texts, ", ")
}

// within writes e, in brackets if it binds less tightly than level.
func (e *Expr) within(level Level) string {
	if e.Level() < level {
		return "(" + e.String() + ")"
	}
	return e.String()
}

// String writes the statement's own line, without a loop's body.
func (s Statement) String() string {
	if s.Target == nil {
		return "while " + s.Value.String() + ":"
	}
	return s.Target.String() + " = " + s.Value.String()
}

// Iteration writes n plus an offset: n, n+1, n-2.
func Iteration(offset int) string {
	if offset == 0 {
		return "n"
	}
	return fmt.Sprintf("n%+d", offset)
}

// FormatNumber writes a number as people do: 0.001, 900, 1e-5, 1e20. It keeps
// the given significant digits, or with -1 all that the value needs.
func FormatNumber(v float64, digits int) string {
	text := strconv.FormatFloat(v, 'g', digits, 64)
	return exponents.Replace(text)
}

var exponents = strings.NewReplacer("e+0", "e", "e+", "e", "e-0", "e-")
