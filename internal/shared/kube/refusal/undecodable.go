package refusal

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/kubernetes/scheme"
	kjson "sigs.k8s.io/json"
)

// Undecodable has a line, "<path>: <cause>", for each field of the object whose value the API server cannot decode.
func Undecodable(object *unstructured.Unstructured) []string {
	return Request{kind: object.GroupVersionKind(), content: object.Object}.undecodableFields()
}

// undecodableFields has a line for each field whose value does not fit the Go type of a built-in kind.
// A decoder does not always say where it failed, so this decodes ever smaller parts of the object.
func (r Request) undecodableFields() (lines []string) {
	if r.kind.Empty() {
		return nil
	}
	// alone puts a value at the path, in an object that has nothing else.
	var search func(path string, value any, alone func(any) any)
	search = func(path string, value any, alone func(any) any) {
		err := r.decode(alone(value))
		if err == nil {
			return
		}
		if fields, ok := value.(map[string]any); ok && r.decode(alone(map[string]any{})) == nil {
			for _, key := range slices.Sorted(maps.Keys(fields)) {
				search(fieldPath(path, key), fields[key], func(below any) any { return alone(map[string]any{key: below}) })
			}
		} else if items, ok := value.([]any); ok && r.decode(alone([]any{})) == nil {
			for i, item := range items {
				search(itemPath(path, i, item), item, func(below any) any { return alone([]any{below}) })
			}
		} else {
			lines = append(lines, path+": "+decodingCause(err))
		}
	}
	search("", r.content, func(whole any) any { return whole })
	return lines
}

func (r Request) decode(content any) error {
	typed, err := scheme.Scheme.New(r.kind)
	if err != nil {
		return err
	}
	text, err := json.Marshal(content)
	if err != nil {
		return err
	}
	return kjson.UnmarshalCaseSensitivePreserveInts(text, typed)
}

// decodingCause uses our own words, because a decoder's can quote the value.
func decodingCause(err error) string {
	if _, ok := errors.AsType[base64.CorruptInputError](err); ok {
		return "must be base64"
	}
	if errors.Is(err, resource.ErrFormatWrong) || errors.Is(err, resource.ErrSuffix) || errors.Is(err, resource.ErrNumeric) {
		return "must be a quantity, such as 500m or 2Gi"
	}
	mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err)
	if !ok {
		return "is not in the format that this field needs"
	}
	got, _, _ := strings.Cut(mismatch.Value, " ")
	switch kind := mismatch.Type.Kind(); {
	case kind == reflect.String && (got == "number" || got == "bool"):
		return fmt.Sprintf("must be a string, not a %s, so put it in quotes", got)
	case kind == reflect.String:
		return "must be a string"
	case kind == reflect.Bool:
		return "must be true or false, without quotes"
	case kind == reflect.Slice && mismatch.Type.Elem().Kind() == reflect.Uint8:
		return "must be base64"
	case kind == reflect.Slice:
		return "must be a list"
	case kind == reflect.Map || kind == reflect.Struct:
		return "must be a map"
	}
	return fmt.Sprintf("must be a number that fits %s, without quotes", mismatch.Type.Kind())
}
