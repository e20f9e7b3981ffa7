package workloads

import (
	"bytes"
	"cmp"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

// editedPodSpec reports whether the entry records a change to the pod template by anything other than our server-side apply.
func editedPodSpec(entry metav1.ManagedFieldsEntry) bool {
	ours := entry.Manager == kube.Manager && entry.Operation == metav1.ManagedFieldsOperationApply
	if ours || entry.FieldsV1 == nil {
		return false
	}
	fields, err := entry.FieldsV1.MarshalJSON()
	return err != nil || bytes.Contains(fields, []byte(`"f:template"`))
}

// configurableFields returns only those fields of a pod that users configure and that admission controllers may change.
func configurableFields(pod corev1.PodSpec) corev1.PodSpec {
	return corev1.PodSpec{
		Containers:   []corev1.Container{{Image: pod.Containers[0].Image, Resources: pod.Containers[0].Resources}},
		NodeSelector: pod.NodeSelector, Affinity: pod.Affinity, Tolerations: pod.Tolerations, ImagePullSecrets: pod.ImagePullSecrets,
		SchedulerName: cmp.Or(pod.SchedulerName, corev1.DefaultSchedulerName), PriorityClassName: pod.PriorityClassName,
	}
}

// withoutAdmissionChanges returns the desired pod spec if a dry run of writing it gives the actual one. Otherwise it returns the actual one.
func withoutAdmissionChanges(desired, actual corev1.PodSpec, dryRun func() (corev1.PodSpec, error)) corev1.PodSpec {
	if equality.Semantic.DeepEqual(configurableFields(desired), configurableFields(actual)) {
		return actual
	}
	// If the dry run fails, for example for lack of permission, the difference counts as drift.
	if admitted, err := dryRun(); err != nil || !equality.Semantic.DeepEqual(admitted, actual) {
		return actual
	}
	return desired
}
