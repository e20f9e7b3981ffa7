package values

import (
	"reflect"
)

// Compare lists the leaves that differ between two trees, and those that only the old one has.
func Compare(old, next Values) (changed, dropped []string) {
	for _, path := range next.Leaves() {
		before, present := old.Lookup(path)
		if !present || !reflect.DeepEqual(before, next.Get(path...)) {
			changed = append(changed, path.String())
		}
	}
	for _, path := range old.Leaves() {
		if _, present := next.Lookup(path); !present {
			dropped = append(dropped, path.String())
		}
	}
	return changed, dropped
}

// Equal reports whether two trees have the same keys and values. A nil tree equals an empty one.
func Equal(a, b Values) bool { return len(a)+len(b) == 0 || reflect.DeepEqual(a, b) }
