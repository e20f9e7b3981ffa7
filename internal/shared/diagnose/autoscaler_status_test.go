package diagnose

import (
	"encoding/json"
	"slices"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/recordings"
)

func asJSON(object runtime.Object) string {
	text, err := json.Marshal(object)
	if err != nil {
		panic(err)
	}
	return string(text)
}

// recordedEvent returns the event that the Cluster Autoscaler wrote in that scene, about the named pod.
func recordedEvent(about string, scene recordings.Scene, age time.Duration) string {
	return asJSON(scene.Event(metav1.ObjectMeta{Namespace: "hub", Name: about, UID: types.UID(about)}, now.Add(-age)))
}

func recordedStatus(scene recordings.Scene) string {
	return asJSON(scene.Status(metav1.NamespaceSystem, now))
}

func TestClusterAutoscalersStatusExplainsItsSilence(t *testing.T) {
	silent, blocked := list("scale-up-blocked warning"), list("scale-up-blocked error")
	runFindingCases(t, map[string]findingCase{
		"it is running": {
			objects: append(users(pod{}), recordedStatus(recordings.Idle)),
			want:    silent, says: list("is running, but has not responded", "--new-pod-scale-up-delay"),
		},
		"it stopped while a group was growing": {
			objects: append(users(pod{age: 5 * time.Minute}), asJSON(recordings.Growing.Status("scaling", now.Add(-time.Hour)))),
			want:    silent, says: list("last wrote its status 1h0m0s ago", "has probably stopped"),
		},
		"it has halted": {objects: append(users(pod{age: time.Second}), recordedStatus(recordings.Halted)), want: blocked, says: list("the cluster is unhealthy")},
		"its cloud has refused, and it runs in another namespace": {
			objects: append(users(pod{}), asJSON(recordings.Backoff.Status("scaling", now))),
			want:    blocked, says: list("node group users-zone-a is in backoff after a failed scale-up: cloudProviderError", "node group users-zone-b is in backoff"),
		},
	})
}

// Releases before 1.30 wrote plain text. None of them has been run here, so this status is not a recording.
func TestStatusInPlainTextIsRead(t *testing.T) {
	const text = `Cluster-autoscaler status at 2027-01-18 13:00:00 +0000 UTC:
Cluster-wide:
  Health:      Healthy (ready=5 unready=0 notStarted=0 longNotStarted=0 registered=5 longUnregistered=0)
  ScaleUp:     NoActivity (ready=5 registered=5)

NodeGroups:
  Name:        core
  Health:      Healthy (ready=1 unready=0 (resourceUnready=0) notStarted=0 registered=1 cloudProviderTarget=1 (minSize=1, maxSize=1))
  ScaleUp:     NoActivity (ready=1 cloudProviderTarget=1)

  Name:        https://cloud.example.org/zones/a/instanceGroups/spot
  Health:      Healthy (ready=1 unready=0 (resourceUnready=0) notStarted=0 registered=1 cloudProviderTarget=1 (minSize=0, maxSize=9))
               LastProbeTime:      2027-01-18 13:00:00 +0000 UTC
  ScaleUp:     Backoff (ready=1 cloudProviderTarget=1)

  Name:        users
  Health:      Healthy (ready=3 unready=0 (resourceUnready=0) notStarted=0 registered=3 cloudProviderTarget=3 (minSize=0, maxSize=3))
  ScaleUp:     NoActivity (ready=3 cloudProviderTarget=3)
`
	var status autoscalerStatus
	status.add(&corev1.ConfigMap{Data: map[string]string{"status": text}}, now)
	want := list("node group spot is in backoff after a failed scale-up", "node group users is at its maximum of 3")
	if got := status.obstacles(false); !slices.Equal(got, want) {
		t.Errorf("the obstacles are %q, want %q", got, want)
	}
}
