package pool

import (
	"context"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/utils/ptr"
)

// A rollout is one shard during an apply. The methods in this file write its count, and a waiter waits for the result.
type rollout struct {
	shard
	pools   Pools
	desired desiredState
	goal    goal
	// live is the shard as it was last seen, or nil until it exists.
	live *liveShard
	// requested is the count that was last written.
	requested int32
	// justWritten means that live is the answer to the last write, so that a watch can start from it without a read.
	justWritten bool
}

// startRollout writes a shard for the first time in an apply. object is nil if the shard is new.
func (p Pools) startRollout(ctx context.Context, desired desiredState, of shard, object *unstructured.Unstructured) (_ *rollout, err error) {
	r := &rollout{shard: of, pools: p, desired: desired}
	r.goal = tableGoal{r}
	if r.live, err = of.decode(object); err != nil {
		return nil, err
	}
	return r, desired.driver().start(ctx, r)
}

// writeFirstCount writes the shard with the count from which it starts to grow.
func (r *rollout) writeFirstCount(ctx context.Context) error {
	return r.write(ctx, new(r.desired.target(r.shard, time.Now()).firstReplicas(countsOf(r.live))))
}

// restoreCount writes the first count again if something else has changed it.
func (r *rollout) restoreCount(ctx context.Context) (err error) {
	if r.live, err = r.read(ctx, r.pools.Scope.Client); err != nil || r.live != nil && r.live.requested == r.requested {
		return err
	}
	return r.writeFirstCount(ctx)
}

// write applies the shard. It is the only place where the provider sets the number of placeholders, unless replicas is nil.
func (r *rollout) write(ctx context.Context, replicas *int32) error {
	object, err := r.desired.kind().write(ctx, r.pools.Scope.Client, r.desired, r.shard, replicas, r.live)
	if err != nil {
		return err
	}
	r.live, err = r.decode(object)
	r.requested, r.justWritten = ptr.Deref(replicas, 0), true
	return err
}
