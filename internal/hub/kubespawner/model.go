package kubespawner

import (
	"encoding/json"
	"errors"
	"reflect"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	kjson "sigs.k8s.io/json"
)

// A model has the fields of a Kubernetes type by both spellings that KubeSpawner takes, such as node_selector and nodeSelector.
type model map[string]string

var (
	podModel        = modelOf[corev1.PodSpec]()
	containerModel  = modelOf[corev1.Container]()
	tolerationModel = modelOf[corev1.Toleration]()
	termModel       = modelOf[corev1.NodeSelectorTerm]()
	preferenceModel = modelOf[corev1.PreferredSchedulingTerm]()

	wordBoundary = regexp.MustCompile(`([a-z])([A-Z])`)
)

func modelOf[T any]() model {
	names := model{}
	for field := range reflect.TypeFor[T]().Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		names[name], names[strings.ToLower(wordBoundary.ReplaceAllString(name, "${1}_$2"))] = name, name
	}
	return names
}

// asModel returns a map's fields by their names in Kubernetes. KubeSpawner renames only this level, and passes on what is below as it is.
func (s *spawner) asModel(names model, table value) map[string]value {
	fields := map[string]value{}
	for _, key := range table.keys() {
		name, known := names[key]
		field := table.at(key)
		if !known {
			s.report(CannotStart, field, "is not a field that KubeSpawner knows. Correct its spelling, or remove it")
			continue
		}
		// If both spellings are given, KubeSpawner keeps the one that it reads last. Within one map, that is the one in camel case.
		if other, both := fields[name]; !both || field.added > other.added {
			fields[name] = field
		}
	}
	return fields
}

// asModels applies asModel to each item of a list.
func (s *spawner) asModels(names model, list value) value {
	var items []value
	for _, item := range list.items() {
		if item.isMap() {
			item.data = s.asModel(names, item)
		}
		items = append(items, item)
	}
	return list.with(items)
}

// mapsIn returns the items of a list that Kubernetes needs to be a list of maps.
func (s *spawner) mapsIn(list value) (items []value) {
	if list.data != nil && !list.isList() {
		s.report(CannotStart, list, "is not a list. Give one, or [] for none")
		return nil
	}
	for _, item := range list.items() {
		if item.isMap() {
			items = append(items, item)
		} else {
			s.report(CannotStart, item, "is not a map. Give one, or remove it")
		}
	}
	return items
}

// mapIn returns the keys of a value that must be a map. If known keys are given, it reports each other key as ignored.
func (s *spawner) mapIn(table value, known ...string) []string {
	if table.data != nil && !table.isMap() {
		s.report(CannotStart, table, "is not a map. Give one, or remove the key")
	}
	keys := table.keys()
	for _, key := range keys {
		if len(known) > 0 && !slices.Contains(known, key) {
			s.report(Ignored, table.at(key), "is not a field that Kubernetes knows. Here it takes %s", strings.Join(known, ", "))
		}
	}
	return keys
}

// decode reads a value as the API server does, and reports whether it could.
func (s *spawner) decode(v value, into any) bool {
	encoded, err := json.Marshal(v.plain())
	var unknown []error
	if err == nil {
		unknown, err = kjson.UnmarshalStrict(encoded, into, kjson.DisallowUnknownFields)
	}
	if err != nil {
		s.refuse(v, "has a value of the wrong type. Quote values that YAML would read as numbers or booleans")
		return false
	}
	for _, cause := range unknown {
		if field, ok := errors.AsType[kjson.FieldError](cause); ok {
			s.report(Ignored, v.below(field.FieldPath(), nil), "is not a field that Kubernetes knows. At this depth, names must be in camel case")
		}
	}
	return true
}
