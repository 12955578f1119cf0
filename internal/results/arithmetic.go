package results

// Unsearched is why a block's scores could not be held to a number of rows.
type Unsearched string

// The reasons for not checking.
const (
	SizeUnknown   Unsearched = "stand-in"
	MeansOfRuns   Unsearched = "means-of-runs"
	MeansOfFolds  Unsearched = "means-of-folds"
	TrainingFolds Unsearched = "training-folds"
	SplitFromFile Unsearched = "split-from-file"
	SplitUnstated Unsearched = "split-not-stated"
	HasSpread     Unsearched = "printed-with-spread"
)

// Fault is what best explains a block's impossible values.
type Fault string

// The faults.
const (
	// WrongSplit says that another split makes every value possible.
	WrongSplit Fault = "split"
	// Misprints says that no split was found to do so, and under half of the values are to blame.
	Misprints Fault = "misprints"
	// MostValues is as Misprints, but with half of the values or more.
	MostValues Fault = "most-values"
)

// Arithmetic says whether any classifier could give a block's printed scores.
type Arithmetic struct {
	// Unsearched is empty if the sizes are known. If they are not, only the checks that hold at
	// any size were made.
	Unsearched Unsearched `json:"unsearched,omitempty"`
	// Checks are made at all the splits that the paper allows without a repair, taken together.
	Checks []Check `json:"checks,omitempty"`
	// OverClasses counts the scores that went unchecked because they are those of one class among
	// more than two.
	OverClasses int `json:"over_classes,omitempty"`
	// Assumed says that those splits are our assumptions.
	Assumed bool `json:"assumed,omitempty"`
	// Fault is empty if no value is impossible.
	Fault Fault `json:"fault,omitempty"`
	// MeanOf is the fewest runs whose mean could give every value. It is sought only for
	// accuracies, where the fault is MostValues.
	MeanOf int `json:"mean_of,omitempty"`
	// Shared is set if the rows of test scores cannot come from one test set. Its rows follow the
	// checks of the test part.
	Shared *SharedAudit `json:"shared,omitempty"`
	// Splits are some at which every printed score is possible, the nearest to those checked
	// first. They are sought only where a score is impossible.
	Splits []Split `json:"splits,omitempty"`
	// AllSplits says that there are no others.
	AllSplits bool `json:"all_splits,omitempty"`
}

// Check is the search on one row's training or test scores.
type Check struct {
	Method  string `json:"method"`
	Variant string `json:"variant,omitempty"`
	Part    Part   `json:"sample"`
	Audit
}
