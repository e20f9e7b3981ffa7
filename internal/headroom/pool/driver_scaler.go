package pool

import (
	"context"
	"errors"
	"fmt"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/workloads"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

// With scalerDriver, a scaler sets the counts and an apply only waits for them. The main shard of a pool with zones is
// the exception: it runs no placeholders, and the provider keeps it at zero.
type scalerDriver struct{}

func (scalerDriver) check(ctx context.Context, p Pools, spec Spec) error {
	return p.CheckScaler(ctx, spec.scalerWorkload())
}

// start leaves the count of an existing shard as it is. A new shard gets the provider's own size, so that the pool has
// placeholders while the scaler is down.
func (scalerDriver) start(ctx context.Context, r *rollout) error {
	if r.live == nil || r.isEmpty() {
		return r.writeFirstCount(ctx)
	}
	if err := workloads.ReleaseReplicas(ctx, r.pools.Scope.Client, r.live.object, r.live.requested); err != nil {
		return err
	}
	return r.write(ctx, nil)
}

func (scalerDriver) drive(ctx context.Context, p Pools, rollouts []*rollout, wait bool) ([]*problem.Problem, error) {
	desired := rollouts[0].desired
	status, err := p.awaitScaler(ctx, desired, wait)
	if errors.Is(err, errNoAnswer) && !wait {
		return []*problem.Problem{problem.From(err, "")}, nil
	}
	if err != nil {
		return nil, err
	}
	for _, r := range rollouts {
		// The scaler may have changed the count since the write, so a watch must not start from the write's answer.
		r.justWritten = false
		// When a pool gains zones, the scaler may have scaled the main shard up again before it saw the new settings.
		if !r.isEmpty() {
			r.goal = &scalerGoal{r, status.Shares[r.workload.Name]}
		} else if err := r.restoreCount(ctx); err != nil {
			return nil, err
		}
	}
	warnings, err := p.growAll(ctx, rollouts, wait)
	for _, reported := range status.Problems {
		warnings = append(warnings, desired.problemFor(reported))
	}
	return warnings, err
}

// sameSize compares the compiled calendar, since the record has every other setting for the size.
func (scalerDriver) sameSize(ctx context.Context, p Pools, expected desiredState, _ *liveShard) (bool, error) {
	return p.hasStoredCalendar(ctx, expected)
}

// inspect reports no drift, because an apply would have to repair it by writing a count.
func (scalerDriver) inspect(ctx context.Context, p Pools, expected desiredState, live livePool, into *Live) error {
	warnings, err := p.scalerWarnings(ctx, expected.Spec)
	into.Warnings = append(into.Warnings, warnings...)
	for _, refusal := range live.refusals() {
		into.Warnings = append(into.Warnings, problem.New("Placeholders are refused", "%s. The headroom_diagnosis data source gives the reason.", refusal))
	}
	return err
}

// A scalerGoal is a shard's size as the scaler last reported it.
type scalerGoal struct {
	r    *rollout
	size int32
}

func (g *scalerGoal) target() target {
	return target{size: g.size, maxPending: g.r.portion(g.r.desired.MaxPending)}
}

func (g *scalerGoal) update(ctx context.Context) error {
	status, err := g.r.pools.readStatus(ctx, g.r.desired.Spec)
	if size, reported := status.Shares[g.r.workload.Name]; reported {
		g.size = size
	}
	return err
}

func (g *scalerGoal) lag(requested int32) string {
	if requested == g.size {
		return ""
	}
	return fmt.Sprintf("It asks for room for %d pods, and its scaler wants %d.", requested, g.size)
}

func (g *scalerGoal) step(before, now counts, wait, ready bool) step {
	if now.requested != before.requested {
		return recheck
	}
	return g.target().nextStepWithScaler(now, wait, ready)
}

// nextStepWithScaler never asks for a rescale. With wait, the rollout is finished when the Deployment is ready at the
// size that the scaler wants. Otherwise it is finished once the pods of the scaler's first step exist, because the
// scaler takes the other steps without the provider.
func (t target) nextStepWithScaler(live counts, wait, ready bool) step {
	switch {
	case live.stale || live.requested > t.size:
	case wait && ready && live.requested == t.size:
		return finished
	case !wait && live.allExist() && live.requested >= min(t.size, t.maxPending):
		return finished
	}
	return keepWaiting
}
