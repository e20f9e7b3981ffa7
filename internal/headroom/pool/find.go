package pool

import (
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/workloads"
)

// An Identity says which pool or buffer something is about.
type Identity struct {
	// Kind is "pool" or "buffer".
	Kind      string `json:"kind"`
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
	// Scaler is empty if it has none.
	Scaler string `json:"scaler,omitempty"`
	// Unit is what its size counts: "seat", or "node" with whole_node.
	Unit string `json:"unit"`
}

func (i Identity) String() string { return i.Kind + " " + i.Namespace + "/" + i.Name }

// Found is a pool or a buffer in the cluster, for a caller that has no Terraform state.
type Found struct {
	Identity
	// spec has only what the main object's record says.
	spec Spec
	main *liveShard
}

// Find returns the pools or the buffers that match the workload, whose namespace and name may each be empty to match any.
// A cluster that does not serve CapacityBuffers has no buffers.
func (p Pools) Find(ctx context.Context, like workloads.Workload) (found []Found, err error) {
	endpoint, err := p.Scope.Client.Endpoint(ctx, like.Ref(), "")
	if meta.IsNoMatchError(err) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	selector := labels.Set(like.Selector())
	if like.Name == "" {
		delete(selector, kube.NameLabel)
	}
	list, err := endpoint.List(ctx, metav1.ListOptions{LabelSelector: selector.String()})
	if err != nil {
		return nil, fmt.Errorf("listing %ss: %w", like.Component, err)
	}
	for _, object := range list.Items {
		main, err := kindOf(like).decode(&object)
		if err != nil {
			return nil, err
		}
		recorded := recordOf(&object)
		spec := Spec{
			Namespace: object.GetNamespace(), Name: object.GetName(), Buffer: like.Component == workloads.BufferComponent,
			Replicas: recorded.Base, Features: recorded.Features,
		}
		identity := Identity{Kind: like.Component, Namespace: spec.Namespace, Name: spec.Name, Unit: "seat"}
		if spec.WholeNode != nil {
			identity.Unit = "node"
		}
		if spec.Scaling != nil {
			identity.Scaler = spec.Scaling.Scaler
		}
		found = append(found, Found{identity, spec, main})
	}
	return found, nil
}
