package diagnose

import (
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
)

// daemonGenerationLabel is on a DaemonSet's pods, and has the generation of the template that they were made from.
const daemonGenerationLabel = "pod-template-generation"

// newPods returns the pods that were made from the object's current template, oldest first. It returns none if it cannot tell.
func (o awaitedObject) newPods() (pods []*corev1.Pod) {
	for i := range o.pods {
		if o.pods[i].DeletionTimestamp == nil {
			pods = append(pods, &o.pods[i])
		}
	}
	slices.SortStableFunc(pods, func(a, b *corev1.Pod) int { return a.CreationTimestamp.Compare(b.CreationTimestamp.Time) })
	withLabel := func(key, value string) []*corev1.Pod {
		return slices.DeleteFunc(pods, func(pod *corev1.Pod) bool { return pod.Labels[key] != value })
	}
	switch {
	case len(pods) == 0, o.ref.Kind == "Job", o.ref.Kind == "Pod":
		return pods
	case o.Status.ObservedGeneration < o.live.GetGeneration():
		return nil
	case o.ref.Kind == "StatefulSet":
		return withLabel(appsv1.ControllerRevisionHashLabelKey, o.Status.UpdateRevision)
	case o.ref.Kind == "DaemonSet":
		return withLabel(daemonGenerationLabel, o.live.GetAnnotations()[appsv1.DeprecatedTemplateGeneration])
	}
	// Only a ReplicaSet says which hash is current, and the published roles may not read those. So take the hash of the newest
	// pod that has the template's annotations, provided that the Deployment counts as many updated pods as have that hash.
	// The rest of the template cannot be compared, because admission may change it.
	for _, pod := range slices.Backward(pods) {
		if labels.SelectorFromValidatedSet(o.Spec.Template.Annotations).Matches(labels.Set(pod.Annotations)) {
			pods = withLabel(appsv1.DefaultDeploymentUniqueLabelKey, pod.Labels[appsv1.DefaultDeploymentUniqueLabelKey])
			pods = slices.DeleteFunc(pods, func(pod *corev1.Pod) bool { return pod.Status.Phase == corev1.PodFailed })
			if len(pods) != o.Status.UpdatedReplicas {
				return nil
			}
			return pods
		}
	}
	return nil
}
