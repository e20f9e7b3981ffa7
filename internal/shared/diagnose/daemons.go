package diagnose

import (
	"context"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/capacity"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

// readDaemonRequests adds up what DaemonSet and static pods request on each node, if any pod is unschedulable.
// It reads beyond the diagnosed namespaces, because those pods take room from every namespace.
func (l *loader) readDaemonRequests(ctx context.Context) error {
	if len(l.unschedulableRelevant()) == 0 {
		return nil
	}
	withRevision := unfinished
	withRevision.LabelSelector = appsv1.ControllerRevisionHashLabelKey
	err := kube.Each(ctx, l.client.Bulk.Pods(metav1.NamespaceAll).List, withRevision, func(pod *corev1.Pod) {
		if isDaemonSetPod(pod) {
			l.addDaemonPod(pod)
		}
	})
	if err != nil {
		return err
	}
	return kube.Each(ctx, l.client.Bulk.Pods(metav1.NamespaceSystem).List, unfinished, func(pod *corev1.Pod) {
		if pod.Annotations[corev1.MirrorPodAnnotationKey] != "" {
			l.addDaemonPod(pod)
		}
	})
}

func (s *snapshot) addDaemonPod(pod *corev1.Pod) {
	if pod.DeletionTimestamp != nil {
		return // The pod's replacement is counted instead.
	}
	if s.daemonRequests == nil {
		s.daemonRequests = map[string]corev1.ResourceList{}
	}
	total := capacity.ShapeOf(pod).Requests
	for name, earlier := range s.daemonRequests[nodeOf(pod)] {
		earlier.Add(total[name])
		total[name] = earlier
	}
	s.daemonRequests[nodeOf(pod)] = total
}

// roomBesideDaemons returns what an otherwise empty node has left for other pods.
func (s *snapshot) roomBesideDaemons(node *corev1.Node) corev1.ResourceList {
	room := node.Status.Allocatable.DeepCopy()
	for name, left := range room {
		left.Sub(s.daemonRequests[node.Name][name])
		room[name] = left
	}
	return room
}

func isDaemonSetPod(pod *corev1.Pod) bool {
	owner := metav1.GetControllerOf(pod)
	return owner != nil && owner.Kind == "DaemonSet"
}

// nodeOf returns the pod's node. For a pending pod of a DaemonSet, that is the node to which its affinity ties it.
func nodeOf(pod *corev1.Pod) string {
	affinity := pod.Spec.Affinity
	if pod.Spec.NodeName != "" || !isDaemonSetPod(pod) || affinity == nil || affinity.NodeAffinity == nil || affinity.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution == nil {
		return pod.Spec.NodeName
	}
	for _, term := range affinity.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution.NodeSelectorTerms {
		for _, field := range term.MatchFields {
			if field.Key == metav1.ObjectNameField && len(field.Values) == 1 {
				return field.Values[0]
			}
		}
	}
	return ""
}
