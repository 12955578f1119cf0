// Package input loads what an experiment names, and keeps the hash of each
// file for the report's provenance.
package input

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gonum.org/v1/gonum/mat"

	"example.com/reproduce/experiments"
	"example.com/reproduce/internal/dataset"
	"example.com/reproduce/internal/decode"
	"example.com/reproduce/internal/experiment"
	"example.com/reproduce/internal/source"
	"example.com/reproduce/internal/table"
)

// File is an input and the SHA-256 of its content, after unpacking.
type File struct {
	Name   string `json:"name"`
	SHA256 string `json:"sha256"`
}

// Input is an experiment with its data.
type Input struct {
	*experiment.Experiment
	// Source is the experiment file, and Builtin says that it is embedded.
	Source  []byte
	Builtin bool
	// Files starts with the experiment file.
	Files []File
	Data  map[string]*Data
	// Companions holds the inputs that are not data, such as method files, by the names that the
	// experiment gives them.
	Companions map[string][]byte

	read     func(source.Ref) ([]byte, error)
	matrices map[string]*mat.Dense
}

// Builtins lists the embedded experiments.
func Builtins() []string {
	names, _ := fs.Glob(experiments.Files, "*.yaml") // the pattern is valid
	for i, name := range names {
		names[i] = strings.TrimSuffix(name, ".yaml")
	}
	return names
}

// Load reads a built-in experiment or a file, and then its data. Unless seeds
// is 0, it replaces the file's number of seeds.
func Load(ctx context.Context, name string, finder source.Finder, seeds int) (*Input, error) {
	in := &Input{Builtin: slices.Contains(Builtins(), name), Data: map[string]*Data{}, matrices: map[string]*mat.Dense{}}
	in.Companions = map[string][]byte{}
	var err error
	if in.Builtin {
		name += ".yaml"
		in.Source, err = experiments.Files.ReadFile(name)
	} else {
		finder.Folder = filepath.Dir(name)
		in.Source, err = readExperiment(name)
	}
	if err != nil {
		return nil, err
	}
	in.read = func(ref source.Ref) ([]byte, error) { return finder.Read(ctx, ref) }
	in.record(filepath.Base(name), fmt.Sprintf("%x", sha256.Sum256(in.Source)))
	if in.Experiment, err = experiment.Load(name, in.Source, experiment.Options{Read: in.readCompanion, Seeds: seeds}); err != nil {
		return nil, err
	}
	for _, key := range in.Datasets.Keys() {
		if in.Data[key], err = in.load(key); err != nil {
			return nil, err
		}
	}
	return in, nil
}

func readExperiment(name string) ([]byte, error) {
	if _, err := os.Stat(name); os.IsNotExist(err) {
		return nil, fmt.Errorf("%s: no such file or built-in experiment; the built-ins are %s", name, strings.Join(Builtins(), ", "))
	}
	return source.ReadFile(name)
}

// record notes an input under a name that gives away no folder of this machine.
func (in *Input) record(name, hash string) {
	if filepath.IsAbs(name) {
		name = filepath.Base(name)
	}
	if file := (File{name, hash}); !slices.Contains(in.Files, file) {
		in.Files = append(in.Files, file)
	}
}

// readData reads and records a file of data other than a data set's table.
func (in *Input) readData(name decode.Text) ([]byte, error) {
	src, err := in.read(source.Ref{File: name.Value})
	if err != nil {
		return nil, name.Errorf("%w", err)
	}
	return src, in.recordContent(name.Value, src)
}

func (in *Input) recordContent(name string, content []byte) error {
	hash, err := table.Checksum(name, content)
	in.record(name, hash)
	return err
}

// Matrix reads a companion file of numbers, such as weights or folds, once.
func (in *Input) Matrix(name decode.Text) (*mat.Dense, error) {
	return in.matrix(name, in.readCompanion)
}

func (in *Input) matrix(name decode.Text, read func(decode.Text) ([]byte, error)) (*mat.Dense, error) {
	if in.matrices[name.Value] == nil {
		src, err := read(name)
		if err != nil {
			return nil, err
		}
		rows, cols, values, err := dataset.Matrix(name.Value, src)
		if err != nil {
			return nil, err
		}
		in.matrices[name.Value] = mat.NewDense(rows, cols, values)
	}
	return in.matrices[name.Value], nil
}

// StandIn reports whether any data set is a stand-in.
func (in *Input) StandIn() bool {
	return slices.ContainsFunc(in.Datasets.Keys(), func(name string) bool { return in.Data[name].Absent != nil })
}
