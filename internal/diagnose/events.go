package diagnose

import (
	"context"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/pager"

	"github.com/headroom-tf/terraform-provider-headroom/internal/kube"
)

// eventsByObject has the events of each object, newest first.
type eventsByObject map[types.UID][]corev1.Event

// newestEvents leaves out the routine of pods that started, which is most of a busy namespace's events.
func newestEvents(ctx context.Context, client *kube.Client, namespace string) (eventsByObject, error) {
	events := eventsByObject{}
	pages := pager.New(func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
		return client.CoreV1().Events(namespace).List(ctx, options)
	})
	options := metav1.ListOptions{FieldSelector: "reason!=Scheduled,reason!=Pulled,reason!=Created,reason!=Started,reason!=Killing,reason!=SuccessfulCreate"}
	err := pages.EachListItem(ctx, options, func(item runtime.Object) error {
		event := item.(*corev1.Event)
		events[event.InvolvedObject.UID] = append(events[event.InvolvedObject.UID], *event)
		return nil
	})
	for _, ofOne := range events {
		slices.SortStableFunc(ofOne, func(a, b corev1.Event) int { return lastSeen(b).Compare(lastSeen(a)) })
	}
	return events, err
}

func lastSeen(event corev1.Event) time.Time {
	if event.LastTimestamp.IsZero() {
		return event.EventTime.Time
	}
	return event.LastTimestamp.Time
}

func lastWarning(newestFirst []corev1.Event) string {
	for _, event := range newestFirst {
		if event.Type == corev1.EventTypeWarning {
			return event.Message
		}
	}
	return ""
}
