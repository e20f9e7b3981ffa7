package pool

import (
	"context"
	"errors"

	appsv1 "k8s.io/api/apps/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/kube/workloads"
	"github.com/headroom-tf/terraform-provider-headroom/internal/problem"
)

// followScaler is growAll for a pool with a scaler. The scaler writes the counts, and the rollouts only watch them.
func (p Pools) followScaler(ctx context.Context, rollouts []*rollout, wait bool) (warnings []*problem.Problem, err error) {
	main, desired := rollouts[0], rollouts[0].desired
	status, unconfirmed := p.awaitScaler(ctx, desired, wait)
	if unconfirmed != nil && (wait || !errors.Is(unconfirmed, errNoAnswer)) {
		return nil, unconfirmed
	}
	if unconfirmed != nil {
		return []*problem.Problem{problem.From(unconfirmed, "")}, nil
	}
	for _, r := range rollouts {
		// The scaler may have changed the count since the write, so the watch must not start from the write's answer.
		r.share, r.justWritten = status.Shares[r.workload.Name], false
	}
	// When a pool gains zones, the scaler may have scaled the main Deployment up again before it saw the new settings.
	if !main.followsScaler() {
		if err := main.restoreCount(ctx); err != nil {
			return nil, err
		}
	}
	warnings, err = p.growAll(ctx, rollouts, wait)
	for _, reported := range status.Problems {
		warnings = append(warnings, desired.problemFor(reported))
	}
	return warnings, err
}

// followsScaler reports whether the scaler sets the shard's count. The main Deployment of a pool with zones is the
// provider's, which keeps it at zero.
func (r *rollout) followsScaler() bool { return r.desired.Scaling != nil && r.count > 0 }

// handOver writes an existing Deployment, and leaves its count as it is for the scaler to set.
func (r *rollout) handOver(ctx context.Context) error {
	if err := workloads.ReleaseReplicas(ctx, r.pools.Scope.Client, r.live); err != nil {
		return err
	}
	return r.apply(ctx, nil)
}

// readShare updates the shard's size from the scaler's status.
func (r *rollout) readShare(ctx context.Context) error {
	status, err := r.pools.readStatus(ctx, r.desired.Spec)
	if share, reported := status.Shares[r.workload.Name]; reported {
		r.share = share
	}
	return err
}

// nextFollowingStep is nextStep for a shard whose count the scaler sets. With wait, the rollout is finished when the
// Deployment is ready at the size that the scaler wants. Otherwise it is finished once the pods of the scaler's first
// step exist, because the scaler takes the other steps without the provider.
func (t target) nextFollowingStep(live *appsv1.Deployment, wait, ready bool) step {
	requested := *live.Spec.Replicas
	switch {
	case live.Status.ObservedGeneration < live.Generation || requested > t.size:
	case wait && ready && requested == t.size:
		return finished
	case !wait && allExist(live) && requested >= min(t.size, t.maxPending):
		return finished
	}
	return keepWaiting
}
