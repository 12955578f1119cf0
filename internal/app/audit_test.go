package app

import (
	"errors"
	"strings"
	"testing"

	"example.com/reproduce/internal/audit"
)

func TestAudit(t *testing.T) {
	for _, c := range []struct {
		n        int
		args     string
		possible bool
		want     string
	}{
		{230, "Acc=81,08%", false, "impossible: no whole number of 230 rows gives 81.08: 186 gives 80.87 and 187 gives 81.30.\nNearest sizes that fit: 148, 185, 222, 259 and 296.\n"},
		{14139, "precision=93.90 Sensitivity=100.00 F1-score=96.58", false, "without F1 96.58.\nNo test set of any size"},
		{14139, "precision=93.71 recall=100.00 accuracy=93.71", true, "nearly constant"},
		{100, "accuracy=0.939", false, "write 0.939 as 93.9"},
		{100, "balanced_accuracy=75 NPV=50", true, "possible: the counts TP "},
	} {
		var out strings.Builder
		err := (&App{Stdout: &out}).Audit(c.n, nil, strings.Fields(c.args))
		if (err == nil) != c.possible || errors.Is(err, ErrNo) == c.possible || !strings.Contains(out.String(), c.want) {
			t.Errorf("%s: %v:\n%s", c.args, err, &out)
		}
	}
}

func TestAuditRefuses(t *testing.T) {
	for _, c := range []struct {
		n, positives int
		args, want   string
	}{
		{10, 1, "", "no scores"},
		{10, 1, "93.9", "NAME=PERCENT"},
		{10, 1, "auc=90", `unknown metric "auc"`},
		{10, 1, "accuracy=100.1", "from 0 to 100"},
		{10, 1, "accuracy=-1", "from 0 to 100"},
		{10, 1, "accuracy=NaN", "from 0 to 100"},
		{10, 1, "accuracy=", "from 0 to 100"},
		{10, 1, "recall=90 tpr=80", "recall is given twice"},
		{0, 0, "accuracy=90", "at least 1"},
		{10, 11, "accuracy=90", "10 rows cannot hold 11 positives"},
		{audit.MaxRows + 1, 1, "accuracy=90", "limit of 10,000,000"},
	} {
		var out strings.Builder
		err := (&App{Stdout: &out}).Audit(c.n, &c.positives, strings.Fields(c.args))
		if err == nil || !strings.Contains(err.Error(), c.want) || out.Len() > 0 {
			t.Errorf("%q: %v, want %q", c.args, err, c.want)
		}
	}
}
