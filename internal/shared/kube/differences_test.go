package kube_test

import (
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

func TestOnlyWhatWeSetCanDiffer(t *testing.T) {
	object := func(text string) *unstructured.Unstructured {
		parsed := &unstructured.Unstructured{}
		if err := yaml.Unmarshal([]byte(text), &parsed.Object); err != nil {
			t.Fatal(err)
		}
		return parsed
	}
	for _, c := range []struct{ want, live, paths string }{
		{"spec: {a: 1}", "spec: {a: 1, defaulted: 2}", ""},
		{"spec: {a: false, b: 0, c: '', d: null, e: [], f: {}}", "spec: {}", ""},
		{"spec: {cpu: 0.5, memory: 1024Mi}", "spec: {cpu: 500m, memory: 1Gi}", ""},
		{"spec: {version: '1.10', code: '007'}", "spec: {version: '1.1', code: '07'}", "spec.code spec.version"},
		{"spec: [{name: hub, image: a}]", "spec: [{name: mesh}, {name: hub, image: a}]", ""},
		{"spec: [{name: hub, image: a}]", "spec: [{name: mesh}, {name: hub, image: b}]", "spec[0].image"},
		{"spec: {a: false, b: 1, c: [x]}", "spec: {a: true, c: []}", "spec.a spec.b spec.c[0]"},
	} {
		if got := strings.Join(kube.Differences(object(c.want), object(c.live)), " "); got != c.paths {
			t.Errorf("%s against %s differs in %q, want %q", c.want, c.live, got, c.paths)
		}
	}
}
