package pool

import (
	"context"
	"slices"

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

// Delete removes the owner's pool.
func (p Pools) Delete(ctx context.Context, workload kube.Workload, owner kube.Owner) error {
	return p.Scope.DeleteWorkload(ctx, workload, owner, func(ctx context.Context) error {
		return p.leaveClasses(ctx, workload, nil)
	})
}

// pullerClass is one above the placeholders', so it outranks no pod that outranks them. class is nil if it cannot be read.
func (p Pools) pullerClass(class *priority.Class) priority.Shared {
	if class == nil {
		return priority.PullerAt(p.Cutoff + 1)
	}
	return priority.PullerAt(class.Value + 1)
}

// sharedClasses are those that the pool holds.
func (p Pools) sharedClasses(spec Spec, class *priority.Class) (classes []*unstructured.Unstructured) {
	if spec.PriorityClass == "" {
		classes = append(classes, priority.Placeholder(p.Cutoff).Manifest())
	}
	if spec.Prepull != nil {
		classes = append(classes, p.pullerClass(class).Manifest())
	}
	return classes
}

// leaveClasses gives up every shared class but those in use.
func (p Pools) leaveClasses(ctx context.Context, workload kube.Workload, inUse []*unstructured.Unstructured) error {
	held, err := p.Scope.Held(ctx, holderFor(workload), kube.PriorityClassKind)
	if err != nil {
		return err
	}
	return p.Scope.Leave(ctx, holderFor(workload), slices.DeleteFunc(held, func(ref kube.Ref) bool {
		return slices.ContainsFunc(inUse, func(class *unstructured.Unstructured) bool { return class.GetName() == ref.Name })
	}))
}
