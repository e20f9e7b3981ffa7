package pool

import (
	"context"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/await"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/workloads"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

// clockRestartTime is how long the clock may be down before a refresh reports it.
const clockRestartTime = 2 * time.Minute

// With clockDriver, an apply sets the count by the schedule, and the clock's pod does so between applies.
type clockDriver struct{ providerDriver }

// drive first waits until the new clock is running. The old clock may have scaled the shards by the old schedule until
// then, so any shard whose count has changed is written again.
func (clockDriver) drive(ctx context.Context, p Pools, rollouts []*rollout, wait bool) ([]*problem.Problem, error) {
	if err := await.Object(ctx, p.Scope.Client, rollouts[0].desired.clockWorkload().Ref(), isReady); err != nil {
		return nil, err
	}
	for _, r := range rollouts {
		if err := r.restoreCount(ctx); err != nil {
			return nil, err
		}
	}
	return p.growAll(ctx, rollouts, wait)
}

// sameSize compares the clock's table, which is the only trace that a calendar leaves in the cluster.
func (clockDriver) sameSize(ctx context.Context, p Pools, expected desiredState, _ *liveShard) (bool, error) {
	files, err := p.readConfigMap(ctx, expected.Spec, expected.clockWorkload().Name)
	return err == nil && (files.Name == "" || files.Data[tableFile] == expected.sizes.text()), err
}

// inspect reports pods that are refused, and a clock that has been down for longer than a restart takes.
func (clockDriver) inspect(ctx context.Context, p Pools, expected desiredState, live livePool, into *Live) error {
	into.Drift = append(into.Drift, live.refusals()...)
	clock, err := workloads.Get(ctx, p.Scope.Client, expected.clockWorkload())
	if clock == nil {
		return err
	}
	for _, condition := range clock.Status.Conditions {
		if condition.Type == appsv1.DeploymentAvailable && condition.Status != corev1.ConditionTrue && time.Since(condition.LastTransitionTime.Time) > clockRestartTime {
			into.Drift = append(into.Drift, "the schedule's clock is not running")
		}
	}
	return nil
}
