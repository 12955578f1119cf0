package words

import (
	"bytes"
	"html"
	"math"
	"regexp"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	goldmarkhtml "github.com/yuin/goldmark/renderer/html"
	"pgregory.net/rapid"

	"example.com/reproduce/internal/metric"
)

func TestNumbers(t *testing.T) {
	accuracy, steps, gap := metric.Named("test_accuracy"), metric.Named("iterations_to_gap"), metric.Named("gap")
	for _, c := range [][2]string{
		{Value(accuracy, 93.896), "93.90"}, {Value(accuracy, math.NaN()), "undefined"}, {Signed(accuracy, -0.001), "0.00"},
		{Signed(accuracy, 1), "+1.00"}, {Value(steps, 20.5), "20.5"}, {Value(steps, 100), "100"}, {Value(steps, math.Inf(1)), "not reached"},
		{Value(gap, 1.23456e-7), "1.235e−7"}, {Value(gap, 123456.7), "123457"}, {Value(gap, -2e30), "−2e30"},
		{Count(1234567, "row"), "1,234,567 rows"}, {Count(1, "row"), "1 row"}, {List([]string{"a", "b", "c"}), "a, b and c"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

var hostile = rapid.Map(rapid.SliceOfN(rapid.SampledFrom([]string{
	"a", "1", "σ", " ", "\n", "*", "_", "`", "|", `\`, "<b>", "&amp;", "[", "](x)", "!", "#", "-", "+", "=", ".", ")", "~~", "$", ":", "../", "CON", ">",
}), 1, 8), func(parts []string) string { return strings.Join(parts, "") })

// The oracle is goldmark, with HTML let through as it is on a page.
func TestMarkdownKeepsTextAsText(t *testing.T) {
	converter := goldmark.New(goldmark.WithExtensions(extension.Table, extension.Strikethrough), goldmark.WithRendererOptions(goldmarkhtml.WithUnsafe()))
	for seed := range 3000 {
		text := hostile.Example(seed)
		if Line(text) == "" {
			continue
		}
		for frame, pattern := range map[string]string{"@": `^<p>([^<]*)</p>\n$`, "- @": `<li>([^<]*)</li>`, "## @": `^<h2>([^<]*)</h2>`, "| h |\n|---|\n| @ |": `<td>([^<]*)</td>`} {
			var out bytes.Buffer
			if err := converter.Convert([]byte(strings.Replace(frame, "@", Markdown(text), 1)), &out); err != nil {
				t.Fatal(err)
			}
			if match := regexp.MustCompile(pattern).FindStringSubmatch(out.String()); match == nil || html.UnescapeString(match[1]) != Line(text) {
				t.Fatalf("%q in %q becomes %q", text, frame, out.String())
			}
		}
	}
}

func TestSlugsAreSafeAndDistinct(t *testing.T) {
	safe, device := regexp.MustCompile(`^[\pL\pN][\pL\pN._-]*$`), regexp.MustCompile(`^con(\.|$)`)
	slugs, seen := Slugs{}, map[string]bool{}
	for seed := range 2000 {
		slug := strings.ToLower(slugs.New(hostile.Example(seed)))
		if seen[slug] || !safe.MatchString(slug) || device.MatchString(slug) {
			t.Fatalf("%q is unsafe, or given twice", slug)
		}
		seen[slug] = true
	}
}
