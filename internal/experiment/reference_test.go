package experiment

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v4"

	"example.com/reproduce/internal/metric"
)

var update = flag.Bool("update", false, "rewrite the schema and the reference page's tables")

func current(t *testing.T, name string, want []byte) {
	if *update {
		if err := os.WriteFile(name, want, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(name); err != nil || !bytes.Equal(got, want) {
		t.Errorf("%s is out of date (%v); run go test ./internal/experiment -update", name, err)
	}
}

func TestSchemaIsCurrentAndAgreesWithTheLoader(t *testing.T) {
	const name = "../../docs/experiment.schema.json"
	text, err := json.MarshalIndent(Schema(), "", " ")
	if err != nil {
		t.Fatal(err)
	}
	current(t, name, append(text, '\n'))
	schema, err := jsonschema.NewCompiler().Compile(name)
	if err != nil {
		t.Fatal(err)
	}
	validate := func(src []byte) error {
		var document any
		if err := yaml.Unmarshal(src, &document); err != nil {
			t.Fatal(err)
		}
		return schema.Validate(document)
	}
	for name, src := range shipped(t) {
		if err := validate(src); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
	for _, slip := range []string{"setings: {}", "settings: {nodes: 0}", "settings: {scaling: {assume: unit}}", "items: [{table: score}]", "    wiht: {}"} {
		if validate([]byte(base+slip)) == nil {
			t.Errorf("the schema allows %q", slip)
		}
	}
}

// keyTable lists a struct's keys as Markdown.
func keyTable(of any) string {
	table := "| Key | Meaning |\n|---|---|\n"
	for _, f := range reflect.VisibleFields(reflect.TypeOf(of)) {
		if f.Tag.Get("key") == "" {
			continue
		}
		meaning := f.Tag.Get("doc")
		if enum := f.Tag.Get("enum"); enum != "" {
			meaning = "`" + strings.ReplaceAll(enum, ",", "`, `") + "`. " + meaning
		}
		if limit := f.Tag.Get("max"); len(limit) > 1 {
			meaning += " At most " + limit + "."
		}
		if f.Tag.Get("required") != "" {
			meaning += " Required."
		}
		table += fmt.Sprintf("| `%s` | %s |\n", f.Tag.Get("key"), meaning)
	}
	return table
}

func TestReferenceListsEveryKeyAndMetric(t *testing.T) {
	const name = "../../docs/reference.md"
	page, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	for _, of := range []any{
		File{}, Paper{}, Settings{}, Split{}, weightFile{}, assumption{}, Dataset{}, Synthetic{}, SparseSignal{},
		Method{}, Repair{}, DatasetRepair{}, Item{}, Best{}, Bound{}, Facts{},
	} {
		marker := "<!-- keys of " + reflect.TypeOf(of).Name() + " -->\n"
		place := regexp.MustCompile(marker + `(\|.*\n)*`)
		if !place.Match(page) {
			t.Errorf("%s lacks %s", name, marker)
		}
		page = place.ReplaceAllLiteral(page, []byte(marker+keyTable(of)))
	}
	current(t, name, page)
	for _, m := range metric.Names() {
		if !bytes.Contains(page, []byte("`"+m+"`")) && !bytes.Contains(page, []byte("`"+metric.Named(m).Score+"`")) {
			t.Errorf("%s lacks the metric %s", name, m)
		}
	}
}
