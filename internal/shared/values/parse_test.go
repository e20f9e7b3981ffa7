package values_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/values"
)

func parse(t *testing.T, text string) values.Values {
	t.Helper()
	parsed, err := values.Parse(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return parsed
}

func TestSavedFormsOfOneFileReadTheSame(t *testing.T) {
	const clean = "hub:\n  note: |\n    one\n    two\n  size: 2\n"
	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(clean)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	want := values.Values{"hub": map[string]any{"note": "one\ntwo\n", "size": 2.0}}
	for _, text := range []string{
		clean, "\ufeff" + clean, strings.ReplaceAll(clean, "\n", "\r\n"), "# title\n\n---\n" + clean + "\n\n...\n", clean + "---\n", string(wide),
		`{"hub": {"size": 2.0, "note": "one\ntwo\n"}}`,
	} {
		if difference := cmp.Diff(want, parse(t, text)); difference != "" || values.HasIgnoredDocuments(text) {
			t.Errorf("%q reads otherwise:\n%s", text, difference)
		}
	}
}

func nested(levels int) string {
	return strings.Repeat("{a: ", levels) + "1" + strings.Repeat("}", levels)
}

func TestLimitsAreExactAndRefusalsNeverQuoteTheText(t *testing.T) {
	parse(t, nested(values.MaxDepth))
	parse(t, "a: "+strings.Repeat("x", values.MaxSize-10))
	bomb := "a0: &a0 [secret, secret]\n"
	for i := range 60 {
		bomb += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d]\n", i+1, i)
	}
	for text, phrase := range map[string]string{
		nested(values.MaxDepth + 1):                 "limit of 100 levels",
		nested(100_000):                             "depth",
		"a: " + strings.Repeat("x", values.MaxSize): "the limit is 4194304",
		bomb:                 "aliases expand it",
		"a: &loop [*loop]":   "alias inside its own anchor",
		"- secret":           "not a YAML map",
		"```yaml\na: secret": "cannot start any token",
		"a: *secret":         "Quote any value that starts with *",
		"a: !!int secret":    "not valid YAML",
		"a:\n\tb: secret":    "line 2",
		"? [secret]\n: 1":    "use only text for keys",
		"a: \"secret\nb: 1":  "not valid YAML",
	} {
		if _, err := values.Parse(text); err == nil || !strings.Contains(err.Error(), phrase) || strings.Contains(err.Error(), "secret") {
			t.Errorf("%.40q gives %v, want %q", text, err, phrase)
		}
	}
}

func TestLaterLayersWinAndLeaveTheEarlierUnchanged(t *testing.T) {
	first := parse(t, "{a: {b: 1, c: [1, 2], d: 1}, e: {f: 1}}")
	merged := values.Merge(first, parse(t, "{a: {c: [3], d: null}, e: 2}"))
	if difference := cmp.Diff(parse(t, "{a: {b: 1, c: [3], d: null}, e: 2}"), merged); difference != "" {
		t.Error(difference)
	}
	if merged.Set(values.Dotted("a.b"), 5.0); first.Get("a", "b") != 1.0 {
		t.Error("changing the result changed a layer")
	}
}

func TestSecretsAreHiddenInEverySpelling(t *testing.T) {
	secrets := values.SecretsIn(parse(t, `{a: [hunter22], pin: 12345678, key: "line one\nline \"two\"", short: 1G}`))
	got := secrets.Redact(`hunter22 aHVudGVyMjI= 12345678 1.2345678e+07 line one "line one\nline \"two\"" 1G`)
	if want := `(sensitive) (sensitive) (sensitive) (sensitive) (sensitive) "(sensitive)" 1G`; got != want {
		t.Errorf("got %s", got)
	}
}
