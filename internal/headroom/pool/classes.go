package pool

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/clusterscope"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/workloads"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/priority"
)

// priorityAnnotation puts the class's value and policy in the pod template. Pods keep the priority that they were
// admitted with, so a class with a new value has to change the template in order to replace them.
const priorityAnnotation = kube.KeyPrefix + "priority"

func priorityAnnotationValue(class priority.Class) string {
	return strconv.Itoa(int(class.Value)) + " " + string(class.PreemptionPolicy)
}

func holderFor(workload workloads.Workload) clusterscope.Holder {
	return clusterscope.Holder{Name: workload.String()}
}

// topPriority is that of the largest seats. It stays below -5, which is the default priority of the chart's puller.
func topPriority(cutoff int32) int32 { return max(cutoff, min(cutoff+4, -6)) }

// sharedClass returns the class of placeholders that name none, which is one higher for each doubling of a seat.
// Preemption takes the lowest priority first, so where pools share
// nodes, a small user then evicts a small seat. A large user may evict several small ones, which fit into the room that their
// own seat gives back, whereas a large seat that is broken up needs a new node.
func (s Spec) sharedClass(cutoff int32) priority.Class {
	size := max(s.Requests.Cpu().AsApproximateFloat64(), s.Requests.Memory().AsApproximateFloat64()/(1<<30))
	if s.WholeNode != nil {
		size = math.Inf(1)
	}
	value := cutoff
	for ; size >= 2 && value < topPriority(cutoff); size /= 2 {
		value++
	}
	return priority.Placeholder(value)
}

// Class returns the placeholders' priority class. It fails if the class is missing or below
// the cutoff, and returns nil if the provider is not permitted to read it.
func (p Pools) Class(ctx context.Context, spec Spec) (*priority.Class, error) {
	if spec.PriorityClass == "" {
		return new(spec.sharedClass(p.Cutoff)), nil
	}
	class, err := priority.Require(ctx, p.Scope.Client, spec.PriorityClass)
	if class == nil {
		return nil, err
	}
	return class, priority.CheckCutoff(*class, p.Cutoff)
}

// readClass is like Class, but for a refresh: it accepts any value, and returns nil for a missing class.
func (p Pools) readClass(ctx context.Context, spec Spec) (*priority.Class, error) {
	if spec.PriorityClass == "" {
		return p.Class(ctx, spec)
	}
	class, err := priority.Read(ctx, p.Scope.Client, spec.PriorityClass)
	if apierrors.IsForbidden(err) {
		return nil, nil
	}
	return class, err
}

// pullerClass returns the class that is one above the placeholders', so that the puller can evict nothing that outranks them.
func (d desiredState) pullerClass() priority.Class {
	if d.class == nil {
		return priority.PullerAt(d.cutoff + 1)
	}
	return priority.PullerAt(d.class.Value + 1)
}

// sharedClasses returns the shared priority classes that the pool needs to hold.
func (d desiredState) sharedClasses() (classes []priority.Class) {
	if !d.kind().runsPods {
		return nil
	}
	if d.PriorityClass == "" {
		classes = append(classes, d.sharedClass(d.cutoff))
	}
	if d.Prepull != nil || d.isSteered() {
		classes = append(classes, d.pullerClass())
	}
	return classes
}

func (d desiredState) sharedClassManifests() (manifests []*unstructured.Unstructured) {
	for _, class := range d.sharedClasses() {
		manifest := class.Manifest()
		d.AddTo(manifest)
		manifests = append(manifests, manifest)
	}
	return manifests
}

// heldClasses names the shared classes that the pool holds now.
func (p Pools) heldClasses(ctx context.Context, workload workloads.Workload) ([]kube.Ref, error) {
	if !kindOf(workload).runsPods {
		return nil, nil
	}
	return p.Scope.Held(ctx, holderFor(workload), kube.PriorityClassKind)
}

// releaseClasses gives up the pool's hold on every shared class except those to keep.
func (p Pools) releaseClasses(ctx context.Context, workload workloads.Workload, keep []priority.Class) error {
	held, err := p.heldClasses(ctx, workload)
	if err != nil {
		return err
	}
	return p.Scope.Release(ctx, holderFor(workload), slices.DeleteFunc(held, func(ref kube.Ref) bool {
		return slices.ContainsFunc(keep, func(class priority.Class) bool { return class.Name == ref.Name })
	}))
}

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
