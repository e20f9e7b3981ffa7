package pool

import (
	"context"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/workloads"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/priority"
)

// Roll replaces the placeholders that were admitted under an earlier priority class of this name. The class resource calls it,
// because replacing a class leaves the configuration of the pools that use it unchanged.
func (p Pools) Roll(ctx context.Context, class priority.Class) error {
	selector := fmt.Sprintf("%s=%s,%s in (%s,%s)", kube.ManagedByLabel, kube.Manager, kube.ComponentLabel, workloads.PoolComponent, workloads.ZoneComponent)
	deployments, err := p.Scope.Client.AppsV1().Deployments(metav1.NamespaceAll).List(ctx, metav1.ListOptions{LabelSelector: selector})
	if apierrors.IsForbidden(err) {
		return nil // Each pool then finds the difference at its next refresh.
	}
	if err != nil {
		return fmt.Errorf("listing pools: %w", err)
	}
	patch := fmt.Appendf(nil, `{"spec":{"template":{"metadata":{"annotations":{%q:%q}}}}}`, priorityAnnotation, priorityAnnotationValue(class))
	for _, deployment := range deployments.Items {
		pod := deployment.Spec.Template
		if pod.Spec.PriorityClassName != class.Name || pod.Annotations[priorityAnnotation] == priorityAnnotationValue(class) {
			continue
		}
		workload := Spec{Namespace: deployment.Namespace, Name: deployment.Name}.Workload()
		if err := priority.CheckCutoff(class, p.Cutoff); err != nil {
			return fmt.Errorf("the placeholders of %s keep their old priority. %w", workload, err)
		}
		_, err := p.Scope.Client.AppsV1().Deployments(workload.Namespace).Patch(ctx, workload.Name, types.MergePatchType, patch, metav1.PatchOptions{FieldManager: kube.Manager})
		if err != nil && !apierrors.IsNotFound(err) {
			return fmt.Errorf("rolling %s: %w", workload, err)
		}
	}
	return nil
}
