package experiment

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/reproduce/elm"
	"example.com/reproduce/internal/decode"
)

// Settings say how a data set is run.
type Settings struct {
	Seeds           int            `key:"seeds" min:"1" max:"100000" doc:"The number of seeds, which are 1 to N. By default, 100."`
	Iterations      int            `key:"iterations" min:"1" max:"10000000" doc:"The most iterations of a run. By default 500, or as many as a budget allows."`
	Budget          int            `key:"budget" min:"1" doc:"The most gradients of a run. An iteration that would pass it is not taken."`
	Stop            decode.Text    `key:"stop" doc:"A formula that ends a run when it holds. By default, none."`
	Task            string         `key:"task" enum:"classification,regression" doc:"What the target is."`
	Nodes           int            `key:"nodes" min:"1" max:"5000" doc:"The number of hidden nodes. By default, 100."`
	Activation      elm.Activation `key:"activation" enum:"sigmoid,tanh,relu,none" doc:"The nodes' function; none means no hidden layer: a linear model of the scaled features, with an intercept that is penalised like any weight."`
	Weights         Weights        `key:"weights" doc:"The law of the hidden weights and biases: uniform(a, b) or normal(mean, sd); by default, uniform(-1, 1). Or a file."`
	Scaling         elm.Scaling    `key:"scaling" enum:"minmax,zscore,none" doc:"How features are scaled, fitted on the training rows alone. zscore uses the population standard deviation."`
	Missing         string         `key:"missing" enum:"fill,drop" doc:"Fill missing cells with the training median or mode, or drop their rows."`
	Targets         elm.Coding     `key:"targets" enum:"one-hot,zero-one,plus-minus" doc:"An output a class, where the largest wins; or one output, positive above 0.5 or above 0."`
	ClassWeights    string         `key:"class_weights" enum:"none,balanced" doc:"balanced weights a training row by rows / (classes × the size of its class)."`
	Split           Split          `key:"split" doc:"Which rows train and which test. By default, 80% train."`
	Loss            string         `key:"loss" enum:"half-squares,squares" doc:"½‖Hx − Y‖², or ‖Hx − Y‖²."`
	Penalty         string         `key:"penalty" enum:"l1,elastic-net,l1-ball,l2-ball" doc:"λ‖x‖₁; λ‖x‖₁ + ½λ₂‖x‖²; or a constraint to a ball."`
	Lambda          float64        `key:"lambda" min:"0" doc:"The weight λ of the ℓ1 penalty. By default, 1e-5."`
	Lambda2         float64        `key:"lambda2" min:"0" doc:"The weight λ₂ of the elastic net."`
	Radius          float64        `key:"radius" above:"0" doc:"The radius of a ball."`
	Start           Law            `key:"start" doc:"The first iterate: zeros (the default), ones, uniform(a, b) or normal(mean, sd)."`
	GapTolerance    float64        `key:"gap_tolerance" above:"0" doc:"What the gap must stay under, for iterations_to_gap. By default, 1e-4."`
	StableTolerance float64        `key:"stable_tolerance" min:"0" doc:"How many points test accuracy may stray from its last value, for stable_iteration. By default, 0.005."`
}

// defaults is read like any other settings, so that a report can show them.
const defaults = `{seeds: 100, iterations: 500, task: classification, nodes: 100, activation: sigmoid,
weights: "uniform(-1, 1)", scaling: minmax, missing: fill, targets: one-hot, class_weights: none, split: {train: 0.8},
loss: half-squares, penalty: l1, lambda: 1e-5, start: zeros, gap_tolerance: 1e-4, stable_tolerance: 0.005}`

// LossWeight is the factor before the sum of squares.
func (s Settings) LossWeight() float64 {
	if s.Loss == "squares" {
		return 1
	}
	return 0.5
}

// Law is a distribution, or a constant.
type Law struct{ elm.Law }

var lawPattern = regexp.MustCompile(`^(uniform|normal)[(\[]([^,]+),([^,]+)[)\]]$`)

// Decode implements decode.Custom.
func (l *Law) Decode(n *decode.Node) error {
	text := strings.NewReplacer(" ", "", "−", "-").Replace(strings.ToLower(n.Value))
	if constant, found := map[string]float64{"zeros": 0, "ones": 1}[text]; found {
		l.Law = elm.Uniform(constant, constant)
		return nil
	}
	match := lawPattern.FindStringSubmatch(text)
	if match == nil {
		return n.Errorf("expected uniform(a, b), normal(mean, sd), zeros or ones, found %.80q", n)
	}
	a, errA := strconv.ParseFloat(match[2], 64)
	b, errB := strconv.ParseFloat(match[3], 64)
	switch {
	case errA != nil || errB != nil || !(math.Abs(a)+math.Abs(b) < 1e100):
		return n.Errorf("%s takes two numbers", match[1])
	case match[1] == "uniform" && a > b:
		return n.Errorf("in uniform(a, b), a must not be above b")
	case match[1] == "uniform":
		l.Law = elm.Uniform(a, b)
	case b < 0:
		return n.Errorf("in normal(mean, sd), sd must not be negative")
	default:
		l.Law = elm.Normal(a, b)
	}
	return nil
}

// Schema implements decode.Custom.
func (*Law) Schema() decode.Schema {
	return decode.Schema{"type": "string", "examples": []string{"uniform(-1, 1)", "normal(0, 1)"}}
}

// Weights is a law, or files of hidden weights.
type Weights struct {
	Law Law
	weightFile
}

type weightFile struct {
	File decode.Text `key:"file" required:"true" doc:"A row for each feature, then the biases; a column for each node. {seed} in the name stands for the seed."`
}

// Decode implements decode.Custom.
func (w *Weights) Decode(n *decode.Node) error {
	if n.Kind == decode.Mapping {
		return n.Into(&w.weightFile)
	}
	return w.Law.Decode(n)
}

// Schema implements decode.Custom.
func (*Weights) Schema() decode.Schema {
	return decode.AnyOf(decode.SchemaFor[Law](), decode.SchemaFor[weightFile]())
}

// Split is a holdout, k folds, or folds from a file.
type Split struct {
	At         decode.Pos
	Train      float64     `key:"train" above:"0" doc:"The training rows: a share below 1, rounded to the nearest row, or a count."`
	Folds      int         `key:"folds" min:"2" max:"100000" doc:"The number of folds. A seed's score is the mean over them; where a fold leaves a score undefined, its row scores their pooled counts."`
	Stratified bool        `key:"stratified" doc:"Keep the classes' shares in every part."`
	File       decode.Text `key:"file" doc:"A row for each sample and a column for each seed (or one for all), holding the sample's test fold."`
	Test       *int        `key:"test" doc:"The only fold of the file to test on, which makes it a holdout."`
}

// TrainRows is the number of training rows in a holdout of a table.
func (s Split) TrainRows(rows int) int {
	if s.Train < 1 {
		return int(math.Round(s.Train * float64(rows)))
	}
	return int(min(s.Train, 1<<53))
}

func (s Split) check() error {
	switch {
	case count(s.Train > 0, s.Folds > 0, s.File.Value != "") != 1:
		return s.At.Errorf("a split takes one of train, folds and file")
	case s.Train > 1 && s.Train != math.Trunc(s.Train) || s.Train == 1:
		return s.At.Errorf("train is a share below 1, or a whole number of rows above 1")
	case s.Stratified && s.File.Value != "":
		return s.At.Errorf("a split from a file cannot be stratified")
	}
	return nil
}

// count is the number of conditions that hold.
func count(conditions ...bool) (n int) {
	for _, holds := range conditions {
		if holds {
			n++
		}
	}
	return n
}

// set gives one setting a value.
func (s *Settings) set(key decode.Text, value *decode.Node) error {
	one := decode.Node{Text: key, Kind: decode.Mapping, Entries: decode.Map[*decode.Node]{{Key: key, Value: value}}}
	if test, _ := value.Entries.Get("test"); key.Value == "split" && test != nil && !slices.Contains(value.Entries.Keys(), "file") {
		return test.Errorf("the rows that do not train are the test rows; give train alone")
	}
	if err := one.Into(s); err != nil || key.Value != "split" {
		return err
	}
	return s.Split.check()
}
