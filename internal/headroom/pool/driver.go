package pool

import (
	"context"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

// A driver sets a pool's count. It is the provider alone, the clock, or a scaler.
type driver interface {
	// check fails if the cluster lacks something that the driver needs.
	check(ctx context.Context, p Pools, spec Spec) error
	// objects renders the driver's child objects, in the order in which to write them.
	objects(desired desiredState) []*unstructured.Unstructured
	// start writes a shard for the first time in an apply.
	start(ctx context.Context, r *rollout) error
	// drive brings the shards to their size, once every object is written. The first rollout is the main shard's.
	drive(ctx context.Context, p Pools, rollouts []*rollout, wait bool) ([]*problem.Problem, error)
	// sameSize reports whether a pool that a create finds is sized as the expected one would be.
	sameSize(ctx context.Context, p Pools, expected desiredState, main *liveShard) (bool, error)
	// inspect adds the drift and the warnings that concern the count.
	inspect(ctx context.Context, p Pools, expected desiredState, live livePool, into *Live) error
}

func (f Features) driver() driver {
	switch {
	case f.Scaling != nil:
		return scalerDriver{}
	case f.Schedule != nil:
		return clockDriver{}
	}
	return providerDriver{}
}

// With providerDriver, only an apply sets the count.
type providerDriver struct{}

func (providerDriver) check(context.Context, Pools, Spec) error          { return nil }
func (providerDriver) objects(desiredState) []*unstructured.Unstructured { return nil }
func (providerDriver) start(ctx context.Context, r *rollout) error       { return r.writeFirstCount(ctx) }

func (providerDriver) drive(ctx context.Context, p Pools, rollouts []*rollout, wait bool) ([]*problem.Problem, error) {
	return p.growAll(ctx, rollouts, wait)
}

func (providerDriver) sameSize(ctx context.Context, p Pools, expected desiredState, main *liveShard) (bool, error) {
	live, err := p.readZones(ctx, expected.Spec, main)
	return expected.ScaledExternally || live.requested() == expected.Replicas, err
}

// inspect reports pods that are refused, and zones whose counts are uneven. Pending placeholders do not count as drift,
// because each eviction leaves one pending until a node is added.
func (providerDriver) inspect(_ context.Context, _ Pools, _ desiredState, live livePool, into *Live) error {
	into.Drift = append(into.Drift, live.refusals()...)
	var sizes []int32
	for _, zone := range live.zones {
		sizes = append(sizes, countsOf(zone).requested)
	}
	if len(sizes) > 0 && slices.Max(sizes)-slices.Min(sizes) > 1 {
		into.Drift = append(into.Drift, "the placeholders are not divided evenly among the zones")
	}
	return nil
}

// A tableGoal is the size in the pool's sizeTable, towards which the provider itself scales a shard.
type tableGoal struct{ r *rollout }

func (g tableGoal) target() target             { return g.r.desired.target(g.r.shard, time.Now()) }
func (tableGoal) update(context.Context) error { return nil }
func (tableGoal) lag(int32) string             { return "" }

func (g tableGoal) step(_, now counts, wait, ready bool) step {
	return g.target().nextStep(g.r.requested, now, wait, ready)
}

// nextStep decides what to do, given the count that was last written. With wait, a rollout is finished when the
// Deployment is ready, and otherwise as soon as all its pods exist.
func (t target) nextStep(written int32, live counts, wait, ready bool) step {
	switch {
	case written > t.size:
		return rescale
	case live.stale:
		return keepWaiting
	case t.nextReplicas(live) > written:
		return rescale
	case written == t.size && (wait && ready || !wait && live.allExist()):
		return finished
	}
	return keepWaiting
}
