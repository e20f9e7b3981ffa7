package diagnose

import (
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func TestOnlyAnAutoscalersFailedSchedulingIsARefusal(t *testing.T) {
	for source, want := range map[string]ScaleUpStatus{"karpenter": ScaleUpBlocked, "eks-auto-mode/compute": ScaleUpBlocked, "default-scheduler": ScaleUpUnknown} {
		if got, _ := lastAutoscalerEvent([]corev1.Event{{Reason: "FailedScheduling", Source: corev1.EventSource{Component: source}}}); got != want {
			t.Errorf("from %s the status is %d, want %d", source, got, want)
		}
	}
}

func TestRepeatedEventIsAsNewAsItsLastRepeat(t *testing.T) {
	first, last := time.Unix(1000, 0), time.Unix(2000, 0)
	for api, event := range map[string]corev1.Event{
		"v1":               {FirstTimestamp: metav1.NewTime(first), LastTimestamp: metav1.NewTime(last)},
		"events.k8s.io/v1": {EventTime: metav1.NewMicroTime(first), Series: &corev1.EventSeries{Count: 2, LastObservedTime: metav1.NewMicroTime(last)}},
	} {
		if got := lastSeen(event); !got.Equal(last) {
			t.Errorf("an event of %s was last seen at %s, want %s", api, got, last)
		}
	}
}
