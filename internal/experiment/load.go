package experiment

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"example.com/reproduce/internal/decode"
	"example.com/reproduce/solvers"
)

// Limits on what a file lists.
const (
	maxDatasets = 200
	maxMethods  = 100
	maxItems    = 500
)

// Experiment is a checked file. It is not safe for concurrent use.
type Experiment struct {
	File
	// ID is the stem of the file's name.
	ID          string
	Assumptions []*Assumption
	Fixes       []*Change // the repairs
	Readings    []*Reading

	defaults    decode.Map[*decode.Node]
	overrides   []Edit
	definitions map[string]solvers.Definition
	compiled    map[string]*solvers.Method
}

// Options are what loading needs beside the file.
type Options struct {
	// Read returns a method file that the experiment names.
	Read func(name decode.Text) ([]byte, error)
	// Seeds, unless 0, replaces the file's number of seeds.
	Seeds int
}

// Load reads and checks an experiment file. name is used for its id and in errors.
func Load(name string, src []byte, o Options) (*Experiment, error) {
	base := path.Base(strings.ReplaceAll(name, `\`, "/"))
	e := &Experiment{
		ID:          strings.TrimSuffix(base, path.Ext(base)),
		definitions: map[string]solvers.Definition{},
		compiled:    map[string]*solvers.Method{},
	}
	root, err := decode.Parse(name, src)
	if err != nil {
		return nil, err
	}
	// The version comes first: a later format may well have unknown keys.
	if format, found := root.Entries.Get("format"); found && format.Value != strconv.Itoa(Format) {
		return nil, format.Errorf("the file has format %.20q, and this version of reproduce reads format %d", format, Format)
	}
	if err := misplaced(root); err != nil {
		return nil, err
	}
	if err := cmp.Or(root.Into(&e.File), decode.File("", []byte(defaults), &e.defaults)); err != nil {
		return nil, err
	}
	if o.Seeds != 0 {
		seeds := scalar(decode.Text{Value: strconv.Itoa(o.Seeds), Pos: decode.Pos{File: "--seeds"}})
		e.overrides = []Edit{{Key: decode.Text{Value: "seeds"}, Value: seeds}}
	}
	for _, step := range []func() error{
		e.checkSizes, e.checkDatasets, func() error { return e.defineMethods(o.Read) },
		e.collectAssumptions, e.collectRepairs, e.collectReadings, e.checkChanges, e.checkItems,
	} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	return e, nil
}

// Dataset returns the data set with a name that the file defines.
func (e *Experiment) Dataset(name string) *Dataset {
	return &e.Datasets[slices.Index(e.Datasets.Keys(), name)].Value
}

// Method returns the method with a name that the file defines.
func (e *Experiment) Method(name string) *Method {
	return &e.Methods[slices.Index(e.Methods.Keys(), name)].Value
}

// Definition returns a method as printed.
func (e *Experiment) Definition(method string) solvers.Definition { return e.definitions[method] }

func (e *Experiment) checkSizes() error {
	switch {
	case len(e.Datasets) == 0 || len(e.Methods) == 0:
		return e.Format.Errorf("an experiment needs at least one data set and one method")
	case len(e.Datasets) > maxDatasets || len(e.Methods) > maxMethods || len(e.Items) > maxItems:
		return e.Format.Errorf("the file is over the limit of %d data sets, %d methods or %d items", maxDatasets, maxMethods, maxItems)
	}
	for _, d := range e.Datasets {
		if strings.TrimSpace(d.Key.Value) == "" {
			return d.Key.Errorf("a data set needs a name")
		}
	}
	for _, m := range e.Methods {
		if strings.TrimSpace(m.Key.Value) == "" {
			return m.Key.Errorf("a method needs a name")
		}
	}
	return nil
}

func (e *Experiment) defineMethods(read func(decode.Text) ([]byte, error)) error {
	for _, entry := range e.Methods {
		m := entry.Value
		definition, err := m.base(entry.Key, read)
		if err != nil {
			return err
		}
		for _, p := range m.With {
			var formula decode.Text
			if err := p.Value.Assume.Into(&formula); err != nil {
				return err
			}
			definition = definition.Set(p.Key, formula)
		}
		e.definitions[entry.Key.Value] = definition
	}
	return nil
}

// base returns the method before its parameters are set. Keys beside use
// replace those of the method that it names.
func (m Method) base(name decode.Text, read func(decode.Text) ([]byte, error)) (solvers.Definition, error) {
	if (m.Use.Value == "") == (m.Steps.Value == "") {
		return m.Definition, name.Errorf("the method %q needs either use or steps", name.Value)
	}
	if m.Use.Value == "" {
		return m.Definition, nil
	}
	if m.Iterate.Value != "" || len(m.Parameters) > 0 {
		return m.Definition, m.Use.Errorf("iterate and parameters go with steps, not with use; set parameters under with")
	}
	d, err := used(m.Use, read)
	d.Source = cmp.Or(m.Source, d.Source)
	if m.Stop != (decode.Text{}) {
		d = d.SetStop(m.Stop)
	}
	if m.Conditions != nil {
		d.Conditions = m.Conditions
	}
	d.Init = append(slices.DeleteFunc(slices.Clone(d.Init), func(old decode.Entry[decode.Text]) bool {
		return slices.Contains(m.Init.Keys(), old.Key.Value)
	}), m.Init...)
	return d, err
}

func used(use decode.Text, read func(decode.Text) ([]byte, error)) (solvers.Definition, error) {
	if !strings.ContainsAny(use.Value, "./") {
		name, err := decode.Choose(use, "built-in method", solvers.Builtins())
		if err != nil {
			return solvers.Definition{}, err
		}
		return solvers.Builtin(name)
	}
	src, err := read(use)
	if err != nil {
		return solvers.Definition{}, err
	}
	return solvers.ParseDefinition(use.Value, src)
}

// checkChanges tries every formula and setting once, so that a slip in any of
// them is found before anything runs.
func (e *Experiment) checkChanges() error {
	for _, r := range e.Readings {
		if len(r.Changes) > 1 {
			break
		}
		if err := e.try(e.Datasets.Keys(), e.Methods.Keys(), r.Edits()); err != nil {
			return err
		}
	}
	return nil
}

func (e *Experiment) try(datasets, methods []string, edits []Edit) error {
	for _, dataset := range datasets {
		setup, err := e.Setup(dataset, edits...)
		if err != nil {
			return err
		}
		for _, method := range methods {
			if _, err := e.Compile(method, setup.Stop, edits...); err != nil {
				return err
			}
		}
	}
	return nil
}
