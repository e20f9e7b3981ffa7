package pool

import (
	"context"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/headroom-tf/terraform-provider-headroom/internal/await"
	"github.com/headroom-tf/terraform-provider-headroom/internal/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/kube/workloads"
	"github.com/headroom-tf/terraform-provider-headroom/internal/problem"
)

// ApplyOptions are the arguments that affect how a pool is applied, but not what is written.
type ApplyOptions struct {
	// CreateNamespace creates the pool's namespace if it is missing.
	CreateNamespace bool
	// Wait makes the apply last until every placeholder is running. Stalled growth is then an error instead of a warning.
	Wait bool
}

// A Result is the outcome of an apply. It can have warnings even if the apply failed.
type Result struct {
	Warnings []*problem.Problem
	// ValidUntil has the same meaning as Status.ValidUntil.
	ValidUntil time.Time
}

// Apply creates or updates the pool, and grows it to its size.
func (p Pools) Apply(ctx context.Context, spec Spec, owner kube.Owner, options ApplyOptions) (result Result, err error) {
	class, err := p.Class(ctx, spec.PriorityClass)
	if err != nil {
		return result, err
	}
	if spec.Buffer {
		class = nil
		if _, err := p.BufferType(ctx); err != nil {
			return result, err
		}
	}
	if spec.Scaling != nil {
		if err := p.CheckScaler(ctx, spec.scalerWorkload()); err != nil {
			return result, err
		}
	}
	if err := p.Scope.EnsureNamespace(ctx, spec.Namespace, options.CreateNamespace); err != nil {
		return result, err
	}
	err = workloads.Write(ctx, p.Scope.Client, spec.workload(), owner, func(ctx context.Context, live *appsv1.Deployment) error {
		claim, err := workloads.Claim(ctx, p.Scope.Client, spec.workload(), owner, p.Configuration(spec), live)
		if err != nil {
			return err
		}
		desired, err := p.resolve(ctx, spec, class, owner, live)
		if err != nil {
			return err
		}
		result = Result{Warnings: claim.Warnings, ValidUntil: desired.validUntil}
		rollouts, err := p.writeObjects(ctx, desired, claim, live)
		if err != nil {
			return err
		}
		grow := p.growAll
		if spec.Scaling != nil {
			grow = p.followScaler
		}
		warnings, err := grow(ctx, rollouts, options.Wait)
		result.Warnings = append(result.Warnings, warnings...)
		return err
	})
	if err != nil {
		return result, err
	}
	// Growth that used up the whole timeout is only a warning without Wait, and that create has finished too.
	ctx, cancel := kube.WithGrace(ctx)
	defer cancel()
	return result, workloads.Finish(ctx, p.Scope.Client, spec.workload(), owner)
}

// writeObjects writes every object of the pool once, and returns the rollouts of its shards.
// It removes placeholders before it adds any, so that a change of zones never doubles the nodes.
func (p Pools) writeObjects(ctx context.Context, desired desiredState, claim kube.Claim, live *appsv1.Deployment) ([]*rollout, error) {
	children, err := p.readChildren(ctx, desired.Spec)
	if err != nil {
		return nil, err
	}
	if err := p.pruneChildren(ctx, desired.Spec, recordOf(live).Features); err != nil {
		return nil, err
	}
	if !desired.Buffer {
		if _, err := p.Scope.Acquire(ctx, holderFor(desired.workload()), desired.sharedClassManifests()); err != nil {
			return nil, err
		}
	}
	main := p.newRollout(desired, desired.mainShard(), live)
	claim.Stamp(main.manifest)
	if err := main.start(ctx); err != nil {
		return nil, err
	}
	desired.uid = main.live.UID
	for _, object := range desired.helpers() {
		if _, err := p.Scope.Apply(ctx, object); err != nil {
			return nil, err
		}
	}
	zones, err := p.startZones(ctx, desired, children)
	if err != nil {
		return nil, err
	}
	rollouts := append([]*rollout{main}, zones...)
	if desired.hasClock() {
		if err := p.awaitClock(ctx, desired.Spec, rollouts); err != nil {
			return nil, err
		}
	}
	return rollouts, p.releaseClasses(ctx, desired.workload(), desired.sharedClasses())
}

func (p Pools) startZones(ctx context.Context, desired desiredState, children map[kube.Ref]*unstructured.Unstructured) (rollouts []*rollout, err error) {
	for _, zone := range desired.zoneShards() {
		var live *appsv1.Deployment
		if found := children[zone.workload.Ref()]; found != nil {
			if live, err = workloads.FromObject(found); err != nil {
				return nil, err
			}
		}
		started := p.newRollout(desired, zone, live)
		if err := started.start(ctx); err != nil {
			return nil, err
		}
		rollouts = append(rollouts, started)
	}
	return rollouts, nil
}

// awaitClock waits until the new clock is running. The old clock may have scaled the shards by the old schedule until
// then, so any shard whose count has changed is written again.
func (p Pools) awaitClock(ctx context.Context, spec Spec, rollouts []*rollout) error {
	if err := await.Object(ctx, p.Scope.Client, spec.clockWorkload().Ref(), isReady); err != nil {
		return err
	}
	for _, r := range rollouts {
		if err := r.restoreCount(ctx); err != nil {
			return err
		}
	}
	return nil
}

// isReady is met when a Deployment exists and all its pods are up to date and running.
func isReady(live *unstructured.Unstructured) (bool, error) {
	if live == nil {
		return false, nil
	}
	return kube.Ready(live)(live)
}

// Delete removes the pool, if it belongs to the owner. Kubernetes then deletes its child objects.
func (p Pools) Delete(ctx context.Context, workload workloads.Workload, owner kube.Owner) error {
	return workloads.Delete(ctx, p.Scope.Client, workload, owner, nil, func(ctx context.Context) error {
		return p.releaseClasses(ctx, workload, nil)
	})
}
