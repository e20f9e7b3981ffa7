package clusterscope

import (
	"context"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/headroom-tf/terraform-provider-headroom/internal/kube"
)

// A change turns live into want. Either is nil for an object that is, or is to be, absent.
type change struct {
	live, want *unstructured.Unstructured
}

// replaceableKinds have immutable fields, and lose nothing by being deleted and made again.
var replaceableKinds = []string{kube.PriorityClassKind.Kind, bindingKind, "StorageClass", "RuntimeClass", "IngressClass"}

func (s *Scope) write(ctx context.Context, c change) error {
	if c.want == nil {
		return s.Delete(ctx, c.live)
	}
	_, err := s.Apply(ctx, c.want)
	if c.live == nil || !apierrors.IsInvalid(err) || !slices.Contains(replaceableKinds, c.want.GetKind()) || !s.validIfNew(ctx, c.want) {
		return err
	}
	// Once the old object is gone, an interrupt must not keep its successor from being made.
	ctx, cancel := kube.WithGrace(ctx)
	defer cancel()
	if err := s.Delete(ctx, c.live); err != nil {
		return err
	}
	_, err = s.Apply(ctx, c.want)
	return err
}

// validIfNew tells a changed immutable field from a bad object: the server validates before it looks at the name.
func (s *Scope) validIfNew(ctx context.Context, object *unstructured.Unstructured) bool {
	endpoint, err := s.Endpoint(ctx, kube.RefOf(object), object.GroupVersionKind().Version)
	if err != nil {
		return false
	}
	_, err = endpoint.Create(ctx, object, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
	return err == nil || apierrors.IsAlreadyExists(err)
}
