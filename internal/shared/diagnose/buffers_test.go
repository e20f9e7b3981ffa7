package diagnose

import (
	"fmt"
	"testing"
	"time"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/recordings"
)

// bufferOf returns a buffer for pods of one CPU, of which node one has room for eight, and its template.
func bufferOf(replicas int, age time.Duration, labels, condition string, others ...string) []string {
	status := ""
	if condition != "" {
		status = fmt.Sprintf("replicas: %d, conditions: [{%s}]", replicas, condition)
	}
	return append(others,
		fmt.Sprintf(`{apiVersion: autoscaling.x-k8s.io/v1beta1, kind: CapacityBuffer, metadata: {name: spare, uid: spare, namespace: hub, creationTimestamp: %s, labels: {%s}},
			spec: {replicas: %d, podTemplateRef: {name: spare}}, status: {%s}}`, ago(age), labels, replicas, status),
		`{apiVersion: v1, kind: PodTemplate, metadata: {name: spare, namespace: hub}, template: {spec: {containers: [{name: a, resources: {requests: {cpu: 1}}}]}}}`)
}

func TestBuffersThatKeepTooLittleRoomAreFound(t *testing.T) {
	const (
		simulated = "type: Provisioning, status: 'True', reason: FakePodsInjected"
		placed    = "type: Provisioning, status: 'True', reason: FitsExistingCapacity"
		failed    = "type: Provisioning, status: 'False', reason: RequiresNewCapacity, message: '0/9 virtual pods required new capacity, 1 failed'"
		refusal   = `{apiVersion: v1, kind: Event, metadata: {name: refusal, namespace: hub}, involvedObject: {uid: spare-9}, reason: FailedScheduling,
			source: {component: karpenter}, message: exceed limits for nodepool}`
		withScaler = "app.kubernetes.io/managed-by: terraform-provider-headroom, app.kubernetes.io/component: buffer, headroom.tf/scaler: absent"
	)
	atLimit, unfilled := recordedStatus(recordings.AtLimit), list("buffer-unfilled error")
	below := pod{name: "batch", node: "one", spec: "priority: -11"}.yaml()
	runFindingCases(t, map[string]findingCase{
		"no controller":                 {objects: bufferOf(1, time.Hour, "", ""), want: list("buffer-ignored error"), says: list("CapacityBuffer hub/spare", "CapacityBuffer=true")},
		"a controller that has no time": {objects: bufferOf(1, time.Second, "", "")},
		"an empty buffer":               {objects: bufferOf(0, time.Hour, "", "")},
		"enough room at the limit":      {objects: bufferOf(8, time.Hour, "", simulated, atLimit)},
		"a pod below the cutoff":        {objects: bufferOf(8, time.Hour, "", simulated, atLimit, below)},
		"a user takes the last room": {
			objects: bufferOf(8, time.Hour, "", simulated, atLimit, pod{name: "user", node: "one"}.yaml()),
			want:    unfilled, says: list("room for 8 pods, and the nodes have room for 7", "is at its maximum of 1"),
		},
		"a node group is growing":     {objects: bufferOf(9, time.Hour, "", simulated, recordedStatus(recordings.Growing))},
		"no node and no reason":       {objects: bufferOf(9, time.Hour, "", simulated, recordedStatus(recordings.Idle)), want: list("buffer-unfilled warning"), says: list("is adding no node")},
		"Karpenter's node is booting": {objects: bufferOf(9, time.Hour, "", placed)},
		"Karpenter refuses":           {objects: bufferOf(9, time.Hour, "", failed, refusal), want: unfilled, says: list("1 failed", "exceed limits for nodepool")},
		"its scaler is missing":       {objects: bufferOf(1, time.Hour, withScaler, placed), want: list("scaler-missing error"), says: list("CapacityBuffer hub/spare")},
		"buffers may not be read":     {objects: bufferOf(1, time.Hour, "", ""), forbidden: "capacitybuffers", want: list("not-checked warning")},
	})
}
