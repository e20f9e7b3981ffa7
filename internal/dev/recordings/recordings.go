// Package recordings holds events and statuses that the Cluster Autoscaler and a kubelet wrote, so that tests check their
// real wording even where those programs cannot run.
package recordings

import (
	"embed"
	"os"
	"path/filepath"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"
)

// A Scene names a situation that was recorded.
type Scene string

// Each of these is recorded by an end-to-end test of package provider.
const (
	// Idle is a running autoscaler that has not responded to a pending pod. It has no event.
	Idle Scene = "idle"
	// Growing is a node group that is adding a node for the pod.
	Growing Scene = "growing"
	// AtLimit is a node group that has reached its largest size.
	AtLimit Scene = "at-limit"
	// Backoff is two node groups whose cloud has refused to add a node. One of them has no nodes.
	Backoff Scene = "backoff"
	// TooLarge is a pod that asks for more CPU than any node group has.
	TooLarge Scene = "too-large"
	// UnboundClaim is a pod whose claim has no volume.
	UnboundClaim Scene = "unbound-claim"
	// Halted is a cluster in which too many nodes are not ready. It has no event.
	Halted Scene = "halted"
)

const (
	folder                = "cluster-autoscaler"
	lastUpdatedAnnotation = "cluster-autoscaler.kubernetes.io/last-updated"
)

//go:embed cluster-autoscaler
var files embed.FS

// A Recording is the autoscaler's event about one pod, and its status at that time.
type Recording struct {
	Event  *corev1.Event     `json:"event,omitempty"`
	Status *corev1.ConfigMap `json:"status"`
}

func (s Scene) file() string { return folder + "/" + string(s) + ".yaml" }

// load panics if the scene has not been recorded, which is a mistake in the tests.
func (s Scene) load() (recording Recording) {
	text, err := files.ReadFile(s.file())
	if err == nil {
		err = yaml.UnmarshalStrict(text, &recording)
	}
	if err != nil {
		panic(err)
	}
	return recording
}

// Event returns the scene's event, as if it had been written about this pod at this time.
func (s Scene) Event(pod metav1.ObjectMeta, at time.Time) *corev1.Event {
	event := s.load().Event
	event.Namespace, event.Name = pod.Namespace, pod.Name+"."+string(s)
	event.InvolvedObject = corev1.ObjectReference{APIVersion: "v1", Kind: "Pod", Namespace: pod.Namespace, Name: pod.Name, UID: pod.UID}
	event.FirstTimestamp, event.LastTimestamp = metav1.NewTime(at), metav1.NewTime(at)
	return event
}

// Status returns the scene's status, as if it had been written in this namespace at this time.
func (s Scene) Status(namespace string, at time.Time) *corev1.ConfigMap {
	status := s.load().Status
	status.Namespace = namespace
	// Only the date and the seconds are replaced, so that the rest of the recorded format is still read.
	status.Annotations[lastUpdatedAnnotation] = at.UTC().Format(time.DateTime) + status.Annotations[lastUpdatedAnnotation][len(time.DateTime):]
	return status
}

// Save writes the recording below dir, which is this package's folder. It leaves out what the API server added.
func (s Scene) Save(dir string, recording Recording) error {
	recording.Status = &corev1.ConfigMap{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "ConfigMap"},
		ObjectMeta: metav1.ObjectMeta{Name: recording.Status.Name, Annotations: recording.Status.Annotations},
		Data:       recording.Status.Data,
	}
	if recording.Event != nil {
		recording.Event = recording.Event.DeepCopy()
		recording.Event.TypeMeta = metav1.TypeMeta{APIVersion: "v1", Kind: "Event"}
		recording.Event.ObjectMeta, recording.Event.InvolvedObject = metav1.ObjectMeta{}, corev1.ObjectReference{}
	}
	text, err := yaml.Marshal(recording)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, filepath.FromSlash(s.file())), text, 0o644)
}
