package experiment

import (
	"cmp"
	"regexp"
	"strings"

	"example.com/reproduce/internal/metric"
	"example.com/reproduce/internal/table"
)

var sha256Pattern = regexp.MustCompile(`^[0-9a-f]{64}$`)

func (e *Experiment) checkDatasets() error {
	for i := range e.Datasets {
		name, d := e.Datasets[i].Key, &e.Datasets[i].Value
		d.At, d.Title, d.SHA256.Value = name.Pos, cmp.Or(d.Title, name.Value), strings.ToLower(d.SHA256.Value)
		setup, err := e.Setup(name.Value)
		if err != nil {
			return err
		}
		if err := cmp.Or(d.check(setup), d.StandIn.check(), d.Synthetic.check(), d.Signal.check()); err != nil {
			return err
		}
	}
	return nil
}

func (d *Dataset) check(s Setup) error {
	file := d.File.Value != ""
	fileKeys := count(d.Target.Value != "", d.Features != nil, d.Ignore != nil, d.Categorical != nil, d.Header != nil,
		d.Sheet.Value != "", d.Decimal != "", d.SHA256.Value != "", d.URLs != nil, d.StandIn != nil,
		d.ExactLabels != nil, d.MergeLabels != nil)
	switch {
	case count(file, d.Synthetic != nil, d.Matrix != nil, d.Signal != nil) != 1:
		return d.At.Errorf("a data set takes one of file, synthetic, matrix and sparse_signal")
	case file && d.Target.Value == "":
		return d.At.Errorf("the key \"target\" is missing: the column to predict")
	case !file && fileKeys > 0:
		return d.At.Errorf("target, features, ignore, categorical, exact_labels, merge_labels, " +
			"header, sheet, decimal, sha256, urls and stand_in go with file")
	case d.Features != nil && len(d.Features) == 0:
		return d.At.Errorf("features is empty; leave it out to learn from every other column")
	case (d.Matrix != nil) != (d.Vector != nil) || d.Solution != nil && d.Matrix == nil:
		return d.At.Errorf("matrix and vector go together, and solution goes with them")
	case d.SHA256.Value != "" && !sha256Pattern.MatchString(d.SHA256.Value):
		return d.SHA256.Errorf("sha256 must be 64 hexadecimal digits")
	case d.URLs != nil && d.SHA256.Value == "":
		return d.At.Errorf("urls need a sha256, to check the download against")
	case s.Task == "regression" && (d.Synthetic != nil || d.StandIn != nil):
		return d.At.Errorf("a synthetic table has classes, and the task is regression")
	case d.Positive.Value != "" && (s.Task == "regression" || !d.Table()):
		return d.Positive.Errorf("positive names a class, and this data set has none")
	}
	return nil
}

// check also fills in the sizes of the classes.
func (s *Synthetic) check() error {
	if s == nil {
		return nil
	}
	if s.ClassSizes == nil {
		s.Classes = cmp.Or(s.Classes, 2)
		for class := range s.Classes {
			s.ClassSizes = append(s.ClassSizes, (s.Rows+s.Classes-1-class)/s.Classes)
		}
	}
	total := 0
	for _, size := range s.ClassSizes {
		total += min(size, s.Rows+1)
	}
	switch classes := len(s.ClassSizes); {
	case s.Rows*s.Features > table.MaxCells:
		return s.At.Errorf("%d rows of %d features are over the limit of %d cells", s.Rows, s.Features, table.MaxCells)
	case classes < 2 || classes > min(s.Rows, 1000):
		return s.At.Errorf("a table needs 2 to 1000 classes, with a row in each")
	case total != s.Rows || s.Classes != 0 && s.Classes != classes:
		return s.At.Errorf("class_sizes must list every class, and add up to rows")
	}
	return nil
}

func (s *SparseSignal) check() error {
	switch {
	case s == nil:
	case s.Nonzeros > s.Length:
		return s.At.Errorf("a signal of length %d cannot have %d nonzeros", s.Length, s.Nonzeros)
	case s.Measurements*s.Length > table.MaxCells:
		return s.At.Errorf("a %d × %d matrix is over the limit of %d cells", s.Measurements, s.Length, table.MaxCells)
	}
	return nil
}

// Offers returns what a data set has beyond an objective.
func (e *Experiment) Offers(dataset string) metric.Needs {
	d := e.Dataset(dataset)
	task, own := d.Settings.get("task")
	if !own {
		task, _ = e.Settings.get("task")
	}
	switch {
	case d.Signal != nil || d.Solution != nil:
		return metric.Signal
	case !d.Table():
		return metric.Nothing
	case task.Assume != nil && strings.EqualFold(task.Assume.Value, "regression"):
		return metric.Values
	}
	return metric.Classes
}

// Usual returns the metrics that every run on a data set reports.
func (e *Experiment) Usual(dataset string) []string {
	return map[metric.Needs][]string{
		metric.Nothing: {"objective"},
		metric.Classes: {"train_accuracy", "test_accuracy"},
		metric.Values:  {"train_rmse", "test_rmse"},
		metric.Signal:  {"mse"},
	}[e.Offers(dataset)]
}
