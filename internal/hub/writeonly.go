package hub

import (
	"reflect"
	"slices"

	"github.com/headroom-tf/terraform-provider-headroom/internal/values"
)

// writeOnlyDiffersFrom reports whether the write-only values are not those that a revision was given.
func (s Spec) writeOnlyDiffersFrom(recorded values.Values) bool {
	given := values.Merge(s.WriteOnly...)
	return slices.ContainsFunc(given.Leaves(), func(path values.Path) bool {
		value := given.Get(path...)
		_, isEmptyMap := value.(map[string]any)
		return !isEmptyMap && !reflect.DeepEqual(value, recorded.Get(path...))
	})
}

// withWriteOnlyFrom returns the spec with the revision's values in place of its write-only ones.
func (s Spec) withWriteOnlyFrom(recorded values.Values) Spec {
	given, old := values.Merge(s.WriteOnly...), values.Values{}
	for _, path := range given.Leaves() {
		if _, isEmptyMap := given.Get(path...).(map[string]any); isEmptyMap {
			old.Set(path, map[string]any{})
		} else if value, present := recorded.Lookup(path); present {
			old.Set(path, value)
		}
	}
	s.WriteOnly = []values.Values{old}
	return s
}
