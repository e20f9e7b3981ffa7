package workloads

import (
	"context"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

// handoverManager is the field manager that keeps a workload's count while the provider gives it up.
const handoverManager = kube.Manager + "-handover"

// ReleaseReplicas must be called before a workload is applied without a count. If the provider were the only manager of
// that field, the API server would reset it. So a second manager first applies the count that the workload has.
func ReleaseReplicas(ctx context.Context, client *kube.Client, live *unstructured.Unstructured, replicas int32) error {
	ref := kube.RefOf(live)
	endpoint, err := client.Endpoint(ctx, ref, live.GroupVersionKind().Version)
	if err != nil {
		return err
	}
	count := &unstructured.Unstructured{Object: map[string]any{"spec": map[string]any{"replicas": int64(replicas)}}}
	count.SetGroupVersionKind(live.GroupVersionKind())
	count.SetName(ref.Name)
	// A conflict means that another manager has changed the count since it was read, and so owns it already.
	if _, err := endpoint.Apply(ctx, ref.Name, count, metav1.ApplyOptions{FieldManager: handoverManager}); err != nil && !apierrors.IsConflict(err) {
		return fmt.Errorf("handing over the count of %s: %w", ref, err)
	}
	return nil
}

// A patchOperation is one step of a JSON patch.
type patchOperation struct {
	Op    string `json:"op"`
	Path  string `json:"path"`
	Value any    `json:"value"`
}
