package report

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/reproduce/internal/report/prose"
	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/words"
)

// ranks sets the methods side by side, with a row for each data set and then the tests.
func (s section) ranks() table {
	r := s.Item.Ranking
	caption := []string{s.standInCaption(), prose.RanksCaption(r), prose.RanksShow(s.Item)}
	t := table{
		Caption: strings.TrimSpace(strings.Join(caption, " ")),
		Head:    append([]string{"Data set"}, s.Item.Methods...),
	}
	for i, b := range s.Blocks() {
		t.Rows = append(t.Rows, append(cells(b.Dataset().Title), s.rankedCells(r.Cells[i])...))
	}
	means := cells("Mean rank")
	for _, rank := range r.MeanRanks {
		text := words.Decimals(float64(rank), 2)
		means = append(means, s.Page.boldIf(rank == slices.Min(r.MeanRanks), text))
	}
	t.Rows = append(t.Rows, means)
	tallies := cells(r.Reference + " wins/ties/loses")
	raw := cells("Wilcoxon p")
	adjusted := cells("Holm-adjusted p")
	for _, method := range s.Item.Methods {
		texts := make([]string, 3)
		if test := testAgainst(r, method); test != nil {
			tally := fmt.Sprintf("%d/%d/%d", test.Wins, test.Ties, test.Losses)
			texts = []string{tally, prose.PValue(test.P), prose.PValue(test.Holm)}
		}
		tallies = append(tallies, plain(texts[0]))
		raw = append(raw, plain(texts[1]))
		adjusted = append(adjusted, plain(texts[2]))
	}
	t.Rows = append(t.Rows, tallies, raw, adjusted)
	return t
}

// rankedCells sets the means and ranks of one data set.
func (s section) rankedCells(ranked []results.Ranked) []cell {
	best := ranked[0].Rank
	for _, c := range ranked {
		best = min(best, c.Rank)
	}
	unit := s.Item.Ranking.Column.Unit
	var row []cell
	for _, c := range ranked {
		mean, exists := c.RankedMean()
		text := prose.Value(unit, mean)
		if c.Diverged > 0 {
			text = "diverged"
		}
		isBest := exists && c.Unreached == 0 && c.Rank == best
		set := s.Page.boldIf(isBest, fmt.Sprintf("%s (%v)", text, float64(c.Rank)))
		row = append(row, s.Page.remarked(set, prose.Rerun(unit, c.Stat, true).Remark))
	}
	return row
}

func (m *markup) boldIf(isBest bool, text string) cell {
	if isBest {
		return m.bold(text, "")
	}
	return plain(text)
}

// testAgainst returns nil for the method that the others are tested against.
func testAgainst(r *results.Ranking, rival string) *results.SignedRank {
	i := slices.IndexFunc(r.Tests, func(t results.SignedRank) bool { return t.Rival == rival })
	if i < 0 {
		return nil
	}
	return &r.Tests[i]
}

// rankRecords has a line for each method and data set, and then lines that span the data sets.
func (s section) rankRecords() [][]string {
	r := s.Item.Ranking
	records := header("dataset,method,rival,metric,quantity,value")
	add := func(dataset, method, rival, quantity string, value any) {
		records = append(records, record(dataset, method, rival, r.Column.Name, quantity, value))
	}
	for i, b := range s.Blocks() {
		for j, c := range r.Cells[i] {
			mean, exists := c.RankedMean()
			if !exists {
				mean = results.Number(math.NaN())
			}
			add(b.datasetField(), s.Item.Methods[j], "", "mean", mean)
			add(b.datasetField(), s.Item.Methods[j], "", "rank", c.Rank)
		}
	}
	for j, rank := range r.MeanRanks {
		add("", s.Item.Methods[j], "", "mean_rank", rank)
	}
	if r.Friedman != nil {
		add("", "", "", "friedman_statistic", r.Friedman.Statistic)
		add("", "", "", "friedman_p", r.Friedman.P)
	}
	for _, test := range r.Tests {
		add("", r.Reference, test.Rival, "wins", test.Wins)
		add("", r.Reference, test.Rival, "ties", test.Ties)
		add("", r.Reference, test.Rival, "losses", test.Losses)
		add("", r.Reference, test.Rival, "wilcoxon_statistic", min(test.For, test.Against))
		add("", r.Reference, test.Rival, "wilcoxon_p", test.P)
		add("", r.Reference, test.Rival, "holm_p", test.Holm)
	}
	return records
}
