package results

// Averaged says how an audit combined the scores of single classes.
type Averaged struct {
	// Average is macro, weighted or micro.
	Average string `json:"average"`
	Classes int    `json:"classes"`
	// Sizes are those of more than two classes, if they were stated.
	Sizes []int `json:"sizes,omitempty"`
	// Witness has the counts of each class against the rest, if the scores are possible.
	Witness []Counts `json:"witness,omitempty"`
	// Undefined says what the witness needs done with a class score of 0/0, if it has one.
	Undefined string `json:"undefined,omitempty"`
	// F1OfAverages says that the witness gives F1 only from its averaged precision and recall.
	F1OfAverages bool `json:"f1_of_averages,omitempty"`
}

// ErrorBound is a relation that the errors of every regression obey.
type ErrorBound string

// The bounds.
const (
	R2AtMostOne    ErrorBound = "r2-at-most-one"
	NotNegative    ErrorBound = "not-negative"
	MSEIsSquare    ErrorBound = "mse-is-rmse-squared"
	MAEAtMostRMSE  ErrorBound = "mae-at-most-rmse"
	RMSEAtMostRoot ErrorBound = "rmse-at-most-root-n-mae"
)

// Residuals is the audit's finding on a regression's scores: the bound that they break, or else
// a witness in which one row is off by Largest and all the others by Rest. The two are rounded.
type Residuals struct {
	Broken  ErrorBound `json:"broken,omitempty"`
	Rows    int        `json:"rows,omitempty"`
	Largest float64    `json:"largest,omitempty"`
	Rest    float64    `json:"rest,omitempty"`
}
