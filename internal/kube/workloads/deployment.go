package workloads

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	appsapply "k8s.io/client-go/applyconfigurations/apps/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/kube"
)

// ApplyDeployment creates or updates a Deployment so that it matches want, and returns the result.
// live is the existing Deployment, or nil if there is none.
func ApplyDeployment(ctx context.Context, client *kube.Client, want, live *appsv1.Deployment) (*appsv1.Deployment, error) {
	if standsForBuffer(want) {
		return applyBuffer(ctx, client, want)
	}
	if live != nil {
		KeepSelector(want, live)
		if slices.ContainsFunc(live.ManagedFields, editedPodSpec) {
			if _, err := replacePodSpec(ctx, client, want); err != nil {
				return nil, err
			}
		}
	}
	applied, err := client.Apply(ctx, kube.Manifest(want))
	if err != nil {
		return nil, err
	}
	return kube.As[appsv1.Deployment](applied)
}

// handoverManager is the field manager that keeps a Deployment's count while the provider gives it up.
const handoverManager = kube.Manager + "-handover"

// ReleaseReplicas must be called before a Deployment is applied without a count. If the provider were the only manager of
// that field, the API server would reset it to one. So a second manager first applies the count that the Deployment has.
func ReleaseReplicas(ctx context.Context, client *kube.Client, live *appsv1.Deployment) error {
	if standsForBuffer(live) {
		return releaseBufferReplicas(ctx, client, live)
	}
	count := appsapply.Deployment(live.Name, live.Namespace).WithSpec(appsapply.DeploymentSpec().WithReplicas(*live.Spec.Replicas))
	_, err := client.AppsV1().Deployments(live.Namespace).Apply(ctx, count, metav1.ApplyOptions{FieldManager: handoverManager})
	// A conflict means that another manager has changed the count since it was read, and so owns it already.
	if err != nil && !apierrors.IsConflict(err) {
		return fmt.Errorf("handing over the count of Deployment %s/%s: %w", live.Namespace, live.Name, err)
	}
	return nil
}

// KeepSelector copies the live Deployment's selector to want. A selector is immutable, and that of an imported Deployment differs from ours.
func KeepSelector(want, live *appsv1.Deployment) {
	want.Spec.Selector = live.Spec.Selector
	want.Spec.Template.Labels = kube.Merged(want.Spec.Template.Labels, live.Spec.Selector.MatchLabels)
}

// editedPodSpec reports whether the entry records a change to the pod template by anything other than our server-side apply.
func editedPodSpec(entry metav1.ManagedFieldsEntry) bool {
	ours := entry.Manager == kube.Manager && entry.Operation == metav1.ManagedFieldsOperationApply
	if ours || entry.FieldsV1 == nil {
		return false
	}
	fields, err := entry.FieldsV1.MarshalJSON()
	return err != nil || bytes.Contains(fields, []byte(`"f:template"`))
}

// A patchOperation is one step of a JSON patch.
type patchOperation struct {
	Op    string `json:"op"`
	Path  string `json:"path"`
	Value any    `json:"value"`
}

// replacePodSpec overwrites the pod spec and the update strategy. Unlike server-side apply, it also removes fields that others added.
func replacePodSpec(ctx context.Context, client *kube.Client, want *appsv1.Deployment, dryRun ...string) (*appsv1.Deployment, error) {
	if standsForBuffer(want) {
		return replaceTemplateSpec(ctx, client, want, dryRun...)
	}
	patch, err := json.Marshal([]patchOperation{
		{Op: "replace", Path: "/spec/strategy", Value: want.Spec.Strategy},
		{Op: "replace", Path: "/spec/template/spec", Value: want.Spec.Template.Spec},
	})
	if err != nil {
		return nil, err
	}
	options := metav1.PatchOptions{FieldManager: kube.Manager, DryRun: dryRun}
	patched, err := client.AppsV1().Deployments(want.Namespace).Patch(ctx, want.Name, types.JSONPatchType, patch, options)
	if err != nil {
		return nil, fmt.Errorf("writing Deployment %s/%s: %w", want.Namespace, want.Name, err)
	}
	return patched, nil
}

// WithoutAdmissionChanges returns the live Deployment for comparison with want. If the two pod specs differ only because an admission
// controller changes them, the result has want's pod spec, so that this change does not count as drift.
func WithoutAdmissionChanges(ctx context.Context, client *kube.Client, want, live *appsv1.Deployment) *appsv1.Deployment {
	desired, actual := want.Spec.Template.Spec, live.Spec.Template.Spec
	if equality.Semantic.DeepEqual(configurableFields(desired), configurableFields(actual)) {
		return live
	}
	// If the dry run fails, for example for lack of permission, the difference counts as drift.
	dryRun, err := replacePodSpec(ctx, client, want, metav1.DryRunAll)
	if err != nil || !equality.Semantic.DeepEqual(dryRun.Spec.Template.Spec, actual) {
		return live
	}
	live = live.DeepCopy()
	live.Spec.Template.Spec = desired
	return live
}

// configurableFields returns only those fields of a pod that users configure and that admission controllers may change.
func configurableFields(pod corev1.PodSpec) corev1.PodSpec {
	return corev1.PodSpec{
		Containers:   []corev1.Container{{Image: pod.Containers[0].Image, Resources: pod.Containers[0].Resources}},
		NodeSelector: pod.NodeSelector, Affinity: pod.Affinity, Tolerations: pod.Tolerations, ImagePullSecrets: pod.ImagePullSecrets,
		SchedulerName: cmp.Or(pod.SchedulerName, corev1.DefaultSchedulerName), PriorityClassName: pod.PriorityClassName,
	}
}
