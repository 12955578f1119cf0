// Package results defines results.json and runs.csv, which hold everything that
// a report shows.
package results

import (
	"slices"
	"strings"

	"example.com/reproduce/internal/experiment"
	"example.com/reproduce/internal/input"
	"example.com/reproduce/internal/words"
)

// Format is the version of results.json.
const Format = 1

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

// Head is the part of the results that an index of reports needs.
type Head struct {
	Format int    `json:"format"`
	ID     string `json:"id"`
	// StandIn says that some data is a synthetic stand-in.
	StandIn bool             `json:"stand_in"`
	Paper   experiment.Paper `json:"paper"`
	Summary Summary          `json:"summary"`
}

// Results is results.json.
type Results struct {
	Head
	Provenance Provenance `json:"provenance"`
	// Digest hashes the last iterate of every run.
	Digest string `json:"digest"`
	// Findings lists every printed cell and every verdict.
	Findings []Finding `json:"findings"`
	Joint    *Joint    `json:"joint,omitempty"`
	Items    []Item    `json:"items"`
	// Notation defines the symbols that the methods use.
	Notation    []Math        `json:"notation"`
	Datasets    []Dataset     `json:"datasets"`
	Methods     []Method      `json:"methods"`
	Assumptions []Assumption  `json:"assumptions"`
	Repairs     []Repair      `json:"repairs"`
	Sensitivity []Sensitivity `json:"sensitivity"`
	Readings    []Reading     `json:"readings"`

	// Runs is runs.csv, header first.
	Runs [][]string `json:"-"`
}

// Summary is what a page opens and closes with.
type Summary struct {
	Outcome string `json:"outcome"`
	// Verdicts counts the blocks and claims by verdict.
	Verdicts   map[string]int `json:"verdicts"`
	Highlights []Highlight    `json:"highlights"`
	Questions  []string       `json:"questions"`
}

// Highlight is one finding in plain words. The most important comes first.
type Highlight struct {
	ID   string `json:"id"`
	Text string `json:"text"`
	// Evidence is the anchor of the section that shows it.
	Evidence string `json:"evidence"`
}

// Provenance says what the results were made from.
type Provenance struct {
	Version string       `json:"version"`
	Command string       `json:"command"`
	Inputs  []input.File `json:"inputs"`
	Seeds   int          `json:"seeds"`
	Runs    int          `json:"runs"`
	// SeedsFlag is the value of --seeds, or 0.
	SeedsFlag int `json:"seeds_flag,omitempty"`
}

// Finding is a printed cell, or the verdict on a block or a claim.
type Finding struct {
	Item    string `json:"item"`
	Dataset string `json:"dataset"`

	Variant    string `json:"variant,omitempty"`
	Method     string `json:"method,omitempty"`
	Metric     string `json:"metric,omitempty"`
	Printed    string `json:"printed,omitempty"`
	Arithmetic string `json:"arithmetic,omitempty"`
	// Percentile is under as-printed, and null where no seed has a score there.
	Percentile      *Number `json:"percentile,omitempty"`
	CitedPercentile *Number `json:"cited_percentile,omitempty"`

	Verdict string `json:"verdict,omitempty"`
	Reading string `json:"reading,omitempty"`
	Reason  string `json:"reason,omitempty"`
}

// Assumption fills a gap in the paper.
type Assumption struct {
	Name    string   `json:"name"`
	Assumed string   `json:"assumed"`
	Also    []string `json:"also"`
	Why     string   `json:"why"`
}

// Repair changes what the paper states.
type Repair struct {
	Name    string   `json:"name"`
	Why     string   `json:"why"`
	Changes []string `json:"changes"`
}

// Stat sums up a measure over the seeds. Seeds that diverged or left it
// undefined are counted, and take no part in the rest.
type Stat struct {
	Median    Number `json:"median"`
	Low       Number `json:"low"`
	High      Number `json:"high"`
	Mean      Number `json:"mean"`
	SD        Number `json:"sd"`
	Scored    int    `json:"scored"`
	Diverged  int    `json:"diverged,omitempty"`
	Undefined int    `json:"undefined,omitempty"`
	// Unreached counts scored seeds whose duration is longer than the run.
	Unreached int `json:"unreached,omitempty"`
	// Pooled says that each seed's value is the score of its folds' summed counts.
	Pooled bool `json:"pooled,omitempty"`
}

// Seeds is the number of all seeds.
func (s Stat) Seeds() int { return s.Scored + s.Diverged + s.Undefined }

// Reading sums up the runs of one reading.
type Reading struct {
	Name string `json:"name"`
	// Phrase words it, to go in a sentence.
	Phrase string   `json:"phrase"`
	Series []Series `json:"series"`
}

// Series sums up one method on one data set.
type Series struct {
	Dataset  string `json:"dataset"`
	Method   string `json:"method"`
	Digest   string `json:"digest"`
	Runs     int    `json:"runs"`
	Stopped  int    `json:"stopped,omitempty"`
	Diverged int    `json:"diverged,omitempty"`
	// Overflow is the median iteration at which runs overflowed, if most did.
	Overflow int `json:"overflow,omitempty"`
	// Metrics holds the median and the two ends of the band.
	Metrics map[string]Plotted `json:"metrics"`
}

// Sensitivity shows how far each single change moves a data set's main metric.
type Sensitivity struct {
	Dataset string   `json:"dataset"`
	Metric  string   `json:"metric"`
	Methods []string `json:"methods"`
	// Shifts starts with the reading that the others are compared with.
	Shifts []Shift `json:"shifts"`
}

// Shift is the methods' means under one change.
type Shift struct {
	Change string `json:"change"`
	// Assumption is the one that the change varies, or empty.
	Assumption string `json:"assumption,omitempty"`
	Stats      []Stat `json:"stats"`
	// Between is the range of the means. Move is the largest change in one
	// method's mean, and Moved indexes that method.
	Between Number `json:"between"`
	Move    Number `json:"move"`
	Moved   int    `json:"moved"`
}

// Dataset returns the description of a data set.
func (r *Results) Dataset(name string) *Dataset {
	return &r.Datasets[slices.IndexFunc(r.Datasets, func(d Dataset) bool { return d.Name == name })]
}

// Reading returns the summary of a reading.
func (r *Results) Reading(name string) *Reading {
	return &r.Readings[slices.IndexFunc(r.Readings, func(own Reading) bool { return own.Name == name })]
}

// Phrase words the named reading, to go in a sentence.
func (r *Results) Phrase(reading string) string { return r.Reading(reading).Phrase }

// Conditions words how an item differs from as-printed, or is empty.
func (r *Results) Conditions(it *Item) string {
	var parts []string
	if it.Reading != experiment.AsPrinted {
		parts = append(parts, r.Phrase(it.Reading))
	}
	if it.Settings != nil {
		parts = append(parts, "with "+words.List(it.Settings))
	}
	return strings.Join(parts, ", ")
}

// Style returns a method's index, which fixes its look in every figure.
func (r *Results) Style(method string) int {
	return slices.IndexFunc(r.Methods, func(m Method) bool { return m.Name == method })
}

// Sections are the anchors of a page that no item may take.
var Sections = []string{"findings", "paper", "extras", "data", "methods", "assumptions", "sensitivity", "provenance", "questions", "how-to-read"}
