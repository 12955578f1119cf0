package results

// TunedOn names the rows by whose score a tuned method's values are chosen.
type TunedOn string

// The rows that a method can be tuned on.
const (
	OnInnerFolds TunedOn = "inner-folds"
	OnValidation TunedOn = "validation"
	OnTest       TunedOn = "test"
)

// Tuning is what a method's tuning chose on one data set, under the reading as-printed.
type Tuning struct {
	Dataset    string  `json:"dataset"`
	On         TunedOn `json:"on"`
	InnerFolds int     `json:"inner_folds,omitempty"`
	// Keys are those under "tune". Each candidate has a value for each.
	Keys       []string    `json:"keys"`
	Candidates []Candidate `json:"candidates"`
	// Lift is nil unless the method is tuned on the test rows.
	Lift *Lift `json:"lift,omitempty"`
}

// Candidate is one combination of values, and the number of runs that chose it.
type Candidate struct {
	Values []string `json:"values"`
	Chosen int      `json:"chosen"`
}

// Lift compares tuning on the test rows with tuning that cannot see them. Its scores are means over
// the seeds on which both have one.
type Lift struct {
	Metric Metric `json:"metric"`
	OnTest Number `json:"on_test"`
	Honest Number `json:"honest"`
	Seeds  int    `json:"seeds"`
}
