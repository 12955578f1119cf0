package results

// The statuses of a condition or a theorem.
const (
	Holds        = "holds"
	Violated     = "violated"
	NotCheckable = "not checkable"
)

// Math is a formula as plain text, as MathML and as TeX.
type Math struct {
	Text   string `json:"text"`
	MathML string `json:"mathml"`
	TeX    string `json:"tex"`
}

// Method is a method as it ran.
type Method struct {
	Name   string `json:"name"`
	Source string `json:"source,omitempty"`
	Ours   bool   `json:"ours,omitempty"`
	// Gradients is the cost of an iteration; the least, unless FixedCost.
	Gradients int  `json:"gradients"`
	FixedCost bool `json:"fixed_cost"`
	// Versions starts with as-printed. Each repair that changes the method adds one.
	Versions []Version `json:"versions"`
	// Idle lists the branches of parameters that never gave the value in any run.
	Idle []Safeguard `json:"idle,omitempty"`
	// Endings counts the runs that stopped or ended early.
	Endings []Ending `json:"endings,omitempty"`
}

// Version is a method under one reading. A repair's has only what it changes.
type Version struct {
	Reading    string      `json:"reading"`
	Steps      []Step      `json:"steps,omitempty"`
	Init       []Math      `json:"init,omitempty"`
	Stops      []Math      `json:"stops,omitempty"`
	Parameters []Parameter `json:"parameters,omitempty"`
	Theorems   []Theorem   `json:"theorems,omitempty"`
}

// Step is a line of an algorithm. Depth counts the loops around it.
type Step struct {
	Math
	Depth int `json:"depth,omitempty"`
}

// Parameter is a schedule: Math holds the whole equation.
type Parameter struct {
	Name        string `json:"name"`
	Description string `json:"description,omitempty"`
	Math
}

// Theorem is a set of conditions, held against the parameters in use.
type Theorem struct {
	Name       string      `json:"name"`
	Status     string      `json:"status"`
	Conditions []Condition `json:"conditions"`
}

// Condition is one requirement of a theorem, with the numerical evidence.
type Condition struct {
	Math
	Status   string `json:"status"`
	Evidence string `json:"evidence"`
}

// Safeguard is a branch of a min, a max or a conditional in a parameter.
type Safeguard struct {
	Parameter string `json:"parameter"`
	Math
}

// Violation returns a condition that fails, if every theorem has one: any one
// theorem would suffice.
func (v Version) Violation() *Condition {
	var first *Condition
	for _, t := range v.Theorems {
		if t.Status != Violated {
			return nil
		}
		for i, c := range t.Conditions {
			if c.Status == Violated && first == nil {
				first = &t.Conditions[i]
			}
		}
	}
	return first
}
