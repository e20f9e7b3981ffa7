package buffer

import (
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"
)

func TestConditionsOfBothAutoscalersAreRead(t *testing.T) {
	const (
		current  = "replicas: 10, podTemplateRef: {name: spare}, podTemplateGeneration: 3, "
		resolved = "{type: ReadyForProvisioning, status: 'True', reason: Resolved, observedGeneration: 2}, "
		fits     = "{type: Provisioning, status: 'True', reason: FitsExistingCapacity, observedGeneration: 2}"
		injected = "conditions: [{type: Provisioning, status: 'True', reason: FakePodsInjected}]"
	)
	requires := func(message string) string {
		return current + "conditions: [" + resolved + "{type: Provisioning, status: 'False', reason: RequiresNewCapacity, observedGeneration: 2, message: '" + message + "'}]"
	}
	for name, test := range map[string]struct {
		status string
		want   Answer
		says   string
		placed int32
	}{
		"no status":                      {want: Unanswered},
		"an earlier count":               {status: "replicas: 4, " + injected, want: Unanswered},
		"an earlier template":            {status: "replicas: 10, podTemplateRef: {name: spare}, podTemplateGeneration: 2, " + injected, want: Unanswered, placed: 10},
		"a copy of the template":         {status: "replicas: 10, podTemplateRef: {name: copy}, podTemplateGeneration: 1, " + injected, want: Simulated, placed: 10},
		"simulated":                      {status: current + injected, want: Simulated, placed: 10},
		"only read":                      {status: current + "conditions: [" + resolved + "]", want: Accepted, says: "ReadyForProvisioning is True (Resolved)"},
		"placed":                         {status: current + "conditions: [" + resolved + fits + "]", want: Placed, placed: 10},
		"placed at an earlier size":      {status: current + "conditions: [" + resolved + strings.Replace(fits, "n: 2", "n: 1", 1) + "]", want: Accepted},
		"nodes are needed":               {status: requires("3/10 virtual pods required new capacity, 0 failed"), want: AddingNodes, placed: 7},
		"nodes are needed up to a limit": {status: requires("3/10 virtual pods required new capacity, 2 failed"), want: AddingNodes, placed: 5},
		"at the limit":                   {status: requires("0/10 virtual pods required new capacity, 10 failed"), want: Refused, says: "10 failed"},
		"no template":                    {status: "conditions: [{type: ReadyForProvisioning, status: 'False', reason: PodTemplateNotFound, message: gone}]", want: Refused, says: "(PodTemplateNotFound): gone"},
		"a quota":                        {status: "replicas: 4, conditions: [{type: LimitedByQuotas, status: 'True', message: seats}]", want: Refused, says: "seats"},
	} {
		var b CapacityBuffer
		if err := yaml.UnmarshalStrict([]byte("{metadata: {generation: 2}, spec: {replicas: 10}, status: {"+test.status+"}}"), &b); err != nil {
			t.Fatal(name, err)
		}
		got, text := b.Answer(&corev1.PodTemplate{ObjectMeta: metav1.ObjectMeta{Name: "spare", Generation: 3}})
		if got != test.want || !strings.Contains(text, test.says) {
			t.Errorf("%s: the answer is %d, %q; want %d, %q", name, got, text, test.want, test.says)
		}
		// Placed does not compare the template, because the scaler may not read it.
		if placed, _ := b.Placed(); placed != test.placed {
			t.Errorf("%s: %d pods are placed, want %d", name, placed, test.placed)
		}
	}
}
