package manifest

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestDiffNamesTheFieldsThatTheServerWouldStoreDifferently(t *testing.T) {
	for description, c := range map[string]struct {
		old, next string
		want      []string
	}{
		"an item by its name":   {"c: [{name: a, image: x}, {name: b, image: v}]", "c: [{name: a, image: x}, {name: b, image: z}]", []string{"c[b].image v z"}},
		"an item by its index":  {"c: [{port: 1}]", "c: [{port: 2}]", []string{"c[0].port 1 2"}},
		"a repeated name":       {"c: [{name: a, at: x}, {name: a, at: v}]", "c: [{name: a, at: x}, {name: a, at: z}]", []string{"c[1].at v z"}},
		"a new item":            {"c: []", "c: [{name: a, value: x}]", []string{"c[a].name <nil> a", "c[a].value <nil> x"}},
		"a new order":           {"c: [{name: a}, {name: b}]", "c: [{name: b}, {name: a}]", []string{"c [a b] [b a]"}},
		"a list of texts":       {"args: [a]", "args: [a, b]", []string{"args [a] [a b]"}},
		"a key with dots":       {"labels: {a.b/c: x}", "labels: null", []string{"labels[a.b/c] x <nil>"}},
		"another type":          {"a: x", "a: {b: c}", []string{"a x map[b:c]"}},
		"an empty choice":       {"v: {}", "v: {emptyDir: {}}", []string{"v.emptyDir <nil> map[]"}},
		"nothing in three ways": {"a: null, b: {}, c: []", "a: {}, c: null", nil},
		"a respelled quantity":  {"resources: {cpu: 0.5}", "resources: {cpu: 500m}", nil},
		"not a quantity":        {"data: {cpu: '0.5'}", "data: {cpu: 500m}", []string{"data.cpu 0.5 500m"}},
		"a Secret's text":       {"data: {a: eA==}", "stringData: {a: x}", nil},
	} {
		objects, err := Parse(fmt.Sprintf("{kind: Secret, %s}\n---\n{kind: Secret, %s}", c.old, c.next))
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, change := range Diff(objects[0].Unstructured, objects[1].Unstructured) {
			got = append(got, fmt.Sprintf("%s %v %v", change.Path, change.Old, change.New))
		}
		if difference := cmp.Diff(c.want, got); difference != "" {
			t.Errorf("%s (-want +got):\n%s", description, difference)
		}
	}
}

func TestDefaultThatIsSpelledOutIsNoChange(t *testing.T) {
	const workload = "{apiVersion: apps/v1, kind: Deployment, spec: {template: {spec: {%s containers: [{name: a, image: '%s', %s}]}}}}"
	for image, want := range map[string]int{"host:5000/a:1": 0, "a@sha256:1": 0, "a:latest": 1, "host:5000/a": 1} {
		objects, err := Parse(fmt.Sprintf(workload+"\n---\n"+workload, "", image, "", "dnsPolicy: ClusterFirst,", image, "imagePullPolicy: IfNotPresent"))
		if err != nil {
			t.Fatal(err)
		}
		if changes := Diff(objects[0].Unstructured, objects[1].Unstructured); len(changes) != want {
			t.Errorf("with the image %s the changes are %v", image, changes)
		}
	}
}
