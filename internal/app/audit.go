package app

import (
	"errors"
	"fmt"
	"strings"

	"example.com/reproduce/internal/audit"
	"example.com/reproduce/internal/report/prose"
	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/words"
)

// Audit says whether scores such as "accuracy=93.90" can come from a test set of n rows, of which
// positives, unless nil, are in one class.
func (a *App) Audit(n int, positives *int, args []string) error {
	scores, err := parseScores(args)
	if err != nil {
		return err
	}
	if n > audit.MaxRows {
		return fmt.Errorf("%s rows are more than the limit of %s", words.Int(n), words.Int(audit.MaxRows))
	}
	answer, err := audit.Answer(scores, n, positives)
	if err != nil {
		return err
	}
	if _, err := fmt.Fprintln(a.Stdout, prose.AuditAnswer(answer)); err != nil {
		return err
	}
	if answer.Status != results.Possible {
		return no("")
	}
	return nil
}

// scoreAliases maps other names of the scores, without spaces, hyphens or underscores, to ours.
var scoreAliases = map[string]string{
	"acc": "accuracy",
	"ppv": "precision", "prec": "precision", "positivepredictivevalue": "precision",
	"sensitivity": "recall", "sens": "recall", "tpr": "recall", "rec": "recall",
	"spec": "specificity", "tnr": "specificity",
	"negativepredictivevalue": "npv",

	"f1score": "f1", "fscore": "f1", "fmeasure": "f1", "f1measure": "f1",
	"balancedaccuracy": "balanced_accuracy", "bacc": "balanced_accuracy",
}

// parseScores reads arguments as people copy them from a paper, such as "F1-score=96,58%".
func parseScores(args []string) ([]audit.Score, error) {
	if len(args) == 0 {
		return nil, errors.New("no scores to check: give them as in accuracy=93.90 f1=96.58")
	}
	separators := strings.NewReplacer(" ", "", "-", "", "_", "")
	scores := make([]audit.Score, len(args))
	for i, arg := range args {
		name, value, ok := strings.Cut(arg, "=")
		if !ok {
			return nil, fmt.Errorf("%q is not a score: write NAME=PERCENT, as in accuracy=93.90", arg)
		}
		plain := separators.Replace(strings.ToLower(name))
		if ours, ok := scoreAliases[plain]; ok {
			name = ours
		} else if audit.Known(plain) {
			name = plain
		}
		value = strings.TrimSuffix(strings.TrimSpace(value), "%")
		value = strings.Replace(strings.TrimSpace(value), ",", ".", 1)
		scores[i] = audit.Score{Metric: name, Printed: value}
	}
	return scores, nil
}
