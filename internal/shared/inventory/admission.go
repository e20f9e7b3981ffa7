package inventory

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/capacity"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

// lacksAddedTolerations reports whether a pod requests an extended resource without the toleration that the
// ExtendedResourceToleration admission plugin adds. An existing pod like that shows that the plugin is off.
func lacksAddedTolerations(shape capacity.Shape) bool {
	return len(shape.WithExtendedResourceTolerations().Tolerations) > len(shape.Tolerations)
}

// admissionAddsTolerations finds out whether that plugin is on, by creating a pod with the shape's extended resources
// as a dry run, which stores nothing. known is false if the API server refuses the dry run, as it does with read-only permissions.
func admissionAddsTolerations(ctx context.Context, client *kube.Client, shape capacity.Shape) (added, known bool) {
	extended := corev1.ResourceList{}
	for _, name := range shape.ExtendedResources() {
		extended[name] = shape.Requests[name]
	}
	probe := &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Name: "headroom-dry-run"},
		Spec:       corev1.PodSpec{Containers: []corev1.Container{{Name: "probe", Image: "registry.k8s.io/pause:3.10.1", Resources: corev1.ResourceRequirements{Requests: extended, Limits: extended}}}},
	}
	kube.Restrict(&probe.Spec, false)
	client.Defaults.AddTo(probe)
	admitted, err := client.CoreV1().Pods(metav1.NamespaceDefault).Create(ctx, probe, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
	if err != nil {
		return false, false
	}
	return !lacksAddedTolerations(capacity.ShapeOf(admitted)), true
}
