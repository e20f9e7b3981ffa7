package problem_test

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

func TestRewritingKeepsTheSummaryTheAttributeAndTheCause(t *testing.T) {
	hide := func(text string) string { return strings.ReplaceAll(text, "hunter2", "***") }
	err := problem.Rewrite(fmt.Errorf("upgrading: %w", problem.New("Bad value", "hunter2: %w", io.EOF).At("values")), hide)
	found, _ := errors.AsType[*problem.Problem](err)
	if found.Error() != "upgrading: ***: EOF" || found.Summary != "Bad value" || found.Attribute != "values" || !errors.Is(err, io.EOF) {
		t.Errorf("got %q with the summary %q at %q", found, found.Summary, found.Attribute)
	}
	if plain := problem.From(problem.Rewrite(errors.New("hunter2"), hide), "Cannot apply"); plain.Error() != "***" || plain.Summary != "Cannot apply" {
		t.Errorf("got %q with the summary %q", plain, plain.Summary)
	}
	if problem.Rewrite(nil, hide) != nil {
		t.Error("a nil error became a non-nil one")
	}
}

func TestQuotedObjectsAreRemovedAndTheRestStays(t *testing.T) {
	for text, want := range map[string]string{
		`patch {"a":"b}"} failed`:                        "patch _ failed",
		`patch "{\"a\":\"b\"}": bad data`:                "patch _: bad data",
		`patch "{"a":"b"}": bad data`:                    "patch _: bad data",
		`from {"a":1} to [{"a":2}] at once`:              "from _ to _ at once",
		`cut short {"a":"b} secret`:                      "cut short _",
		`cut short "{\"a\":\"b} secret`:                  "cut short _",
		`map: map[a:b] c]] has no key`:                   "map: _ has no key",
		`got v1.EnvVar{Name:"a", Value:"b"}: wrong`:      "got _: wrong",
		`cut short map[a:map[b:c] secret`:                "cut short _",
		`expected map[string]interface {}, got string`:   `expected map[string]interface {}, got string`,
		`not held: {APIGroups:[""], Resources:["pods"]}`: `not held: {APIGroups:[""], Resources:["pods"]}`,
	} {
		if got := strings.ReplaceAll(problem.WithoutObjects(text), problem.Omitted, "_"); got != want {
			t.Errorf("%s gives %s, want %s", text, got, want)
		}
	}
}

func TestLongListsEndWithACount(t *testing.T) {
	for items, want := range map[string]string{"abcdefgh": "a,b,c,d,e,f,g,h", "abcdefghij": "a,b,c,d,e,f,g,h,and 2 more"} {
		if got := problem.List(strings.Split(items, ""), ","); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
