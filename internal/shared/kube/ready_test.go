package kube_test

import (
	"errors"
	"fmt"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

// objectWith returns an object in its second generation, with the spec and the status given as YAML fields.
func objectWith(t *testing.T, kind, spec, status string) *unstructured.Unstructured {
	t.Helper()
	apiVersion, ok := map[string]string{
		"Deployment": "apps/v1", "StatefulSet": "apps/v1", "DaemonSet": "apps/v1", "Job": "batch/v1", "CustomResourceDefinition": "apiextensions.k8s.io/v1",
	}[kind]
	if !ok {
		apiVersion = "v1"
	}
	object := &unstructured.Unstructured{}
	text := fmt.Sprintf("{apiVersion: %s, kind: %s, metadata: {name: a, generation: 2}, spec: {%s}, status: {%s}}", apiVersion, kind, spec, status)
	if err := yaml.Unmarshal([]byte(text), object); err != nil {
		t.Fatal(err)
	}
	return object
}

// conditionOutcome names what a condition says about an object.
func conditionOutcome(condition kube.Condition, live *unstructured.Unstructured) string {
	if condition == nil {
		return "no condition"
	}
	switch met, err := condition(live); {
	case errors.Is(err, kube.ErrFailed):
		return "failed"
	case err != nil:
		return err.Error()
	case met:
		return "met"
	}
	return "waiting"
}

func TestReadinessOfEachKind(t *testing.T) {
	const (
		two       = "replicas: 2, progressDeadlineSeconds: 600"
		available = `conditions: [{type: Available, status: "True"}, {type: Progressing, status: "True", reason: NewReplicaSetAvailable}]`
		rolling   = "replicas: 2, updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: %d}}"
		onDelete  = "replicas: 2, updateStrategy: {type: OnDelete}"
		oneMayLag = "updateStrategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 1}}"
	)
	counts := func(generation, all, updated, ready int) string {
		return fmt.Sprintf("observedGeneration: %d, replicas: %d, updatedReplicas: %d, readyReplicas: %d, availableReplicas: %[4]d, ", generation, all, updated, ready)
	}
	daemons := func(updated, ready int) string {
		return fmt.Sprintf("observedGeneration: 2, desiredNumberScheduled: 3, updatedNumberScheduled: %d, numberReady: %d", updated, ready)
	}
	for _, c := range []struct{ name, kind, spec, status, want string }{
		{"rolled out", "Deployment", two, counts(2, 2, 2, 2) + available, "met"},
		{"not seen by its controller", "Deployment", "replicas: 0", "", "waiting"},
		{"with the status of an earlier generation", "Deployment", two, counts(1, 2, 2, 2) + available, "waiting"},
		{"with an old pod left", "Deployment", two, counts(2, 3, 2, 3) + available, "waiting"},
		{"with an unready pod", "Deployment", two, counts(2, 2, 2, 1) + available, "waiting"},
		{"past its progress deadline", "Deployment", two, counts(2, 2, 2, 1) + `conditions: [{type: Progressing, status: "False", reason: ProgressDeadlineExceeded}]`, "waiting"},
		{"paused", "Deployment", two + ", paused: true", "", "met"},
		{"rolled out", "StatefulSet", fmt.Sprintf(rolling, 0), counts(2, 2, 2, 2), "met"},
		{"half updated", "StatefulSet", fmt.Sprintf(rolling, 0), counts(2, 2, 1, 2), "waiting"},
		{"updated down to its partition", "StatefulSet", fmt.Sprintf(rolling, 1), counts(2, 2, 1, 2), "met"},
		{"updated on delete, and ready", "StatefulSet", onDelete, counts(2, 2, 0, 2), "met"},
		{"updated on delete, and unready", "StatefulSet", onDelete, counts(2, 2, 0, 1), "waiting"},
		{"with one unready pod", "DaemonSet", oneMayLag, daemons(3, 2), "met"},
		{"with two unready pods", "DaemonSet", oneMayLag, daemons(3, 1), "waiting"},
		{"with an old pod left", "DaemonSet", oneMayLag, daemons(2, 3), "waiting"},
		{"updated on delete", "DaemonSet", "updateStrategy: {type: OnDelete}", daemons(0, 0), "met"},
		{"ready", "Pod", "", `phase: Running, conditions: [{type: Ready, status: "True"}]`, "met"},
		{"unready", "Pod", "", `phase: Running, conditions: [{type: Ready, status: "False"}]`, "waiting"},
		{"succeeded", "Pod", "", "phase: Succeeded", "met"},
		{"failed", "Pod", "", "phase: Failed", "waiting"},
		{"established", "CustomResourceDefinition", "", `conditions: [{type: Established, status: "True"}]`, "met"},
		{"new", "CustomResourceDefinition", "", "", "waiting"},
		{"without an address", "Service", "type: LoadBalancer, clusterIP: 10.0.0.1", "", "waiting"},
		{"with an address", "Service", "type: LoadBalancer", "loadBalancer: {ingress: [{ip: 192.0.2.1}]}", "met"},
		{"inside the cluster", "Service", "type: ClusterIP", "", "no condition"},
		{"unbound", "PersistentVolumeClaim", "", "phase: Pending", "no condition"},
	} {
		live := objectWith(t, c.kind, c.spec, c.status)
		ready := kube.Ready(live)
		if got := conditionOutcome(ready, live); got != c.want {
			t.Errorf("a %s that is %s: got %q, want %q", c.kind, c.name, got, c.want)
		}
		if got := conditionOutcome(ready, nil); ready != nil && got != "waiting" {
			t.Errorf("a missing %s: got %q", c.kind, got)
		}
	}
}

func TestJobsAndPodsFinishOrFail(t *testing.T) {
	for _, c := range []struct{ kind, status, want string }{
		{"Job", "active: 1, startTime: '2027-01-18T13:00:00Z'", "waiting"},
		{"Job", `conditions: [{type: Failed, status: "False"}, {type: Complete, status: "True"}]`, "met"},
		{"Job", `conditions: [{type: Failed, status: "True", reason: BackoffLimitExceeded}]`, "failed"},
		{"Pod", "phase: Running", "waiting"},
		{"Pod", "phase: Succeeded", "met"},
		{"Pod", "phase: Failed", "failed"},
		{"Deployment", "", "no condition"},
	} {
		live := objectWith(t, c.kind, "", c.status)
		finished := kube.Finished(live)
		if got := conditionOutcome(finished, live); got != c.want {
			t.Errorf("a %s with %s: got %q, want %q", c.kind, c.status, got, c.want)
		}
		if got := conditionOutcome(finished, nil); finished != nil && got != "met" {
			t.Errorf("a %s that its time to live removed: got %q", c.kind, got)
		}
	}
}
