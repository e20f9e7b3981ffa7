package manifest_test

import (
	"reflect"
	"testing"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/manifest"
)

func TestManifestIsSplitOnlyAtSeparators(t *testing.T) {
	const text = "---\n# Source: a.yaml\nkind: A\ndata: |\n  --- indented\n\n---\r\n--- # empty\n---\nkind: B\ndata: a --- b\n---"
	// The second parse comes from the cache, and must not show the changes that the first caller made.
	for range 2 {
		objects, err := manifest.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		var got [][]any
		for _, object := range objects {
			got = append(got, []any{object.Source, object.GetKind(), object.Object["data"]})
			object.SetKind("Changed")
		}
		if want := [][]any{{"a.yaml", "A", "--- indented\n"}, {"", "B", "a --- b"}}; !reflect.DeepEqual(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
