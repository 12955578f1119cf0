package results

// Allowance is an innocent reading of printed scores that are impossible as they stand.
type Allowance string

// The allowances. Those that average have the names of the averages.
const (
	AsFractions Allowance = "fractions" // 0.85 stands for 85%.
	AsMacro     Allowance = "macro"     // The scores are plain means over the two classes.
	AsWeighted  Allowance = "weighted"  // The scores are means weighted by the classes' sizes.
	AsMicro     Allowance = "micro"     // The counts of the two classes are pooled.
	WithSlack   Allowance = "slack"     // The last digit may be off by one.
)
