package results_test

import (
	"encoding/json"
	"math"
	"reflect"
	"testing"

	"example.com/reproduce/internal/results"
)

func TestAConditionOfFormat1StillOpens(t *testing.T) {
	const old = `{"text": "lim(a) == 0", "status": "violated", "evidence": "tends to 0.8"}`
	var c results.Condition
	if err := json.Unmarshal([]byte(old), &c); err != nil || c.Format1Evidence != "tends to 0.8" {
		t.Errorf("got %+v, %v", c, err)
	}
}

func TestAnInfiniteLimitSurvivesJSON(t *testing.T) {
	limit := results.Observation{Kind: results.SeenLimit, Subject: "a", Value: results.Number(math.Inf(1))}
	want := results.Condition{Status: results.Violated, Evidence: []results.Observation{limit}}
	text, err := json.Marshal(want)
	if err != nil {
		t.Fatal(err)
	}
	var got results.Condition
	if err := json.Unmarshal(text, &got); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("%s gave %+v, %v", text, got, err)
	}
}
