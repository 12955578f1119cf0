// Package experiment reads experiment files, checks them, and works out their
// readings. The structs here define the format: the loader, the JSON Schema and
// the reference page all come from their tags.
package experiment

import (
	"example.com/reproduce/internal/decode"
	"example.com/reproduce/solvers"
)

// Format is the version of the format that this program reads.
const Format = 1

// File is an experiment file as written.
type File struct {
	Format   decode.Text         `key:"format" required:"true" doc:"The version of the format: 1."`
	Paper    Paper               `key:"paper" doc:"The paper under test."`
	Settings Choices             `key:"settings" doc:"Settings for all data sets."`
	Datasets decode.Map[Dataset] `key:"datasets" required:"true" doc:"The data sets, by name."`
	Methods  decode.Map[Method]  `key:"methods" required:"true" doc:"The methods, by the names that the report shows."`
	Repairs  decode.Map[Repair]  `key:"repairs" doc:"Changes to what the paper states, by name."`
	Items    []*Item             `key:"items" doc:"The paper's tables, figures and claims in its order, then any extras. Without items, a table of scores and a convergence plot."`
}

// Paper cites the paper.
type Paper struct {
	Title   string   `key:"title" json:"title,omitempty" doc:"The title."`
	Authors []string `key:"authors" json:"authors,omitempty" doc:"The authors."`
	Venue   string   `key:"venue" json:"venue,omitempty" doc:"The journal or conference."`
	Year    int      `key:"year" json:"year,omitempty" doc:"The year of publication."`
	DOI     string   `key:"doi" json:"doi,omitempty" doc:"The DOI."`
	Note    string   `key:"note" json:"note,omitempty" doc:"A remark on the whole paper, in Markdown."`
}

// Dataset is a table, a synthetic table, a bare LASSO or a sparse signal.
type Dataset struct {
	At          decode.Pos
	Title       string        `key:"title" doc:"The name that the report shows. By default, the key."`
	Credit      string        `key:"credit" doc:"Who collected the data."`
	Ours        bool          `key:"ours" doc:"The data set is not the paper's, and only items that name it use it."`
	File        decode.Text   `key:"file" doc:"A table's file, or builtin:NAME."`
	Target      decode.Text   `key:"target" doc:"The column to predict: a header, or a position from 1."`
	Features    []decode.Text `key:"features" doc:"The columns to learn from. By default, all but the target."`
	Ignore      []decode.Text `key:"ignore" doc:"Columns to leave out."`
	Categorical []decode.Text `key:"categorical" doc:"Columns to read as categories, even where they hold numbers."`
	ExactLabels []decode.Text `key:"exact_labels" doc:"Columns in which each spelling is a label, as with AA and Aa."`
	MergeLabels []decode.Text `key:"merge_labels" doc:"Columns in which labels that differ only in case are one."`
	Positive    decode.Text   `key:"positive" doc:"The positive label. By default, the second of two in sorted order."`
	Header      *bool         `key:"header" doc:"Whether the first row names the columns. By default this is read from the file."`
	Sheet       decode.Text   `key:"sheet" doc:"The sheet of a workbook."`
	Decimal     string        `key:"decimal" enum:"point,comma" doc:"The decimal mark, for a file in which numbers such as 1,234 leave it open."`
	SHA256      decode.Text   `key:"sha256" doc:"The SHA-256 of the table, after unpacking."`
	URLs        []string      `key:"urls" doc:"HTTPS addresses of the file, tried in order under --download."`
	StandIn     *Synthetic    `key:"stand_in" doc:"A synthetic table to use where the file cannot be had."`
	Synthetic   *Synthetic    `key:"synthetic" doc:"A seeded classification table."`
	Matrix      *Numbers      `key:"matrix" doc:"The matrix of a bare LASSO: a file, or a list of rows."`
	Vector      *Numbers      `key:"vector" doc:"The vector of a bare LASSO: a file, or a list."`
	Solution    *Numbers      `key:"solution" doc:"A known solution of a bare LASSO, which mse is measured from: a file, or a list."`
	Signal      *SparseSignal `key:"sparse_signal" doc:"A signal recovery problem, drawn anew for each seed."`
	Settings    Choices       `key:"settings" doc:"Settings for this data set alone."`
}

// Table reports whether the data set has rows to split and learn from.
func (d *Dataset) Table() bool { return d.Matrix == nil && d.Signal == nil }

// Synthetic is the shape of a generated table.
type Synthetic struct {
	At         decode.Pos
	Rows       int   `key:"rows" required:"true" min:"2" max:"5000000" doc:"The number of rows."`
	Features   int   `key:"features" required:"true" min:"1" max:"10000" doc:"The number of features."`
	Classes    int   `key:"classes" min:"2" max:"1000" doc:"The number of classes, of equal size. By default, 2."`
	ClassSizes []int `key:"class_sizes" min:"1" doc:"The size of each class, for classes labelled 0, 1, and so on."`
}

// SparseSignal describes noisy Gaussian measurements of a few spikes.
type SparseSignal struct {
	At           decode.Pos
	Measurements int     `key:"measurements" required:"true" min:"1" max:"100000" doc:"The rows of the matrix, whose entries are normal with variance 1/measurements."`
	Length       int     `key:"length" required:"true" min:"1" max:"100000" doc:"The length of the signal."`
	Nonzeros     int     `key:"nonzeros" required:"true" min:"0" doc:"The number of spikes, each 1 or -1."`
	Noise        float64 `key:"noise" min:"0" doc:"The standard deviation of the noise on each measurement."`
}

// Numbers is a matrix in a file, or written out.
type Numbers struct {
	File decode.Text // its place is set in either case
	Rows [][]float64
}

// Decode implements decode.Custom.
func (m *Numbers) Decode(n *decode.Node) error {
	if m.File.Pos = n.Pos; n.Kind == decode.Scalar {
		return n.Into(&m.File)
	}
	if err := n.Into(&m.Rows); err != nil {
		return err
	}
	if len(m.Rows) == 0 || len(m.Rows[0]) == 0 {
		return n.Errorf("there are no numbers here")
	}
	for i, row := range m.Rows {
		if len(row) != len(m.Rows[0]) {
			return n.Items[i].Errorf("this row has %d numbers, and the first has %d", len(row), len(m.Rows[0]))
		}
	}
	return nil
}

// Schema implements decode.Custom.
func (*Numbers) Schema() decode.Schema {
	return decode.AnyOf(decode.Schema{"type": "string"}, decode.SchemaFor[[][]float64]())
}

// Method is a built-in, a method file or inline steps, with its parameters.
type Method struct {
	At   decode.Pos
	Use  decode.Text                     `key:"use" doc:"A built-in method's name, or a method file."`
	With decode.Map[Choice[decode.Text]] `key:"with" doc:"A formula for each parameter. Any of them can be an assumption."`
	Ours bool                            `key:"ours" doc:"The method is a baseline that the paper does not run."`
	solvers.Definition
}

// Repair changes something that the paper states.
type Repair struct {
	Why      string                              `key:"why" required:"true" doc:"The reason for the change."`
	Settings Overrides                           `key:"settings" doc:"New settings for all data sets."`
	Datasets decode.Map[DatasetRepair]           `key:"datasets" doc:"Changes to single data sets."`
	Methods  decode.Map[decode.Map[decode.Text]] `key:"methods" doc:"For each method, new formulas for its parameters, its steps or its stop."`
}

// DatasetRepair changes one data set.
type DatasetRepair struct {
	Positive decode.Text `key:"positive" doc:"The label that the scores count as positive. The targets keep their coding."`
	Settings Overrides   `key:"settings" doc:"New settings."`
}

// Schema returns the JSON Schema of experiment files.
func Schema() decode.Schema {
	schema := decode.SchemaFor[File]()
	schema["$schema"] = "https://json-schema.org/draft/2020-12/schema"
	schema["title"], schema["$defs"] = "reproduce experiment file", settingSchemas()
	return schema
}
