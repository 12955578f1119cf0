package results

// Possibility says whether printed scores can come from whole counts.
type Possibility string

// The possibilities.
const (
	Possible   Possibility = "possible"
	Impossible Possibility = "impossible"
	Unchecked  Possibility = "unchecked"
)

// Audit is the answer for one row of printed scores.
type Audit struct {
	Status Possibility `json:"status"`
}

// SharedAudit says whether the rows of a table can come from one test set.
type SharedAudit struct {
	Status Possibility `json:"status"`
}

// Split is a division of a data set's rows.
type Split struct {
	Train int `json:"train"`
	Test  int `json:"test"`
}
