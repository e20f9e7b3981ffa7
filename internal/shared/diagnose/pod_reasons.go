package diagnose

import (
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

// podReasons says why pods are not ready. For each distinct reason, it names the first pod and counts the others.
func podReasons(pods []corev1.Pod, events eventsByObject) (sentences []string) {
	var reasons []string
	sharing := map[string][]*corev1.Pod{}
	for i := range pods {
		pod := &pods[i]
		if kube.PodReady(pod) || pod.Status.Phase == corev1.PodSucceeded || pod.DeletionTimestamp != nil {
			continue
		}
		reason := podReason(pod, events)
		if sharing[reason] == nil {
			reasons = append(reasons, reason)
		}
		sharing[reason] = append(sharing[reason], pod)
	}
	for _, reason := range reasons {
		first := sharing[reason][0]
		subject := podName(first)
		if first.Spec.NodeName != "" {
			subject += " on node " + first.Spec.NodeName
		}
		var uids []types.UID
		for _, pod := range sharing[reason] {
			uids = append(uids, pod.UID)
		}
		text := sentence(subject + andMore(len(uids)-1) + " " + reason)
		if c := crashOf(first); c != nil {
			// The last event would only say that the kubelet backs off, or quote a probe's output.
			_, fix := c.explain(events)
			text += " " + fix
		} else if _, message := events.scaleUpStatusOf(uids); message != "" && first.Spec.NodeName == "" {
			text += quote("autoscaler", message)
		} else if event := lastWarning(events[first.UID]); event != "" && !strings.Contains(reason, event) {
			text += " Last event: " + sentence(event)
		}
		sentences = append(sentences, text)
	}
	return sentences
}

func podReason(pod *corev1.Pod, events eventsByObject) string {
	if pod.Spec.NodeName == "" {
		if message := scheduledCondition(pod).Message; message != "" {
			return "cannot be placed: " + message
		}
		return fmt.Sprintf("has not been handled by scheduler %q; check that it is running", pod.Spec.SchedulerName)
	}
	if c := crashOf(pod); c != nil {
		ending, _ := c.explain(events)
		return fmt.Sprintf("has container %q that %s", c.container.Name, ending)
	}
	for _, container := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
		if waiting := container.State.Waiting; waiting != nil && waiting.Reason != "PodInitializing" {
			return strings.TrimSuffix(fmt.Sprintf("has container %q in %s: %s", container.Name, waiting.Reason, waiting.Message), ": ")
		}
	}
	return strings.TrimSpace(fmt.Sprintf("is %s but not ready. %s", pod.Status.Phase, pod.Status.Message))
}
