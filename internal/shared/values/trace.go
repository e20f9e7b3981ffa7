package values

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// walk visits every value in the tree, maps and lists included, in the order of their paths. An item's key is that of its list.
func walk(path, key string, value any, visit func(path, key string, value any)) {
	visit(path, key, value)
	switch value := value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			walk(strings.TrimPrefix(path+"."+key, "."), key, value[key], visit)
		}
	case []any:
		for index, item := range value {
			walk(fmt.Sprintf("%s[%d]", path, index), key, item, visit)
		}
	}
}

// Trace returns the paths of the values from which a field of a rendered object may have come. Those are the values with the
// field's key and content or, if there are none, the only value with its content.
func (v Values) Trace(key string, content any) []string {
	var sameKey, otherKey []string
	want := fmt.Sprint(content) // A template may quote a number, or leave a text without its quotes.
	walk("", "", map[string]any(v), func(path, valueKey string, value any) {
		_, isMap := value.(map[string]any)
		_, isText := value.(string)
		switch {
		case isMap && valueKey != key || fmt.Sprint(value) != want:
		case valueKey == key:
			sameKey = append(sameKey, path)
		case isText:
			otherKey = append(otherKey, path) // A number or a boolean under another key is more likely a coincidence.
		}
	})
	if len(sameKey) == 0 && len(otherKey) == 1 {
		return otherKey
	}
	return sameKey
}

// Scalars returns every text, number and boolean in the tree, as text.
func (v Values) Scalars() (texts []string) {
	walk("", "", map[string]any(v), func(_, _ string, value any) {
		switch value := value.(type) {
		case nil, map[string]any, []any:
		case float64:
			texts = append(texts, strconv.FormatFloat(value, 'f', -1, 64))
		default:
			texts = append(texts, fmt.Sprint(value))
		}
	})
	return texts
}

// Largest returns the path and the approximate size in bytes of what makes the tree large. That is a map or a list if none of
// its parts has more than half of its size.
func (v Values) Largest() (largest string, size int) {
	for _, key := range slices.Sorted(maps.Keys(v)) {
		if _, path, partSize := weigh(key, v[key]); partSize > size {
			largest, size = path, partSize
		}
	}
	return largest, size
}

// weigh returns the bytes in a value's keys and scalars, and the path and the size of the innermost part that dominates it.
func weigh(path string, value any) (total int, dominant string, size int) {
	heaviest := 0
	add := func(path string, part any) {
		partTotal, partDominant, partSize := weigh(path, part)
		if total += partTotal; partTotal > heaviest {
			heaviest, dominant, size = partTotal, partDominant, partSize
		}
	}
	keys := 0
	switch value := value.(type) {
	case map[string]any:
		for key, part := range value {
			keys += len(key)
			add(path+"."+key, part)
		}
	case []any:
		for index, item := range value {
			add(fmt.Sprintf("%s[%d]", path, index), item)
		}
	default:
		total = len(fmt.Sprint(value))
	}
	if total += keys; 2*heaviest <= total {
		return total, path, total
	}
	return total, dominant, size
}
