package pool

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/hashicorp/terraform-plugin-log/tflog"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/diagnose"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

// checkInterval is how long a waiter watches a shard before it checks the size and the autoscaler again.
const checkInterval = 3 * time.Second

// A step is what a rollout should do next.
type step int

const (
	keepWaiting step = iota
	// rescale means that the provider must write another count.
	rescale
	// recheck means that the scaler has changed the count, so the size that it wants may have changed too.
	recheck
	finished
)

// A goal tells a waiter what it waits for. The pool's driver chooses it.
type goal interface {
	// target is asked for again at every step, because the size can change during an apply.
	target() target
	// update reads the size again, if it is kept in the cluster.
	update(ctx context.Context) error
	// step decides what to do now that the counts have changed. With wait, the shard is finished only when it is ready.
	step(before, now counts, wait, ready bool) step
	// lag says how the count differs from what the driver has yet to write. It is empty if nothing is outstanding.
	lag(requested int32) string
}

// A waiter waits for a rollout to reach its goal.
type waiter struct {
	*rollout
	checker *diagnose.ScaleUpChecker
	// wait is ApplyOptions.Wait.
	wait bool
}

func (w waiter) deletedError() error {
	return fmt.Errorf("%s was deleted during the apply", w.workload.Ref())
}

// growAll runs the rollouts side by side, so that a full zone does not hold up the others. They share one reading of the events.
func (p Pools) growAll(ctx context.Context, rollouts []*rollout, wait bool) (warnings []*problem.Problem, err error) {
	outcomes := make([]error, len(rollouts))
	checker := &diagnose.ScaleUpChecker{Client: p.Scope.Client, Namespace: rollouts[0].workload.Namespace, Cutoff: p.Cutoff}
	var growing sync.WaitGroup
	for i, r := range rollouts {
		growing.Go(func() { outcomes[i] = r.grow(ctx, checker, wait) })
	}
	growing.Wait()
	for _, outcome := range outcomes {
		if (errors.Is(outcome, errStalled) || errors.Is(outcome, errNoRoom)) && !wait {
			warnings = append(warnings, problem.From(outcome, ""))
		} else {
			err = errors.Join(err, outcome)
		}
	}
	if err == nil && len(warnings) == 0 && !wait {
		warnings = p.missingNodeWarnings(ctx, rollouts)
	}
	return warnings, err
}

// grow waits and writes in turn, until the rollout has finished or stalled.
func (r *rollout) grow(ctx context.Context, checker *diagnose.ScaleUpChecker, wait bool) error {
	for {
		next, err := r.desired.kind().await(ctx, waiter{r, checker, wait})
		if err != nil || next == finished {
			return err
		}
		wanted := r.goal.target()
		tflog.Info(ctx, fmt.Sprintf("Scaling %s: %d of %d placeholders are running", r.workload, r.live.running, wanted.size))
		// If the time has run out, the next wait says how far the pool has come.
		if err := r.write(ctx, new(wanted.nextReplicas(r.live.counts))); err != nil && !errors.Is(ctx.Err(), context.DeadlineExceeded) {
			return err
		}
	}
}
