package data_test

import (
	"bytes"
	"encoding/csv"
	"maps"
	"slices"
	"testing"

	"example.com/reproduce/data"
)

func TestSetsHaveTheirPublishedCounts(t *testing.T) {
	want := map[string]map[string]int{
		"diabetes": {"tested_negative": 500, "tested_positive": 268},
		"heart":    {"0": 164, "1": 139},
		"iris":     {"setosa": 50, "versicolor": 50, "virginica": 50},
	}
	if names := data.Names(); !slices.Equal(names, slices.Sorted(maps.Keys(want))) {
		t.Fatalf("Names() = %v", names)
	}
	for name, classes := range want {
		content, _ := data.File(name)
		rows, err := csv.NewReader(bytes.NewReader(content)).ReadAll()
		if err != nil {
			t.Fatal(err)
		}
		got := map[string]int{}
		for _, row := range rows[1:] {
			got[row[len(row)-1]]++
		}
		if !maps.Equal(got, classes) {
			t.Errorf("%s has classes %v, want %v", name, got, classes)
		}
	}
}

func TestUnknownName(t *testing.T) {
	for _, name := range []string{"", "iris.csv", "../data/iris"} {
		if _, ok := data.File(name); ok {
			t.Errorf("File(%q) exists", name)
		}
	}
}
