package clusterscope

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/headroom-tf/terraform-provider-headroom/internal/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/problem"
)

// unionFields names, by kind, the list that is the union of what the holders want.
var unionFields = map[string]string{roleKind: "rules", bindingKind: "subjects"}

// mustAgree is false of fields that merge. Labels are among them, as they carry each hub's chart version.
func mustAgree(kind, field string) bool {
	return field != unionFields[kind] && field != labelsField && field != annotationsField && field != versionField
}

// join adds or updates a holder. A newcomer that disagrees is refused; an existing holder gets warnings.
func (r record) join(ref kube.Ref, holder string, wished wish) (warnings []*problem.Problem, err error) {
	_, existing := r.holders[holder]
	r.holders[holder] = wished
	r.settle(ref.Kind)
	for _, field := range r.agreedFields(ref.Kind) {
		if wished[field] == r.settled[field] {
			continue
		}
		// The field did not settle on this wish, so some holder has another.
		names := r.names()
		other := names[slices.IndexFunc(names, func(name string) bool { return r.holders[name][field] != wished[field] })]
		clash := fmt.Sprintf("%s is shared: %s wants %s to be %s, and %s wants %s.",
			ref, holder, field, shown(wished[field]), other, shown(r.holders[other][field]))
		if !existing {
			return nil, problem.New("Holders of a shared object disagree",
				"%s Give both the same value, or use another release name.", clash)
		}
		warnings = append(warnings, problem.New("A shared object waits for its other holders",
			"%s It stays %s until all its holders agree.", clash, shown(r.settled[field])))
	}
	return warnings, nil
}

func (r record) leave(kind, holder string) {
	delete(r.holders, holder)
	r.settle(kind)
}

// settle moves each field on which all holders now agree.
func (r record) settle(kind string) {
	for _, field := range r.agreedFields(kind) {
		values := map[string]bool{}
		for _, wished := range r.holders {
			values[wished[field]] = true
		}
		if len(values) != 1 {
			continue
		}
		for value := range values {
			r.settled[field] = value
		}
	}
	maps.DeleteFunc(r.settled, func(_, value string) bool { return value == "" })
}

func (r record) agreedFields(kind string) []string {
	fields := slices.Collect(maps.Keys(r.settled))
	for _, wished := range r.holders {
		fields = slices.AppendSeq(fields, maps.Keys(wished))
	}
	slices.Sort(fields)
	return slices.DeleteFunc(slices.Compact(fields), func(field string) bool { return !mustAgree(kind, field) })
}

// object builds what the holders want together, or nil if there are none.
func (r record) object(ref kube.Ref) (*unstructured.Unstructured, error) {
	if len(r.holders) == 0 {
		return nil, nil
	}
	fields := map[string]json.RawMessage{}
	for field, value := range r.settled {
		fields[field] = json.RawMessage(value)
	}
	labels, annotations := map[string]string{}, map[string]string{}
	var union []json.RawMessage
	inUnion := map[string]bool{}
	for _, holder := range r.names() {
		wished := r.holders[holder]
		fields[versionField] = json.RawMessage(wished[versionField])
		var items []json.RawMessage
		if err := cmp.Or(decode(wished[labelsField], &labels), decode(wished[annotationsField], &annotations),
			decode(wished[unionFields[ref.Kind]], &items)); err != nil {
			return nil, fmt.Errorf("reading what %s wants of %s: %w", holder, ref, err)
		}
		for _, item := range items {
			if !inUnion[string(item)] {
				inUnion[string(item)] = true
				union = append(union, item)
			}
		}
	}
	var err error
	if len(union) > 0 {
		if fields[unionFields[ref.Kind]], err = json.Marshal(union); err != nil {
			return nil, err
		}
	}
	if annotations[HoldersAnnotation], err = r.encode(); err != nil {
		return nil, err
	}
	text, err := json.Marshal(fields)
	if err != nil {
		return nil, err
	}
	object := &unstructured.Unstructured{}
	if err := decode(string(text), &object.Object); err != nil {
		return nil, err
	}
	object.SetKind(ref.Kind)
	object.SetName(ref.Name)
	object.SetLabels(kube.Merged(labels, map[string]string{kube.ManagedByLabel: kube.Manager, SharedLabel: "true"}))
	object.SetAnnotations(annotations)
	return object, nil
}

func decode[T any](text string, into *T) error {
	if text == "" {
		return nil
	}
	return utiljson.Unmarshal([]byte(text), into)
}

func shown(value string) string {
	const longest = 200
	if len(value) > longest {
		return value[:longest] + "..."
	}
	return cmp.Or(value, "the default (0, false or empty)")
}
