package results

// Unsearched is why the arithmetic of a block was not checked.
type Unsearched string

// The reasons for not checking.
const (
	SizeUnknown   Unsearched = "stand-in"
	MeansOfRuns   Unsearched = "means-of-runs"
	MeansOfFolds  Unsearched = "means-of-folds"
	SplitFromFile Unsearched = "split-from-file"
	SplitUnstated Unsearched = "split-not-stated"
	HasSpread     Unsearched = "printed-with-spread"
)

// Arithmetic says whether any classifier could give a block's printed scores.
type Arithmetic struct {
	// Unsearched is empty if there was a search.
	Unsearched Unsearched `json:"unsearched,omitempty"`
	Checks     []Check    `json:"checks,omitempty"`
	// Shared is set if the rows of test scores cannot come from one test set. Its rows follow the
	// checks of the test part.
	Shared *SharedAudit `json:"shared,omitempty"`
	// Splits are some at which every printed score is possible, the nearest to the stated one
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
