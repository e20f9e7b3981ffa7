package kube

import (
	"fmt"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

func TestUnknownFieldsAreFoundAndAreNoDifference(t *testing.T) {
	pod := func(mount string) *unstructured.Unstructured {
		object := &unstructured.Unstructured{}
		text := `{"apiVersion":"v1","kind":"Pod","metadata":{"labels":{"a.b/c":"d"}},"spec":{"containers":[{"name":"hub","volumeMounts":[{"name":"x"%s}]}]}}`
		if err := object.UnmarshalJSON(fmt.Appendf(nil, text, mount)); err != nil {
			t.Fatal(err)
		}
		return object
	}
	misspelled := pod(`,"readonly":true`)
	if _, unknown, err := Decode(misspelled); err != nil || fmt.Sprint(unknown) != "[spec.containers[0].volumeMounts[0].readonly]" {
		t.Errorf("got the unknown fields %q and the error %v", unknown, err)
	}
	if paths := Differences(withoutUnknownFields(misspelled), pod("")); len(paths) > 0 {
		t.Errorf("the stored object differs in %q", paths)
	}
	if _, _, err := Decode(pod(`,"readOnly":"yes"`)); err == nil {
		t.Error("a text was accepted for a boolean")
	}
	for path, want := range map[string]string{
		"spec.containers[hub].volumeMounts[0].name": "name", "metadata.labels[a.b/c]": "a.b/c", "metadata.labels.a.b/c": "a.b/c",
		"spec.containers[0]": "containers", "spec.containers[1].name": "", "spec.container": "",
	} {
		if _, key := FieldAt(misspelled.Object, path); key != want {
			t.Errorf("%s has the key %q, want %q", path, key, want)
		}
	}
}
