package workloads

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

// ApplyDeployment creates or updates a Deployment so that it matches want, and returns the result.
// live is the existing Deployment, or nil if there is none.
func ApplyDeployment(ctx context.Context, client *kube.Client, want *appsv1.Deployment, live *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	if live != nil {
		existing, err := kube.As[appsv1.Deployment](live)
		if err != nil {
			return nil, err
		}
		KeepSelector(want, existing)
		if slices.ContainsFunc(existing.ManagedFields, editedPodSpec) {
			if _, err := replacePodSpec(ctx, client, want); err != nil {
				return nil, err
			}
		}
	}
	return client.Apply(ctx, kube.Manifest(want))
}

// KeepSelector copies the live Deployment's selector to want. A selector is immutable, and that of an imported Deployment differs from ours.
func KeepSelector(want, live *appsv1.Deployment) {
	want.Spec.Selector = live.Spec.Selector
	want.Spec.Template.Labels = kube.Merged(want.Spec.Template.Labels, live.Spec.Selector.MatchLabels)
}

// replacePodSpec overwrites the pod spec and the update strategy. Unlike server-side apply, it also removes fields that others added.
func replacePodSpec(ctx context.Context, client *kube.Client, want *appsv1.Deployment, dryRun ...string) (corev1.PodSpec, error) {
	patch, err := json.Marshal([]patchOperation{
		{Op: "replace", Path: "/spec/strategy", Value: want.Spec.Strategy},
		{Op: "replace", Path: "/spec/template/spec", Value: want.Spec.Template.Spec},
	})
	if err != nil {
		return corev1.PodSpec{}, err
	}
	options := metav1.PatchOptions{FieldManager: kube.Manager, DryRun: dryRun}
	patched, err := client.AppsV1().Deployments(want.Namespace).Patch(ctx, want.Name, types.JSONPatchType, patch, options)
	if err != nil {
		return corev1.PodSpec{}, fmt.Errorf("writing Deployment %s/%s: %w", want.Namespace, want.Name, err)
	}
	return patched.Spec.Template.Spec, nil
}

// WithoutAdmissionChanges returns the live Deployment for comparison with want. If the two pod specs differ only because an admission
// controller changes them, the result has want's pod spec, so that this change does not count as drift.
func WithoutAdmissionChanges(ctx context.Context, client *kube.Client, want, live *appsv1.Deployment) *appsv1.Deployment {
	live = live.DeepCopy()
	live.Spec.Template.Spec = withoutAdmissionChanges(want.Spec.Template.Spec, live.Spec.Template.Spec, func() (corev1.PodSpec, error) {
		return replacePodSpec(ctx, client, want, metav1.DryRunAll)
	})
	return live
}
