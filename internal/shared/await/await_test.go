package await_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/fakeapi"
	"github.com/headroom-tf/terraform-provider-headroom/internal/dev/recordings"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/await"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

func TestWaitThatEndsEarlySaysWhy(t *testing.T) {
	unschedulable := corev1.PodStatus{Phase: corev1.PodPending, Conditions: []corev1.PodCondition{{
		Type: corev1.PodScheduled, Status: corev1.ConditionFalse, Reason: corev1.PodReasonUnschedulable,
		Message: "0/1 nodes are available: 1 Insufficient memory.",
	}}}
	timedOut, cancelTimeout := context.WithDeadline(t.Context(), time.Time{})
	defer cancelTimeout()
	interrupted, interrupt := context.WithCancel(t.Context())
	interrupt()

	for name, test := range map[string]struct {
		ctx    context.Context
		status corev1.PodStatus
		says   []string
	}{
		"succeeded":   {t.Context(), corev1.PodStatus{Phase: corev1.PodSucceeded}, nil},
		"failed":      {t.Context(), corev1.PodStatus{Phase: corev1.PodFailed}, []string{"kubectl logs --namespace course Pod/hook"}},
		"timed out":   {timedOut, unschedulable, []string{"Stopped waiting for Pod course/hook", "Insufficient memory", "allow more time"}},
		"interrupted": {interrupted, unschedulable, []string{context.Canceled.Error()}},
	} {
		t.Run(name, func(t *testing.T) {
			pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: "course", Name: "hook"}, Status: test.status}
			server, object := fakeapi.Start(t, fakeapi.Options{}, pod), kube.Manifest(pod)
			err := await.Object(test.ctx, server.Client, kube.RefOf(object), kube.Finished(object))
			if (err == nil) != (test.says == nil) {
				t.Fatalf("the wait ended with %v", err)
			}
			for _, phrase := range test.says {
				if !strings.Contains(err.Error(), phrase) {
					t.Errorf("the error does not say %q: %v", phrase, err)
				}
			}
		})
	}
}

func TestCrashingContainerEndsAWaitWithoutAdvisingMoreTime(t *testing.T) {
	timedOut, cancel := context.WithDeadline(t.Context(), time.Time{})
	defer cancel()
	// The crashes are dated ahead, so that they count however late the wait begins.
	recording := recordings.UndefinedName.StartingAt(time.Now().Add(time.Hour))
	for summary, test := range map[string]struct {
		ctx    context.Context
		status corev1.PodStatus
	}{
		"A container keeps crashing": {t.Context(), recording.Last()},
		"Timed out waiting":          {timedOut, recording.Statuses[5]},
	} {
		t.Run(summary, func(t *testing.T) {
			pod := &corev1.Pod{
				ObjectMeta: metav1.ObjectMeta{Namespace: "course", Name: "hub"}, Status: test.status,
				Spec: corev1.PodSpec{NodeName: "one", Containers: []corev1.Container{{Name: "hub"}}},
			}
			server, object := fakeapi.Start(t, fakeapi.Options{}, pod), kube.Manifest(pod)
			err := await.Object(test.ctx, server.Client, kube.RefOf(object), kube.Ready(object))
			if !errors.Is(err, await.ErrCrashed) || problem.From(err, "").Summary != summary || strings.Contains(err.Error(), "more time") ||
				!strings.HasSuffix(err.Error(), "exited with code 1. Its log says why:\n  kubectl logs --namespace course hub --container hub --previous") {
				t.Errorf("the wait ended with %v", err)
			}
		})
	}
}
