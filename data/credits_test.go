package data_test

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"
)

// CC BY asks that a credit give the licence's address.
func TestCreditsGiveTheLicenceAddress(t *testing.T) {
	mention := regexp.MustCompile(
		`CC BY( 4\.0[] ]\(https://creativecommons\.org/licenses/by/4\.0/\))?`)
	credits := 0
	for _, pattern := range []string{"README.md", "data.go", "../ex*/*.yaml"} {
		paths, _ := filepath.Glob(pattern) // fails only on a malformed pattern
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			for _, match := range mention.FindAllSubmatch(text, -1) {
				credits++
				if match[1] == nil {
					t.Errorf("%s names CC BY without its address", path)
				}
			}
		}
	}
	if credits == 0 {
		t.Error("no credit names CC BY")
	}
}
