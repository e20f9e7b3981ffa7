package release

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/hashicorp/terraform-plugin-log/tflog"
	helmrelease "helm.sh/helm/v3/pkg/release"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/await"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/helm"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/manifest"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

// An operation is our part in one Helm action. It implements helm.Phases, whose methods appear below in the order in which
// they run.
type operation struct {
	Release
	ctx     context.Context
	spec    Spec
	history History
	// events are the hook events of the action.
	events []helmrelease.HookEvent
	patcher
	// repeatDryRun is set if the dry run was refused, and the pre-hooks may have changed that.
	repeatDryRun bool

	// target is the new revision. It is set once Helm has recorded it.
	target Revision
	// held are the cluster-scoped objects that the target keeps, including hooks that last.
	held []manifest.Object
	// hooks are the cluster-scoped objects among the action's hooks. We hold them from before its first hook until after its last.
	hooks []manifest.Object

	// lastSeen has each of the target's namespaced objects as it was written, or as the wait for it last saw it.
	lastSeen map[kube.Ref]*unstructured.Unstructured
	// reusedClaims are the claims that an earlier release left behind, and that the target names.
	reusedClaims []kube.Ref
	// hookWorkloads are the workloads that hooks have made so far.
	hookWorkloads []kube.Ref
	// terminating are the pruned objects that still exist because of a finalizer.
	terminating []kube.Ref
	warnings    []*problem.Problem
}

func (r Release) newOperation(ctx context.Context, spec Spec, history History, previous previousObjects, events []helmrelease.HookEvent) *operation {
	replaced := r.ReplacedSecrets(spec, history)
	spec.Secrets = spec.Secrets.With(replaced)
	return &operation{Release: r, ctx: tflog.MaskMessageStrings(ctx, replaced...), spec: spec, history: history, events: events, patcher: patcher{previous: previous}}
}

func (op *operation) run(action helm.Action) error {
	return op.Helm().Run(op.ctx, action, helm.Options{Phases: op, History: op.history.records(), MaxHistory: op.spec.MaxHistory, Secrets: op.spec.Secrets})
}

// BeforeRecord labels the revision, adjusts its hooks, and refuses it if it conflicts with a shared object.
func (op *operation) BeforeRecord(record *helmrelease.Release) error {
	revision := Revision{record}
	revision.Labels = kube.Merged(revision.Labels, op.spec.Labels,
		map[string]string{kube.InstanceLabel: op.Owner.Instance, revisionLabel: strconv.Itoa(revision.Version)})
	// A rollback copies hooks that were adjusted when they were rendered.
	if revision.Info.Status != helmrelease.StatusPendingRollback {
		if err := revision.adjustHooks(op.spec); err != nil {
			return err
		}
	}
	sorted, held, err := op.objectsOf(op.ctx, revision)
	if err != nil {
		return err
	}
	op.desired, op.held = sorted.Namespaced, held
	if op.hooks, _, err = op.hooksOf(op.ctx, revision, op.events); err != nil {
		return err
	}
	return op.checkAcquire(op.needed())
}

func (op *operation) needed() []manifest.Object {
	return manifest.Distinct(slices.Concat(op.held, op.hooks))
}

// BeforeApply writes the cluster-scoped objects, which the release's pods and hooks may need.
func (op *operation) BeforeApply(record *helmrelease.Release) error {
	op.target = Revision{record}
	for _, claim := range op.reusedClaims {
		if err := op.patchClaim(claim, `{"labels":{%q:null}}`, KeptLabel); err != nil {
			return err
		}
	}
	return op.acquire(manifest.Where(op.needed(), func(object manifest.Object) bool { return !needsItsService(object) }))
}

// AfterPreHooks makes the spec's last check, and repeats a dry run that was refused before the hooks.
func (op *operation) AfterPreHooks() error {
	if op.spec.BeforeObjects != nil {
		if err := op.spec.BeforeObjects(op.ctx); err != nil {
			return err
		}
	}
	if !op.repeatDryRun {
		return nil
	}
	result, err := op.dryRun(op.ctx, op.spec, op.previous, manifest.ByScope{Namespaced: op.desired})
	return errors.Join(err, result.refusal(op.Release))
}

// Prune deletes what has left the release before anything is waited for, because it may hold a volume or an address that its successor needs.
// In an uninstall, which has no target, everything has left.
func (op *operation) Prune() error {
	var now, later []manifest.Object
	for _, object := range op.previous.namespaced {
		if op.target.Release != nil && op.spec.Policy.DeletesAfterReady(object) {
			later = append(later, object)
		} else {
			now = append(now, object)
		}
	}
	op.previous.namespaced = later
	return op.deleteRemoved(now)
}

// AfterApply waits for the release, and then removes the rest of what has left it.
// All of this happens before the revision counts as deployed, so that the next apply repeats it after a crash.
func (op *operation) AfterApply(written map[kube.Ref]*unstructured.Unstructured) error {
	op.lastSeen = written
	if err := op.acquire(manifest.Where(op.held, needsItsService)); err != nil {
		return err
	}
	for _, object := range manifest.Where(op.desired, op.spec.Policy.Awaits) {
		if err := op.awaitReady(object); err != nil {
			return err
		}
	}
	if err := op.deleteRemoved(op.previous.namespaced); err != nil {
		return err
	}
	// The post-hooks have yet to run, so cleanUpHooks releases the objects that they need.
	return op.release(manifest.Where(op.previous.clusterScoped, func(object manifest.Object) bool { return !manifest.Contains(op.hooks, object.Ref()) }))
}

func (op *operation) awaitReady(object manifest.Object) error {
	ready := kube.Ready(object.Unstructured)
	if ready == nil {
		return nil
	}
	err := await.ObjectFrom(op.ctx, op.Scope.Client, object.Ref(), op.lastSeen[object.Ref()], func(live *unstructured.Unstructured) (bool, error) {
		op.lastSeen[object.Ref()] = live
		return ready(live)
	})
	if advice := op.spec.Policy.WaitAdvice(object); err != nil && advice != "" && !errors.Is(op.ctx.Err(), context.Canceled) && !errors.Is(err, await.ErrCrashed) {
		return fmt.Errorf("%w\n\n%s", err, advice)
	}
	return err
}

// AwaitHook waits for a hook that runs to completion. If that stalls, the workloads of earlier hooks are explained too,
// because the chart's image awaiter stalls when the puller before it does.
func (op *operation) AwaitHook(ref kube.Ref, hook *unstructured.Unstructured) error {
	if finished := kube.Finished(hook); finished != nil {
		if err := await.ObjectFrom(op.ctx, op.Scope.Client, ref, hook, finished, op.hookWorkloads...); err != nil {
			return fmt.Errorf("hook %s: %w", ref.Name, err)
		}
	} else if kube.Ready(hook) != nil {
		op.hookWorkloads = append(op.hookWorkloads, ref)
	}
	return nil
}

// AwaitDeletion waits until the object is gone.
func (op *operation) AwaitDeletion(ref kube.Ref) error {
	return await.Object(op.ctx, op.Scope.Client, ref, kube.Gone)
}
