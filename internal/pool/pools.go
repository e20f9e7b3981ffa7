package pool

import (
	"context"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/headroom-tf/terraform-provider-headroom/internal/clusterscope"
	"github.com/headroom-tf/terraform-provider-headroom/internal/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/priority"
)

// Pools manages the pools of one cluster.
type Pools struct {
	Scope *clusterscope.Scope
	// Cutoff is the lowest priority for which the autoscaler adds a node.
	Cutoff int32
}

func holderFor(workload kube.Workload) clusterscope.Holder {
	return clusterscope.Holder{Name: workload.String()}
}

// Class returns the class that the placeholders get, or nil if we may not read it.
func (p Pools) Class(ctx context.Context, name string) (*priority.Class, error) {
	if name == "" {
		return new(priority.Placeholder(p.Cutoff).Class), nil
	}
	class, err := priority.Require(ctx, p.Scope.Client, name)
	if class == nil {
		return nil, err
	}
	return class, priority.CheckCutoff(*class, p.Cutoff)
}

// Apply creates or updates the pool, and with wait stays until every placeholder runs.
// If it cannot grow to its size, the error is ErrStalled.
func (p Pools) Apply(ctx context.Context, spec Spec, owner kube.Owner, createNamespace, wait bool) error {
	class, err := p.Class(ctx, spec.PriorityClass)
	if err != nil {
		return err
	}
	if err := p.Scope.EnsureNamespace(ctx, spec.Namespace, createNamespace); err != nil {
		return err
	}
	workload := Workload(spec.Namespace, spec.Name)
	return p.Scope.WriteWorkload(ctx, workload, owner, func(ctx context.Context, live *appsv1.Deployment) error {
		if spec.ScaledExternally && live != nil {
			spec.Replicas = *live.Spec.Replicas
		}
		want := spec.deployment(class, owner)
		want.Spec.Replicas = new(spec.start(live))
		if spec.PriorityClass == "" {
			if _, err := p.Scope.Join(ctx, holderFor(workload), p.sharedClass()); err != nil {
				return err
			}
		}
		if err := p.Scope.ApplyDeployment(ctx, want, live); err != nil {
			return err
		}
		if err := p.leaveClasses(ctx, workload, want.Spec.Template.Spec.PriorityClassName); err != nil {
			return err
		}
		return p.grow(ctx, spec, want, wait)
	})
}

// Delete removes the owner's pool.
func (p Pools) Delete(ctx context.Context, workload kube.Workload, owner kube.Owner) error {
	return p.Scope.DeleteWorkload(ctx, workload, owner, func(ctx context.Context) error {
		return p.leaveClasses(ctx, workload, "")
	})
}

func (p Pools) sharedClass() []*unstructured.Unstructured {
	return []*unstructured.Unstructured{priority.Placeholder(p.Cutoff).Manifest()}
}

// leaveClasses gives up every shared class but the one in use.
func (p Pools) leaveClasses(ctx context.Context, workload kube.Workload, inUse string) error {
	held, err := p.Scope.Held(ctx, holderFor(workload), kube.PriorityClassKind)
	if err != nil {
		return err
	}
	return p.Scope.Leave(ctx, holderFor(workload), slices.DeleteFunc(held, func(ref kube.Ref) bool { return ref.Name == inUse }))
}
