package results

// The verdicts.
const (
	Reproduced      = "reproduced"
	UnderAssumption = "under-assumption"
	AfterRepair     = "after-repair"
	NotReproduced   = "not-reproduced"
	NotRun          = "not-run"
)

// Verdicts lists the verdicts, best first.
var Verdicts = []string{Reproduced, UnderAssumption, AfterRepair, NotReproduced, NotRun}

// MinSeeds is the fewest seeds that have a 95% band, and so the fewest that a verdict needs.
const MinSeeds = 39

// Verdict is the answer on a block of printed values, or on a claim. It is NotRun on a stand-in,
// and with fewer than MinSeeds.
type Verdict struct {
	Verdict string `json:"verdict"`
	// Reading is the one cited. Where none fits, it is the nearest.
	Reading string `json:"reading"`
	// Tried counts the readings, and Fitting names those that fit.
	Tried   int      `json:"tried"`
	Fitting []string `json:"fitting"`
	// Needed says that every fitting reading has the cited one's changes.
	Needed bool `json:"needed,omitempty"`
	// Hinges names the assumptions and repairs that the verdict turns on.
	Hinges []string `json:"hinges,omitempty"`
}

// Joint is what is said of several printed blocks that all have a verdict.
type Joint struct {
	// Reading fits every one of them, or is empty if none does.
	Reading string `json:"reading"`
}

// Fit says how a block of printed values sits among the seeds of one reading.
type Fit struct {
	// P is the share of the seeds that are at least as far out. It is NaN for printed means.
	P Number `json:"p"`
	// Unscored says that too many seeds lack one of the printed scores. The cells say why.
	Unscored bool `json:"unscored,omitempty"`
	// Row and Column index the printed cell that is farthest out.
	Row    int `json:"row"`
	Column int `json:"column"`
	// Centre, Low and High are what that cell is held against: the median and the band of the
	// seeds, or for printed means the band of such a mean.
	Centre Number `json:"centre"`
	Low    Number `json:"low"`
	High   Number `json:"high"`
}

// Standing is where a method stands against another.
type Standing string

// The standings.
const (
	Ahead        Standing = "ahead"
	Behind       Standing = "behind"
	NoDifference Standing = "no detectable difference"
)

// Comparison is the claimed method against one other.
type Comparison struct {
	Rival string `json:"rival"`
	// Baseline says that the claim does not name this rival.
	Baseline bool `json:"baseline,omitempty"`
	Contest
	// Equal repeats it at an equal count of gradients: within Budget gradients, or with a duration
	// counted in gradients.
	Equal  Contest `json:"equal_gradients"`
	Budget int     `json:"budget,omitempty"`
	// Cost is the ratio of the claimed method's gradients to the rival's.
	Cost Number `json:"cost"`
}

// Contest is a sign test over paired seeds.
type Contest struct {
	Standing Standing `json:"outcome"`
	Metric
	Wins   int `json:"wins"`
	Ties   int `json:"ties"`
	Losses int `json:"losses"`
	// P is the chance of at least so many wins between equal methods.
	P Number `json:"p"`
	// Difference is the mean of own less other, over the Pairs in which both have a finite value.
	// Low and High are its 95% confidence interval.
	Pairs      int    `json:"pairs"`
	Difference Number `json:"difference"`
	Low        Number `json:"low"`
	High       Number `json:"high"`
	Own        Stat   `json:"own"`
	Other      Stat   `json:"other"`
}
