package values_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/url"
	"strconv"
	"testing"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/leaks"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/values"
)

func TestCompareListsChangedAndDroppedLeaves(t *testing.T) {
	for _, c := range []struct{ old, next, want string }{
		{"{a: {b: 1}}", "{a: {b: 1.0}}", "[] []"},
		{"{a: {b: 1, c: [1]}}", "{a: {b: 1, c: [1, 2]}, d: null}", "[a.c d] []"},
		{"{a: {b: 1}, c: {}}", "{a: 2}", "[a] [a.b c]"},
	} {
		old, next := parse(t, c.old), parse(t, c.next)
		if got := fmt.Sprint(values.Compare(old, next)); got != c.want || values.Equal(old, next) != (c.want == "[] []") {
			t.Errorf("%s to %s gives %s, want %s", c.old, c.next, got, c.want)
		}
	}
}

func TestRemoveAlsoDeletesTheMapsThatItEmpties(t *testing.T) {
	for path, want := range map[string]string{"a.b.c": "{a: {d: 1}, e: {}}", "a": "{e: {}}", "e.missing": "{a: {b: {c: 1}, d: 1}, e: {}}"} {
		tree := parse(t, "{a: {b: {c: 1}, d: 1}, e: {}}")
		if tree.Remove(values.Dotted(path)); !values.Equal(tree, parse(t, want)) {
			t.Errorf("removing %s leaves %v, want %s", path, tree, want)
		}
	}
}

func TestMaskingHidesAnySecretHoweverItIsEscapedOrEncoded(t *testing.T) {
	random := rand.New(rand.NewPCG(13, 4))
	encode := func(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }
	for range 200 {
		secret := leaks.NewSecret(random)
		text := secret.Text
		asJSON, err := json.Marshal(text)
		if err != nil {
			t.Fatal(err)
		}
		secrets := values.SecretsIn(values.Values{"list": []any{text}})
		for _, message := range []string{
			text, string(asJSON), strconv.Quote(string(asJSON)), strconv.QuoteToASCII(text), url.QueryEscape(text),
			encode(text + "a"), encode("a" + text), encode("ab" + text + "c"), encode("key: " + string(asJSON)),
		} {
			if found := leaks.Find(secrets.Redact(message), secret); found != "" {
				t.Fatalf("masking %q in %q leaves %q", text, message, found)
			}
		}
	}
}

func TestPublicTextsAreNotMasked(t *testing.T) {
	secrets := values.SecretsIn(parse(t, "{name: phys101, password: hunter22}")).Without([]string{"phys101"})
	if got := secrets.Redact("phys101 hunter22"); got != "phys101 (sensitive)" {
		t.Errorf("got %s", got)
	}
}
