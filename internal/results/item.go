package results

import (
	"slices"

	"example.com/reproduce/internal/audit"
)

// Item is a table, a figure or a claim.
type Item struct {
	ID string `json:"id"`
	// Anchor is the id made safe for links and file names.
	Anchor  string `json:"anchor"`
	Kind    string `json:"kind"`
	Source  string `json:"source,omitempty"`
	Caption string `json:"caption,omitempty"`
	Claim   string `json:"claim,omitempty"`
	Note    string `json:"note,omitempty"`
	Ours    bool   `json:"ours,omitempty"`
	// Reading is the one shown, and Settings are the item's own.
	Reading  string   `json:"reading"`
	Settings []string `json:"settings,omitempty"`
	Methods  []string `json:"methods"`
	Columns  []Column `json:"columns,omitempty"`

	Varies       string `json:"varies,omitempty"`
	MeanSD       bool   `json:"mean_sd,omitempty"`
	AveragedOver int    `json:"averaged_over,omitempty"`
	// Method is the one that a claim calls best.
	Method  string  `json:"method,omitempty"`
	AtLeast *Number `json:"at_least,omitempty"`
	AtMost  *Number `json:"at_most,omitempty"`
	Joint   *Joint  `json:"joint,omitempty"`

	Blocks []Block `json:"blocks"`
}

// Name is what a sentence calls a table.
func (it *Item) Name() string {
	if it.Source == "" {
		return "the table " + it.ID
	} else if len(it.Columns) == 1 {
		return it.Source + " (" + it.Columns[0].Label + ")"
	}
	return it.Source
}

// Joint is what is said of several printed blocks that all have a verdict.
type Joint struct {
	// Reading fits every one of them, or is empty if none does.
	Reading string `json:"reading"`
}

// Column is a metric that an item shows.
type Column struct {
	Metric string `json:"metric"`
	// Label also names the averaging or the class, where the item fixes one.
	Label string `json:"label"`
}

// Block is an item on one data set.
type Block struct {
	Dataset string   `json:"dataset"`
	Verdict *Verdict `json:"verdict,omitempty"`
	// Views starts with the item's own reading. A block with a verdict also has
	// each repair alone, and the reading that the verdict cites.
	Views      []View      `json:"views,omitempty"`
	Arithmetic *Arithmetic `json:"arithmetic,omitempty"`
	Facts      []Fact      `json:"facts,omitempty"`
	Panels     []Panel     `json:"panels,omitempty"`
	// Definitions says what the block's durations mean, a sentence each.
	Definitions []string `json:"definitions,omitempty"`
	// DualityGap is the largest, relative to its optimum, of those behind a gap.
	DualityGap *Number `json:"duality_gap,omitempty"`
}

// Cited returns the view of the reading that the verdict cites.
func (b *Block) Cited() *View {
	i := slices.IndexFunc(b.Views, func(v View) bool { return b.Verdict != nil && v.Reading == b.Verdict.Reading })
	return &b.Views[max(i, 0)]
}

// Verdict is the answer on a block of printed values, or on a claim.
type Verdict struct {
	Verdict string `json:"verdict"`
	// Reading is the one cited. Where none fits, it is the nearest.
	Reading string `json:"reading"`
	Reason  string `json:"reason"`
	// Account is what was found under that reading, as a clause.
	Account string `json:"account,omitempty"`
	// Tried counts the readings, and Fitting names those that fit.
	Tried   int      `json:"tried"`
	Fitting []string `json:"fitting"`
	// Needed says that every fitting reading has the cited one's changes.
	Needed bool `json:"needed,omitempty"`
	// Hinges names the assumptions and repairs that the verdict turns on.
	Hinges []string `json:"hinges,omitempty"`
}

// View is a block under one reading.
type View struct {
	Reading string `json:"reading"`
	// Positive is the label that per-class scores count as positive.
	Positive string `json:"positive,omitempty"`
	// Average is how they combine the classes, where none is positive.
	Average string `json:"average,omitempty"`
	// Folds is their number, or 0 if a sweep varies it.
	Folds int   `json:"folds"`
	Fits  bool  `json:"fits"`
	Rows  []Row `json:"rows,omitempty"`
	// Comparisons and StrictlyBest, a count of seeds, belong to a best claim.
	Comparisons  []Comparison `json:"comparisons,omitempty"`
	StrictlyBest int          `json:"strictly_best,omitempty"`
}

// Row is a method's scores, or the always-majority classifier's.
type Row struct {
	Method   string `json:"method"`
	Variant  string `json:"variant,omitempty"`
	Ours     bool   `json:"ours,omitempty"`
	Majority bool   `json:"majority,omitempty"`
	// Cells follows the item's columns. It is nil where a metric does not apply.
	Cells []*Cell `json:"cells"`
	// Met counts the seeds within a claim's bound.
	Met int `json:"met,omitempty"`
}

// Cell is a rerun, with the printed value if there is one.
type Cell struct {
	Stat
	Printed *Printed `json:"printed,omitempty"`
}

// Printed is a paper's number, placed among the seeds.
type Printed struct {
	// Text is as typed, and Digits is the number on the rerun's scale.
	Text       string       `json:"text"`
	Digits     string       `json:"digits"`
	Arithmetic audit.Status `json:"arithmetic"`
	Percentile Number       `json:"percentile"`
	// Histogram counts the seeds in equal bins. Place is where the printed value
	// lies on them, from 0 to 1.
	Histogram []int  `json:"histogram,omitempty"`
	Place     Number `json:"place"`
}

// Arithmetic says whether any classifier could give a block's printed scores.
type Arithmetic struct {
	// Unchecked is why there was no search, or empty.
	Unchecked string  `json:"unchecked,omitempty"`
	Checks    []Check `json:"checks,omitempty"`
	// Apart, unless empty, says why the rows cannot share one test set.
	Apart string `json:"apart,omitempty"`
	// Splits are some at which every printed score is possible, the nearest to the
	// stated one first. They are sought only where a score is impossible.
	// AllSplits says that there are no others.
	Splits    []audit.Split `json:"splits,omitempty"`
	AllSplits bool          `json:"all_splits,omitempty"`
}

// Check is the search on one row's training or test scores.
type Check struct {
	Method  string `json:"method"`
	Variant string `json:"variant,omitempty"`
	Sample  string `json:"sample"`
	audit.Result
}

// Comparison is the claimed method against one other.
type Comparison struct {
	Rival string `json:"rival"`
	// Baseline says that the claim does not name this rival.
	Baseline bool `json:"baseline,omitempty"`
	Outcome
	// Equal repeats it at equal gradient count: within Budget gradients, or with
	// a duration counted in gradients.
	Equal  Outcome `json:"equal_gradients"`
	Budget int     `json:"budget,omitempty"`
	// Cost is the ratio of the claimed method's gradients to the rival's.
	Cost Number `json:"cost"`
}

// Outcome is a sign test over paired seeds, with the mean difference and its 95%
// confidence interval over the pairs that have two scores.
type Outcome struct {
	Outcome    string `json:"outcome"`
	Metric     string `json:"metric"`
	Wins       int    `json:"wins"`
	Ties       int    `json:"ties"`
	Losses     int    `json:"losses"`
	P          Number `json:"p"`
	Pairs      int    `json:"pairs"`
	Difference Number `json:"difference"`
	Low        Number `json:"low"`
	High       Number `json:"high"`
	Own        Stat   `json:"own"`
	Other      Stat   `json:"other"`
}

// Fact is a size of a data set. Agreement is "agrees", "counts the label",
// "our choice", "differs", or empty where nothing is printed.
type Fact struct {
	Name      string `json:"name"`
	Found     int    `json:"found"`
	Printed   int    `json:"printed,omitempty"`
	Agreement string `json:"agreement,omitempty"`
}

// Panel is the data of a figure for one metric.
type Panel struct {
	Column
	Against []string `json:"against,omitempty"`
	Log     bool     `json:"log,omitempty"`
	Traces  []Trace  `json:"curves"`
	// Majority is the always-majority classifier's median score.
	Majority *Number `json:"majority,omitempty"`
	// Known is the true signal.
	Known Plotted `json:"known,omitempty"`
}

// Trace is one method in a panel.
type Trace struct {
	Method string `json:"method"`
	// Final sums up the metric at the end of the runs.
	Final Stat `json:"final"`
	// DivergedAt is the median last iteration, if every seed diverged.
	DivergedAt int `json:"diverged_at,omitempty"`
	// X holds iterations, or false positive rates.
	X         Plotted `json:"x,omitempty"`
	Gradients Plotted `json:"gradients,omitempty"`
	Median    Plotted `json:"median,omitempty"`
	Low       Plotted `json:"low,omitempty"`
	High      Plotted `json:"high,omitempty"`
	// Values holds each seed's value, a mean confusion matrix or a signal.
	Values  Plotted `json:"values,omitempty"`
	Printed *Number `json:"printed,omitempty"`
}

// Majority names the classifier that always gives the most common class.
const Majority = "Always the majority class"
