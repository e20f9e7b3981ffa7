package clusterscope

import (
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

// Apply writes a namespaced object. It refuses a cluster-scoped one, which must go through Acquire or Edit to be locked.
func (s *Scope) Apply(ctx context.Context, object *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	if err := requireNamespace(object); err != nil {
		return nil, err
	}
	return s.Client.Apply(ctx, object)
}

// Delete deletes a namespaced object. It refuses a cluster-scoped one, which must go through Release or Edit to be locked.
func (s *Scope) Delete(ctx context.Context, live *unstructured.Unstructured) error {
	if err := requireNamespace(live); err != nil {
		return err
	}
	return s.Client.Delete(ctx, live)
}

func requireNamespace(object *unstructured.Unstructured) error {
	if object.GetNamespace() == "" {
		return fmt.Errorf("%s is cluster-scoped, and the provider tried to write it without the lock. This is a bug in the provider", kube.RefOf(object))
	}
	return nil
}
