package screen

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/reproduce/internal/pasted"
	"example.com/reproduce/internal/results"
)

func screen(t *testing.T, text string, p Protocol) *results.Screening {
	t.Helper()
	table, err := pasted.Parse("paste", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	screening, err := Table(table, p)
	if err != nil {
		t.Fatal(err)
	}
	return screening
}

func TestScoresOfOneTestSetAreNeverAccused(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 25 {
		positives := 10 + r.IntN(90)
		negatives := 10 + r.IntN(190)
		text := "Method,Accuracy,Precision,Recall\n"
		for _, name := range []string{"A", "B", "C"} {
			tp := float64(1 + r.IntN(positives))
			fp := float64(r.IntN(negatives))
			accuracy := (tp + float64(negatives) - fp) / float64(positives+negatives)
			text += fmt.Sprintf("%s,%.2f,%.2f,%.2f\n", name, 100*accuracy, 100*tp/(tp+fp), 100*tp/float64(positives))
		}
		got := screen(t, text, Protocol{N: positives + negatives, Positives: &positives})
		accused := slices.ContainsFunc(got.Rows, func(row results.ScreenedRow) bool { return row.Arithmetic != results.Possible })
		if accused || got.DataSets[0].Shared.Status != results.Possible {
			t.Errorf("%d positives and %d negatives:\n%s%+v", positives, negatives, text, got)
		}
	}
}

func TestASummaryRowIsNoSingleRun(t *testing.T) {
	got := screen(t, "Method,Accuracy\nA,90.00\nB,92.50\nC,91.25\nAverage,91.25\n", Protocol{N: 40})
	if got.Rows[2].Arithmetic != results.Impossible || got.Rows[2].FewestRuns != 2 || got.Rows[3].Arithmetic == results.Impossible {
		t.Errorf("36.5 of 40 rows gives %+v", got.Rows[2:])
	}
}
