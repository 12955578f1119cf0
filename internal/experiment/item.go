package experiment

import (
	"cmp"

	"example.com/reproduce/internal/decode"
	"example.com/reproduce/internal/metric"
)

// Item is a table, a figure or a claim. Loading fills in its defaults.
type Item struct {
	At       decode.Pos
	ID       decode.Text   `key:"id" doc:"Names the item in links and files. By default, its kind and position."`
	Source   string        `key:"source" doc:"Where the paper has it, such as Table 3."`
	Caption  string        `key:"caption" doc:"What it shows."`
	Note     string        `key:"note" doc:"Your own remark, in Markdown. The report sets it apart from what was computed."`
	Ours     bool          `key:"ours" doc:"The item is an extra, not the paper's."`
	Datasets []decode.Text `key:"datasets" doc:"The data sets. By default, all on which its metrics exist, less those marked ours."`
	Methods  []decode.Text `key:"methods" doc:"The methods. By default, all; in a bound, all but those marked ours."`
	Repairs  []decode.Text `key:"repairs" doc:"Repairs to show an item under. An item that gets a verdict takes none: it is tried under all."`
	Settings Overrides     `key:"settings" doc:"Settings for this item alone."`

	Table        string                     `key:"table" enum:"data,splits,settings,parameters,scores,sweep" doc:"The kind of table."`
	Metrics      []decode.Text              `key:"metrics" doc:"A table's columns; or a figure's metrics, with a panel for each."`
	Printed      *decode.Node               `key:"printed" doc:"The paper's values, by data set. See Printed values."`
	PrintedAs    string                     `key:"printed_as" enum:"percent,fraction" doc:"Whether printed scores run to 100 or to 1."`
	Beside       []decode.Text              `key:"beside" doc:"More columns, which the paper does not print."`
	AveragedOver int                        `key:"averaged_over" min:"1" doc:"The printed values are means of this many runs. Folds do not count as runs."`
	Average      string                     `key:"average" enum:"binary,macro,weighted" doc:"How per-class scores combine. By default binary where a class is positive, and macro otherwise."`
	Show         string                     `key:"show" enum:"median-band,mean-sd" doc:"How a table sums up the seeds."`
	Vary         decode.Map[[]*decode.Node] `key:"vary" doc:"The values that a sweep gives to each parameter or setting. Write with.NAME or settings.NAME where a name is both."`

	Figure  string      `key:"figure" enum:"curve,spread,confusion,roc,signal" doc:"The kind of figure."`
	Metric  decode.Text `key:"metric" doc:"The same as metrics, for one."`
	Against []string    `key:"against" enum:"iterations,gradients" doc:"A curve's horizontal axis; with both, a panel for each."`
	Scale   string      `key:"scale" enum:"log,linear" doc:"A curve's vertical axis. By default, log for the objective, gap, residual and mse."`

	Claim string `key:"claim" doc:"The claim, in words."`
	Best  *Best  `key:"best" doc:"Tests that one method is ahead of others."`
	Bound *Bound `key:"bound" doc:"Tests that a metric stays within a bound."`

	// Shown lists the metrics, with those of Beside last.
	Shown []*metric.Metric
	// Variants are the settings of a sweep; other items have one, unnamed.
	Variants []Variant
	// Values holds a table's printed scores, and Facts its printed sizes.
	Values map[Cell]Printed
	Facts  decode.Map[Facts]
}

// Best claims that a method is ahead of its rivals.
type Best struct {
	Method decode.Text   `key:"method" required:"true" doc:"The method that is said to be best."`
	Over   []decode.Text `key:"over" doc:"Its rivals. By default, all others that are not marked ours."`
	Metric decode.Text   `key:"metric" required:"true" doc:"The metric. Higher is better for percentages, and lower for the rest."`
}

// Bound claims that a metric is at least or at most some value.
type Bound struct {
	At      decode.Pos
	Metric  decode.Text `key:"metric" required:"true" doc:"The metric."`
	Class   decode.Text `key:"class" doc:"The label to take as positive, whatever a repair says."`
	AtLeast *float64    `key:"at_least" doc:"The lower bound."`
	AtMost  *float64    `key:"at_most" doc:"The upper bound."`
}

// Facts are sizes that a paper prints for a data set.
type Facts struct {
	Rows     int `key:"rows" min:"1" doc:"The number of rows."`
	Features int `key:"features" min:"1" doc:"The number of features."`
	Classes  int `key:"classes" min:"1" doc:"The number of classes."`
	Train    int `key:"train" min:"1" doc:"The number of training rows."`
	Test     int `key:"test" min:"1" doc:"The number of test rows."`
}

// Variant is one point of a sweep, together with the item's own settings.
type Variant struct {
	Name  string
	Edits []Edit
}

// Kind is the kind of table or figure, or "best" or "bound".
func (it *Item) Kind() string {
	switch {
	case it.Best != nil:
		return "best"
	case it.Bound != nil:
		return "bound"
	}
	return cmp.Or(it.Table, it.Figure)
}

// Judged reports whether the item gets a verdict.
func (it *Item) Judged() bool { return len(it.Values) > 0 || it.Best != nil || it.Bound != nil }

// Names returns the values of texts.
func Names(texts []decode.Text) []string {
	names := make([]string, len(texts))
	for i, t := range texts {
		names[i] = t.Value
	}
	return names
}
