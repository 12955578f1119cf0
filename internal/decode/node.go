// Package decode reads YAML strictly into structs, with a file and line on
// every error, and derives a JSON Schema from the same structs.
//
// A field takes part through its tags: key (its name in the file), doc (one
// line for the schema), and optionally required, enum (comma-separated), min,
// max and above (a strict minimum). A field of type [Pos] without a key gets
// the struct's position, and an embedded struct lends its fields.
package decode

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// Limits on one file. Values are counted with aliases expanded.
const (
	MaxBytes  = 2 << 20
	maxValues = 200_000
	maxDepth  = 40
)

// Pos is a place in a file.
type Pos struct {
	File string
	Line int
}

// Errorf returns an error that begins with the place.
func (p Pos) Errorf(format string, args ...any) error {
	err := fmt.Errorf(format, args...)
	switch {
	case p.File == "":
		return err
	case p.Line == 0:
		return fmt.Errorf("%s: %w", p.File, err)
	}
	return fmt.Errorf("%s:%d: %w", p.File, p.Line, err)
}

// Text is a scalar as it was typed. A block scalar's place is its first line
// of content.
type Text struct {
	Value string
	Pos
}

// Kind says what a node holds.
type Kind int

// The kinds of node.
const (
	Empty Kind = iota
	Scalar
	List
	Mapping
)

// Node is a YAML value with aliases and merges resolved.
type Node struct {
	Text
	Kind    Kind
	Items   []*Node
	Entries Map[*Node]
}

// String writes the node on one line, in flow style.
func (n *Node) String() string {
	var parts []string
	for _, item := range n.Items {
		parts = append(parts, item.String())
	}
	for _, e := range n.Entries {
		parts = append(parts, e.Key.Value+": "+e.Value.String())
	}
	switch n.Kind {
	case List:
		return "[" + strings.Join(parts, ", ") + "]"
	case Mapping:
		return "{" + strings.Join(parts, ", ") + "}"
	}
	return n.Value
}

// File parses src and stores it in v.
func File(name string, src []byte, v any) error {
	node, err := Parse(name, src)
	if err != nil {
		return err
	}
	return node.Into(v)
}

// version12 matches a file up to the end of a %YAML 1.2 header. The parser takes
// only 1.1 there. The versions differ in the types they give to plain values,
// which does not matter here, since a field's own type decides that.
var version12 = regexp.MustCompile(`\A(\x{FEFF}?(?:\s|[#%].*\n)*%YAML[ \t]+)1\.2\b`)

// Parse reads the one YAML document in src.
func Parse(name string, src []byte) (*Node, error) {
	if len(src) > MaxBytes {
		return nil, Pos{File: name}.Errorf("the file is over the limit of %d MB", MaxBytes>>20)
	}
	decoder := yaml.NewDecoder(bytes.NewReader(version12.ReplaceAll(src, []byte("${1}1.1"))))
	var root *Node
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, syntaxError(name, src, err)
		}
		node, err := (&converter{file: name}).convert(document.Content[0], 0, false)
		switch {
		case err != nil:
			return nil, err
		case node.Kind == Empty:
		case root != nil:
			return nil, node.Errorf("a second YAML document starts here; remove the --- above it")
		default:
			root = node
		}
	}
	if root == nil {
		return nil, Pos{name, 1}.Errorf("the file is empty")
	}
	return root, nil
}

var (
	formulaLike = regexp.MustCompile(`\w\[n|\?.*:|: +!`)
	secondColon = regexp.MustCompile(`^[^{\[]*: [^{\[]*: |^[^:]*: +[*@%` + "`]")
)

func syntaxError(name string, src []byte, err error) error {
	var failure *yaml.LoadError
	if !errors.As(err, &failure) {
		return Pos{File: name}.Errorf("%w", err)
	}
	at, hint := Pos{name, max(failure.Mark.Line, 1)}, ""
	if opened := failure.ContextMark.Line; opened > 0 && opened != at.Line {
		hint = fmt.Sprintf(" (%s, from line %d)", failure.ContextMsg, opened)
	}
	if lines := bytes.Split(src, []byte("\n")); at.Line <= len(lines) {
		switch line := lines[at.Line-1]; {
		case bytes.HasPrefix(bytes.TrimLeft(line, " "), []byte("\t")):
			hint = "; indent with spaces, not tabs"
		case formulaLike.Match(line):
			hint = "; quote this formula"
		case secondColon.Match(line) || bytes.Contains(line, []byte("{seed}")):
			hint = "; put this text in quotes"
		}
	}
	return at.Errorf("not valid YAML: %s%s", failure.Message, hint)
}

// standardTags only state a value's type. Any other tag is the start of a value,
// such as the ! that negates a condition.
var standardTags = []string{
	"!!str", "!!int", "!!float", "!!bool", "!!null", "!!timestamp", "!!seq", "!!map", "!!merge",
}

type converter struct {
	file   string
	values int
}

func (c *converter) convert(y *yaml.Node, depth int, inFlow bool) (*Node, error) {
	n := &Node{Text: Text{Pos: Pos{c.file, y.Line}}}
	if c.values++; c.values > maxValues || depth > maxDepth {
		return nil, n.Errorf("with its aliases expanded, the file is over the limit of %d values or %d levels", maxValues, maxDepth)
	}
	if y.Tag != "" && !slices.Contains(standardTags, y.Tag) {
		return nil, n.Errorf(
			"YAML takes %.40q for a tag and drops it; put the whole value in quotes", y.Tag)
	}
	switch y.Kind {
	case yaml.AliasNode:
		return c.convert(y.Alias, depth+1, false)
	case yaml.ScalarNode:
		if y.ShortTag() == "!!null" {
			return n, nil
		}
		n.Kind, n.Value = Scalar, y.Value
		c.values += len(y.Value) / 64
		if y.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 {
			n.Line++
		}
		if inFlow && y.Style == 0 && strings.Count(y.Value, "(") > strings.Count(y.Value, ")") {
			return nil, n.Errorf("inside braces or brackets YAML cuts %q at the comma; quote this formula", y.Value)
		}
		return n, nil
	}
	for _, child := range y.Content {
		item, err := c.convert(child, depth+1, y.Style&yaml.FlowStyle != 0)
		if err != nil {
			return nil, err
		}
		n.Items = append(n.Items, item)
	}
	if y.Kind == yaml.SequenceNode {
		n.Kind = List
		return n, nil
	}
	return n, n.pair()
}

// pair turns alternating keys and values into a mapping.
func (n *Node) pair() error {
	items := n.Items
	n.Kind, n.Items = Mapping, nil
	var merged Map[*Node]
	seen := map[string]int{}
	for i := 0; i < len(items); i += 2 {
		key, value := items[i], items[i+1]
		if key.Kind != Scalar {
			return key.Errorf("a key must be plain text")
		}
		if line, twice := seen[key.Value]; twice {
			return key.Errorf("%q is given twice; it is also on line %d", key.Value, line)
		}
		seen[key.Value] = key.Line
		if key.Value != "<<" {
			n.Entries = append(n.Entries, Entry[*Node]{key.Text, value})
			continue
		}
		for _, source := range value.list() {
			if source.Kind != Mapping {
				return source.Errorf("<< takes a mapping, or a list of them")
			}
			merged = append(merged, source.Entries...)
		}
	}
	for _, e := range merged {
		if _, given := seen[e.Key.Value]; !given {
			seen[e.Key.Value] = e.Key.Line
			n.Entries = append(n.Entries, e)
		}
	}
	return nil
}

// list reads a lone value as a list of one.
func (n *Node) list() []*Node {
	if n.Kind == List {
		return n.Items
	}
	return []*Node{n}
}
