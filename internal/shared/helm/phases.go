// Package helm is the adapter between this provider and Helm's SDK.
//
// Helm's actions offer no hooks for a caller, so this package stands in for Helm's post-renderer, its storage and its
// Kubernetes client, and turns Helm's calls to them into the named methods of [Phases]. No other package depends on the order of
// those calls. TestHelmCallsThePhasesInOrder pins that order, so that an upgrade of the SDK cannot change it unnoticed.
package helm

import (
	helmrelease "helm.sh/helm/v3/pkg/release"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

// Phases is the caller's part in one Helm action. An install or an upgrade runs in this order:
//
//	BeforeRecord, (Helm records the revision as pending), BeforeApply, (Helm runs the pre-hooks), AfterPreHooks,
//	(Helm writes the objects), Prune, AfterApply, (Helm runs the post-hooks), (Helm records the revision as deployed)
//
// A rollback is the same. An install skips AfterPreHooks if none of its objects exists. An uninstall calls only Prune,
// between its pre-hooks and its post-hooks.
// An error from any method ends the action, and the action returns that same error.
//
// Helm itself never sees a cluster-scoped object, and deletes nothing but hooks. The caller does both in these phases.
type Phases interface {
	Patcher

	// BeforeRecord sees the manifest and the hooks together, while Helm has written nothing. It may change the revision's labels and hooks.
	BeforeRecord(revision *helmrelease.Release) error
	// BeforeApply runs once the revision is recorded, so whatever it creates can be found from the record after a crash.
	BeforeApply(revision *helmrelease.Release) error
	// AfterPreHooks is the last chance to refuse the revision before Helm changes an existing object.
	AfterPreHooks() error
	// Prune deletes the objects that have left the release.
	Prune() error
	// AfterApply finishes the revision. written has the API server's answer for each object that Helm wrote.
	AfterApply(written map[kube.Ref]*unstructured.Unstructured) error

	// AwaitHook returns once a hook that Helm has just created has done its work.
	AwaitHook(ref kube.Ref, hook *unstructured.Unstructured) error
	// AwaitDeletion returns once an object that is being deleted is gone.
	AwaitDeletion(kube.Ref) error
}

// A Patcher is the caller's part in Helm's patch of one object.
type Patcher interface {
	// PatchBase returns what earlier revisions set in an object, or nil if none had it.
	// Helm removes the fields that the base has and the new revision lacks.
	PatchBase(kube.Ref) (*unstructured.Unstructured, error)
	// BeforePatch may change the wanted object in view of the live one. If it returns false, the live object stays as it is.
	BeforePatch(base, wanted, live *unstructured.Unstructured) bool
}
