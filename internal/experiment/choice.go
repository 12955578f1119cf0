package experiment

import (
	"maps"
	"slices"

	"example.com/reproduce/internal/decode"
)

// Choice is a value of type T that the paper states, or an assumption about one
// that it leaves out.
type Choice[T any] struct {
	assumption
	Assumed bool
}

type assumption struct {
	Assume *decode.Node   `key:"assume" required:"true" doc:"The value of the reading as-printed."`
	Also   []*decode.Node `key:"also" doc:"Other values to try."`
	Why    string         `key:"why" doc:"Why the value has to be assumed."`
}

// Decode implements decode.Custom. The owner checks the values.
func (c *Choice[T]) Decode(n *decode.Node) error {
	c.Assumed = slices.ContainsFunc(n.Entries.Keys(), func(key string) bool {
		return slices.Contains(decode.Keys[assumption](), key)
	})
	if c.Assumed {
		return n.Into(&c.assumption)
	}
	c.Assume = n
	return nil
}

// Schema implements decode.Custom.
func (*Choice[T]) Schema() decode.Schema { return assumable(decode.SchemaFor[T]()) }

func assumable(value decode.Schema) decode.Schema {
	assumed := decode.SchemaFor[assumption]()
	properties := assumed["properties"].(decode.Schema)
	maps.Copy(properties["assume"].(decode.Schema), decode.AnyOf(value))
	properties["also"] = decode.AnyOf(decode.Schema{"type": "array", "items": value}, value)
	return decode.AnyOf(value, assumed)
}

func (c Choice[T]) values() []*decode.Node { return append([]*decode.Node{c.Assume}, c.Also...) }

// Choices are settings, any of which can be an assumption.
type Choices decode.Map[Choice[Settings]]

// Decode implements decode.Custom.
func (c *Choices) Decode(n *decode.Node) error {
	if err := (*decode.Map[Choice[Settings]])(c).Decode(n); err != nil {
		return err
	}
	for _, e := range *c {
		for i, value := range e.Value.values() {
			if err := checkSetting(e.Key, value, i > 0); err != nil {
				return err
			}
		}
	}
	return nil
}

// Schema implements decode.Custom.
func (*Choices) Schema() decode.Schema { return decode.Schema{"$ref": "#/$defs/choices"} }

// settingSchemas defines what Choices and Overrides refer to.
func settingSchemas() decode.Schema {
	settings, choices := decode.SchemaFor[Settings](), decode.SchemaFor[Settings]()
	for key, value := range settings["properties"].(decode.Schema) {
		choice := assumable(decode.Schema{"$ref": "#/$defs/settings/properties/" + key})
		choice["description"] = value.(decode.Schema)["description"]
		choices["properties"].(decode.Schema)[key] = choice
	}
	return decode.Schema{"settings": settings, "choices": choices}
}

func (c Choices) get(key string) (Choice[Settings], bool) {
	return decode.Map[Choice[Settings]](c).Get(key)
}

// Overrides are settings that replace others.
type Overrides decode.Map[*decode.Node]

// Decode implements decode.Custom.
func (o *Overrides) Decode(n *decode.Node) error {
	if err := (*decode.Map[*decode.Node])(o).Decode(n); err != nil {
		return err
	}
	for _, e := range *o {
		if err := checkSetting(e.Key, e.Value, true); err != nil {
			return err
		}
	}
	return nil
}

// Schema implements decode.Custom.
func (*Overrides) Schema() decode.Schema { return decode.Schema{"$ref": "#/$defs/settings"} }

func checkSetting(key decode.Text, value *decode.Node, varies bool) error {
	if varies && (key.Value == "seeds" || key.Value == "task") {
		return key.Errorf("%s is the same in every reading and item; set it once, under settings", key.Value)
	}
	if value.Kind == decode.Empty {
		return key.Errorf("%s has an empty value", key.Value)
	}
	return new(Settings).set(key, value)
}
