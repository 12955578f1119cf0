package problem

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"sync/atomic"

	"gonum.org/v1/gonum/mat"

	"example.com/reproduce/elm"
	"example.com/reproduce/internal/decode"
	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/setting"
	"example.com/reproduce/internal/words"
)

// SplitSetting says which rows of a table train and which test.
var SplitSetting = setting.Declare[Split](setting.Spec{
	Key: "split", Default: "{train: 0.8}", Needs: needsTable,
	Doc:   "Which rows train and which test.",
	Words: setting.Wording{Title: "the split into training and test rows"},
})

// Split is a holdout, k folds, or folds from a file.
type Split struct {
	Train      float64     `key:"train" above:"0" doc:"The training rows: a share below 1, rounded to the nearest row, or a count."`
	Validation float64     `key:"validation" above:"0" doc:"Rows that neither train nor test, as a share of the rows of the file or a count. It goes with train, or alone with a test_file. The validation_ metrics score them."`
	Folds      int         `key:"folds" min:"2" max:"100000" doc:"The number of folds. A seed's score is the mean over them; where a fold leaves a score undefined, its row scores their pooled counts."`
	Stratified bool        `key:"stratified" doc:"Keep the classes' shares in every part."`
	File       decode.Text `key:"file" doc:"A row for each sample and a column for each seed (or one for all), holding the sample's test fold."`
	Test       *int        `key:"test" doc:"The only fold of the file to test on, which makes it a holdout."`
}

// splitFields is Split without its methods, so that package decode reads it by its tags.
type splitFields Split

// Decode implements decode.Custom.
func (s *Split) Decode(n *decode.Node) error {
	if test, given := n.Entries.Get("test"); given && !slices.Contains(n.Entries.Keys(), "file") {
		return test.Errorf("the rows that do not train are the test rows; give train alone")
	}
	if err := n.Into((*splitFields)(s)); err != nil {
		return err
	}
	ways := []bool{s.Train > 0, s.Folds > 0, s.File.Value != ""}
	ways = slices.DeleteFunc(ways, func(given bool) bool { return !given })
	switch {
	case len(ways) > 1 || len(ways) == 0 && s.Validation == 0:
		return n.Errorf("a split takes one of train, folds and file")
	case s.Validation > 0 && s.Train == 0 && s.drawsTestRows():
		return n.Errorf("validation goes with train, and not with folds or file")
	case !isShareOrCount(s.Validation):
		return n.Errorf("validation is a share below 1, or a whole number of rows above 1")
	case !isShareOrCount(s.Train):
		return n.Errorf("train is a share below 1, or a whole number of rows above 1")
	case s.Stratified && s.File.Value != "":
		return n.Errorf("a split from a file cannot be stratified")
	}
	return nil
}

// drawsTestRows is false for the split of a table whose test rows have a file of their own.
func (s Split) drawsTestRows() bool { return s.Train > 0 || s.Folds > 0 || s.File.Value != "" }

// Schema implements decode.Custom.
func (*Split) Schema() decode.Schema { return decode.SchemaFor[splitFields]() }

// Phrase words the split, as in "546 training rows".
func (s *Split) Phrase() string {
	var text string
	switch {
	case !s.drawsTestRows():
		text = "the rows of the test file for testing"
	case s.Test != nil:
		text = fmt.Sprintf("fold %d of the file %s as the test rows", *s.Test, s.File.Value)
	case s.File.Value != "":
		text = "the folds in the file " + s.File.Value
	case s.Folds > 0:
		text = words.Int(s.Folds) + "-fold cross-validation"
	case s.Train < 1:
		text = fmt.Sprintf("%.10g%% of the rows for training", 100*s.Train)
	default:
		text = words.Count(s.TrainRows(0), "training row")
	}
	if s.Validation > 1 {
		text += " and " + words.Count(s.ValidationRows(0), "validation row")
	} else if s.Validation > 0 {
		text += fmt.Sprintf(" and %.10g%% for validation", 100*s.Validation)
	}
	if s.Stratified {
		text += " (stratified)"
	}
	return text
}

// TrainRows is the number of training rows in a holdout of a table.
func (s Split) TrainRows(rows int) int { return rowsOf(s.Train, rows) }

// splitKey is equal for splits that divide a table in the same way.
type splitKey string

func (s Split) key(rows int) splitKey {
	key := fmt.Sprintf("%d %d %t %q", s.TrainRows(rows), s.Folds, s.Stratified, s.File.Value)
	if s.Validation > 0 {
		key += fmt.Sprint(" validation ", s.ValidationRows(rows))
	}
	if s.Test != nil {
		key += fmt.Sprint(" ", *s.Test)
	}
	return splitKey(key)
}

// splits divides a table's rows for every seed and fold.
type splits struct {
	written Split
	draws   Draws
	folds   int
	divide  func(seed, fold int) (elm.Split, error)
	// number returns what the user calls a fold.
	number func(seed, fold int) int
	// train, test and validation count the rows of the first run.
	train, test, validation int
	holdouts                []results.Split
}

func newSplits(l *layer, split Split, at decode.Pos) (*splits, error) {
	s := &splits{written: split, draws: RandomDraws, folds: max(split.Folds, 1)}
	s.number = func(_, fold int) int { return fold + 1 }
	rows := l.view.Rows
	switch {
	case l.source.set.TestRows > 0:
		if err := s.keepTestFile(l, at); err != nil {
			return nil, err
		}
	case split.File.Value != "":
		if err := s.readFile(l); err != nil {
			return nil, err
		}
	case split.Folds > rows:
		return nil, at.Errorf("%d folds need more than the %d rows of %s",
			split.Folds, rows, l.source.name)
	case split.Folds > 0:
		s.dealFolds(l.view.data)
	default:
		if err := s.holdOut(l, at); err != nil {
			return nil, err
		}
	}
	first, err := s.divide(1, 0)
	s.train = len(first.Train)
	s.test = len(first.Test)
	s.validation = len(first.Validation)
	return s, err
}

// dealFolds draws the folds at random. Runs go seed by seed, so it keeps the latest seed's deal.
func (s *splits) dealFolds(data *elm.Data) {
	type deal struct {
		seed  int
		folds elm.Folds
	}
	var latest atomic.Pointer[deal]
	s.divide = func(seed, fold int) (elm.Split, error) {
		dealt := latest.Load()
		if dealt == nil || dealt.seed != seed {
			folds, err := data.KFold(uint64(seed), s.written.Folds, s.written.Stratified)
			if err != nil {
				return elm.Split{}, err
			}
			dealt = &deal{seed, folds}
			latest.Store(dealt)
		}
		return dealt.folds.Split(fold), nil
	}
}

// foldColumn is one seed's column of a file of folds.
type foldColumn struct {
	byRow  elm.Folds
	tested []int
}

func (s *splits) readFile(l *layer) error {
	file := s.written.File
	numbers, err := l.source.files.CompanionMatrix(file)
	if err != nil {
		return err
	}
	rows, width := numbers.Dims()
	if rows != l.view.Rows && rows != l.source.set.Rows {
		return file.Errorf("%s has %d rows, and %s has %d", file.Value, rows, l.source.name, l.view.Rows)
	}
	if width > 1 && width < l.seeds {
		return file.Errorf("%s has a column for %d seeds, and there are %d; set seeds: %[2]d",
			file.Value, width, l.seeds)
	}
	// With fewer seeds than columns, the runs are only a sample of the given draws.
	switch width {
	case 1:
		s.draws = NoDraws
	case l.seeds:
		s.draws = GivenDraws
	}
	columns := make([]foldColumn, min(width, l.seeds))
	for j := range columns {
		if columns[j], err = readFoldColumn(numbers, j, l.view, s.written.Test); err != nil {
			return file.Errorf("%s: %w", file.Value, err)
		}
		s.folds = len(columns[0].tested)
		if own := len(columns[j].tested); own != s.folds {
			return file.Errorf("%s: column %d has %d folds, and the first has %d",
				file.Value, j+1, own, s.folds)
		}
		if s.written.Test != nil {
			parts := columns[j].byRow.Split(*s.written.Test)
			s.holdouts = append(s.holdouts, results.Split{Train: len(parts.Train), Test: len(parts.Test)})
		}
	}
	s.number = func(seed, fold int) int { return columns[(seed-1)%len(columns)].tested[fold] }
	s.divide = func(seed, fold int) (elm.Split, error) {
		return columns[(seed-1)%len(columns)].byRow.Split(s.number(seed, fold)), nil
	}
	return nil
}

// readFoldColumn reads column j, which has a row for each row of the view or of the whole table.
func readFoldColumn(numbers *mat.Dense, j int, v *view, onlyTest *int) (foldColumn, error) {
	c := foldColumn{byRow: make(elm.Folds, v.Rows)}
	seen := map[int]bool{}
	for i := range c.byRow {
		row := i
		if numbers.RawMatrix().Rows != v.Rows {
			row = v.kept[i]
		}
		fold := numbers.At(row, j)
		if fold != math.Trunc(fold) || math.Abs(fold) > math.MaxInt32 {
			return c, fmt.Errorf("sample %d has the fold %v, which is not a whole number", row+1, fold)
		}
		c.byRow[i] = int32(fold)
		seen[int(fold)] = true
	}
	switch {
	case len(seen) < 2:
		return c, fmt.Errorf("column %d has one fold, which leaves no rows to train on", j+1)
	case onlyTest == nil:
		c.tested = slices.Sorted(maps.Keys(seen))
	case seen[*onlyTest]:
		c.tested = []int{*onlyTest}
	default:
		return c, fmt.Errorf("column %d has no fold %d", j+1, *onlyTest)
	}
	return c, nil
}
