package release

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/clusterscope"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/manifest"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

func (r Release) owns(live *unstructured.Unstructured) bool {
	namespace, name := kube.HelmOwner(live)
	return namespace == r.Namespace && name == r.Name
}

// holderWith returns the release as a holder of shared objects. It may adopt the objects that Helm marked as this release's,
// and also the hook objects of an imported revision, which Helm does not mark.
func (r Release) holderWith(importedHooks []manifest.Object, deleteData bool) clusterscope.Holder {
	return clusterscope.Holder{
		Name: "hub " + r.String(),
		Adopts: func(live *unstructured.Unstructured) bool {
			_, owner := kube.HelmOwner(live)
			return r.owns(live) || owner == "" && manifest.Contains(importedHooks, kube.RefOf(live))
		},
		DeleteVolumes: deleteData,
	}
}

func (op *operation) holder() clusterscope.Holder {
	return op.holderWith(op.previous.importedHooks, op.spec.DeleteData)
}

// objectsOf returns a revision's manifest sorted by scope, and the cluster-scoped objects that the revision holds.
// Those include lasting hooks, because that is how charts before 2.0 make their priority classes.
func (r Release) objectsOf(ctx context.Context, revision Revision) (sorted manifest.ByScope, held []manifest.Object, err error) {
	objects, err := manifest.Parse(revision.Manifest)
	if err != nil {
		return sorted, nil, err
	}
	if sorted, err = r.sortByScope(ctx, objects); err != nil {
		return sorted, nil, err
	}
	lasting, _, err := revision.hooks(slices.Concat(installEvents, upgradeEvents))
	if err != nil {
		return sorted, nil, err
	}
	hooks, err := r.sortByScope(ctx, lasting)
	return sorted, manifest.Distinct(slices.Concat(sorted.ClusterScoped, hooks.ClusterScoped)), err
}

// sharingTimeout is how long a hub waits for the upgrade of another release to begin. One apply may both upgrade an adopted
// release and add a hub that needs its objects, and Terraform runs the two in no particular order.
const sharingTimeout = 5 * time.Second

// checkAcquire returns the error with which acquire would refuse. If another Helm release owns one of the objects, it first
// watches for that object to become shared, for as long as an upgrade of that release holds its Lease.
func (op *operation) checkAcquire(objects []manifest.Object) error {
	for mayChange := true; ; {
		err := op.Scope.CheckAcquire(op.ctx, op.holder(), manifest.Unstructured(objects))
		owner, helmOwned := errors.AsType[clusterscope.HelmOwned](err)
		if !helmOwned || !mayChange {
			return err
		}
		mayChange = op.Scope.AwaitShared(op.ctx, owner.Object, sharingTimeout) || op.isBeingWritten(owner)
		if op.ctx.Err() != nil {
			return err
		}
	}
}

func (op *operation) isBeingWritten(other clusterscope.HelmOwned) bool {
	_, err := op.Scope.Client.CoordinationV1().Leases(other.Namespace).Get(op.ctx, Release{Name: other.Name}.LeaseName(), metav1.GetOptions{})
	return err == nil
}

// acquire creates or updates the shared objects, and records this release as one of their holders.
func (op *operation) acquire(objects []manifest.Object) error {
	warnings, err := op.Scope.Acquire(op.ctx, op.holder(), manifest.Unstructured(objects))
	for _, warning := range warnings {
		if !slices.ContainsFunc(op.warnings, func(known *problem.Problem) bool { return known.Error() == warning.Error() }) {
			op.warnings = append(op.warnings, warning)
		}
	}
	return err
}

// release stops holding the shared objects that the target does not keep, except those that the chart says must stay.
func (op *operation) release(objects []manifest.Object) error {
	var refs []kube.Ref
	for _, object := range objects {
		if !manifest.Contains(op.held, object.Ref()) && !chartKeeps(object.Unstructured) {
			refs = append(refs, object.Ref())
		}
	}
	return op.Scope.Release(op.ctx, op.holder(), refs)
}

// needsItsService reports whether the object makes the API server call the release's own pods, so that requests fail until those exist.
func needsItsService(object manifest.Object) bool {
	return strings.HasSuffix(object.GetKind(), "WebhookConfiguration") || object.GetKind() == "APIService"
}

// Makes reports whether a revision in effect has the cluster-scoped object.
func (r Release) Makes(ctx context.Context, history History, ref kube.Ref) (bool, error) {
	previous, err := r.previousObjects(ctx, history)
	return manifest.Contains(previous.clusterScoped, ref), err
}

// StillHolds reports whether shared objects list this release, as they do after a helm uninstall.
func (r Release) StillHolds(ctx context.Context) (bool, error) {
	refs, err := r.Scope.Held(ctx, r.holderWith(nil, false), clusterscope.CommonKinds...)
	return len(refs) > 0, err
}

// ReleaseShared stops holding every shared object that still lists a release which is gone.
func (r Release) ReleaseShared(ctx context.Context) error {
	holder := r.holderWith(nil, false)
	refs, err := r.Scope.Held(ctx, holder, clusterscope.CommonKinds...)
	if err != nil {
		return err
	}
	return r.Scope.Release(ctx, holder, refs)
}
