package results

// Pooling says how the scores of several folds or runs became one.
type Pooling string

// The poolings.
const (
	MeanOfFolds  Pooling = "mean"           // the mean of the score of every fold of every run
	MeanOfPooled Pooling = "mean-of-pooled" // the mean over the runs, each with its folds pooled
	Pooled       Pooling = "pooled"         // the score of all the counts added up
)

// Means is what the audit adds for scores that cover several folds or runs.
type Means struct {
	Folds      int  `json:"folds"`
	Runs       int  `json:"runs"`
	Stratified bool `json:"stratified,omitempty"`
	// Pooling is the reading under which the scores are possible.
	Pooling Pooling `json:"pooling,omitempty"`
	// Witness lists folds or runs whose mean gives the scores. The folds of a run are together.
	Witness []FoldCounts `json:"witness,omitempty"`
	// Undefined says what each metric of the witness makes of a class that a fold lacks.
	Undefined map[string]AbsentClass `json:"undefined,omitempty"`
	// Undecided labels the scores that stayed unchecked, where the others are possible.
	Undecided []string `json:"undecided,omitempty"`
}

// FoldCounts holds the rows and the right answers of each class in one fold or run. The first of
// two classes is the positive one, and a single entry stands for all classes together.
type FoldCounts struct {
	Rows  []int `json:"rows"`
	Right []int `json:"right"`
}

// AbsentClass is a way to score the recall of a class that has no row in a fold.
type AbsentClass string

// The ways in which programs treat an absent class.
const (
	AbsentAsZero  AbsentClass = "zero"
	AbsentAsOne   AbsentClass = "one"
	FoldLeftOut   AbsentClass = "fold-left-out"
	AbsentLeftOut AbsentClass = "class-left-out"
)
