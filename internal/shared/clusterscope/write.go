package clusterscope

import (
	"context"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

// A change turns live into want. live is nil if the object does not exist, and want is nil if it is to be deleted.
type change struct {
	live, want *unstructured.Unstructured
}

// replaceableKinds have immutable fields, and lose nothing by being deleted and made again.
var replaceableKinds = []string{kube.PriorityClassKind.Kind, bindingKind, "StorageClass", "RuntimeClass", "IngressClass"}

func (s *Scope) write(ctx context.Context, c change) error {
	if c.want == nil {
		return s.Client.Delete(ctx, c.live)
	}
	if err := s.removeUnwantedKeys(ctx, c); err != nil {
		return err
	}
	_, err := s.Client.Apply(ctx, c.want)
	if !s.needsReplacing(ctx, c, err) {
		return err
	}
	// Once the old object is gone, an interrupt must not prevent the new one from being created.
	ctx, cancel := kube.WithGrace(ctx)
	defer cancel()
	if err := s.Client.Delete(ctx, c.live); err != nil {
		return err
	}
	_, err = s.Client.Apply(ctx, c.want)
	return err
}

// DryRun returns the error with which Acquire would fail for the object. It writes nothing, and so needs no lock.
func (s *Scope) DryRun(ctx context.Context, holder Holder, object *unstructured.Unstructured) error {
	changes, _, err := s.planJoin(ctx, holder, []*unstructured.Unstructured{object})
	if err != nil || len(changes) == 0 {
		return err
	}
	want := changes[0].want
	endpoint, err := s.Client.Endpoint(ctx, kube.RefOf(want), want.GroupVersionKind().Version)
	if err != nil {
		return err
	}
	_, err = endpoint.Apply(ctx, want.GetName(), want, metav1.ApplyOptions{FieldManager: kube.Manager, Force: true, DryRun: []string{metav1.DryRunAll}})
	if s.needsReplacing(ctx, changes[0], err) {
		return nil
	}
	return err
}

// needsReplacing reports whether the change was refused for an immutable field, and can be made by creating the object again.
func (s *Scope) needsReplacing(ctx context.Context, c change, refused error) bool {
	return c.live != nil && apierrors.IsInvalid(refused) && slices.Contains(replaceableKinds, c.want.GetKind()) && s.validIfNew(ctx, c.want)
}

// validIfNew is true if the server would accept the object as a new one, so that only an immutable field prevents the update.
// The server validates an object before it checks whether the name is taken.
func (s *Scope) validIfNew(ctx context.Context, object *unstructured.Unstructured) bool {
	endpoint, err := s.Client.Endpoint(ctx, kube.RefOf(object), object.GroupVersionKind().Version)
	if err != nil {
		return false
	}
	_, err = endpoint.Create(ctx, object, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
	return err == nil || apierrors.IsAlreadyExists(err)
}
