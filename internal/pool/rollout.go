package pool

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/hashicorp/terraform-plugin-log/tflog"
	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/headroom-tf/terraform-provider-headroom/internal/diagnose"
	"github.com/headroom-tf/terraform-provider-headroom/internal/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/kube/workloads"
	"github.com/headroom-tf/terraform-provider-headroom/internal/problem"
)

// checkInterval is how long a rollout watches its Deployment before it checks the size and the autoscaler again.
const checkInterval = 3 * time.Second

// A rollout brings one shard to its size, requesting more placeholders as others start. If the pool has a scaler,
// the rollout only watches the scaler do that.
type rollout struct {
	shard
	pools   Pools
	desired desiredState
	// manifest is what was last written, and live is the Deployment as it was last seen. live is nil until it exists.
	manifest, live *appsv1.Deployment
	// justWritten means that live is the answer to the last write, so that a watch can start from it without a read.
	justWritten bool
	// share is the shard's size as the scaler last reported it.
	share int32
}

func (p Pools) newRollout(desired desiredState, of shard, live *appsv1.Deployment) *rollout {
	return &rollout{shard: of, pools: p, desired: desired, manifest: desired.deployment(of), live: live}
}

// target is asked for again at every step, because a scheduled window can open or close during an apply.
func (r *rollout) target() target {
	goal := r.desired.target(r.shard, time.Now())
	if r.followsScaler() {
		goal.size = r.share
	}
	return goal
}

// requested returns the count that the rollout last wrote.
func (r *rollout) requested() int32 { return *r.manifest.Spec.Replicas }

// start writes the Deployment for the first time in this apply. A new Deployment gets the provider's own size even if the
// pool has a scaler, so that the pool has placeholders while the scaler is down.
func (r *rollout) start(ctx context.Context) error {
	if r.followsScaler() && r.live != nil {
		return r.handOver(ctx)
	}
	return r.write(ctx, r.desired.target(r.shard, time.Now()).firstReplicas(r.live))
}

// restoreCount starts the rollout again if something else has changed the count since it was written.
func (r *rollout) restoreCount(ctx context.Context) (err error) {
	if r.live, err = workloads.Get(ctx, r.pools.Scope.Client, r.workload); err != nil {
		return err
	}
	if r.live != nil && *r.live.Spec.Replicas == r.requested() {
		return nil
	}
	return r.start(ctx)
}

// write applies the Deployment with that count. It is the only place where the provider sets the number of placeholders.
func (r *rollout) write(ctx context.Context, replicas int32) error { return r.apply(ctx, &replicas) }

func (r *rollout) apply(ctx context.Context, replicas *int32) error {
	r.manifest.Spec.Replicas = replicas
	written, err := workloads.ApplyDeployment(ctx, r.pools.Scope.Client, r.manifest, r.live)
	if err != nil {
		return err
	}
	r.live, r.justWritten = written, true
	return nil
}

// A step is what a rollout should do next.
type step int

const (
	keepWaiting step = iota
	rescale
	// recheck means that the scaler has changed the count, so the size that it wants may have changed too.
	recheck
	finished
)

// nextStep decides what to do, given the count that was last requested and the live Deployment. With wait, a rollout
// is finished when the Deployment is ready, and otherwise as soon as all its pods exist.
func (t target) nextStep(requested int32, live *appsv1.Deployment, wait, ready bool) step {
	switch {
	case requested > t.size:
		return rescale
	case live.Status.ObservedGeneration < live.Generation:
		return keepWaiting
	case t.nextReplicas(live) > requested:
		return rescale
	case requested == t.size && (wait && ready || !wait && allExist(live)):
		return finished
	}
	return keepWaiting
}

func allExist(live *appsv1.Deployment) bool {
	return live.Status.Replicas >= *live.Spec.Replicas && !diagnose.Refused(live)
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
		if (errors.Is(outcome, errStalled) || errors.Is(outcome, errUnfilled)) && !wait {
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

// grow takes steps until the rollout has finished or stalled.
func (r *rollout) grow(ctx context.Context, checker *diagnose.ScaleUpChecker, wait bool) error {
	if r.desired.Buffer {
		return r.fill(ctx, checker, wait)
	}
	stall := stallTimer{status: diagnose.ScaleUpInProgress}
	for {
		before := r.live
		next, err := r.watch(ctx, wait)
		switch {
		case err != nil:
		case next == finished:
			return nil
		case next == rescale:
			goal := r.target()
			tflog.Info(ctx, fmt.Sprintf("Scaling %s: %d of %d placeholders are running", r.workload, r.live.Status.AvailableReplicas, goal.size))
			stall, err = stallTimer{status: diagnose.ScaleUpInProgress}, r.write(ctx, goal.nextReplicas(r.live))
		case next == recheck:
			stall = stallTimer{status: diagnose.ScaleUpInProgress}
		default:
			var status diagnose.ScaleUpStatus
			if status, err = r.scaleUpStatus(ctx, checker, before); err == nil && stall.expired(status, time.Now()) {
				return r.stalledError(ctx, stall.status)
			}
		}
		if err == nil && r.followsScaler() {
			err = r.readShare(ctx)
		}
		if errors.Is(ctx.Err(), context.DeadlineExceeded) {
			return r.stalledError(ctx, stall.status)
		}
		if err != nil {
			return err
		}
	}
}

// stepAt decides what to do now that the Deployment has changed from r.live to live.
func (r *rollout) stepAt(live *appsv1.Deployment, wait, ready bool) step {
	switch {
	case !r.followsScaler():
		return r.target().nextStep(r.requested(), live, wait, ready)
	case *live.Spec.Replicas != *r.live.Spec.Replicas:
		return recheck
	}
	return r.target().nextFollowingStep(live, wait, ready)
}

// watch follows the Deployment until there is a step to take. It returns keepWaiting if there is none within checkInterval.
func (r *rollout) watch(ctx context.Context, wait bool) (next step, err error) {
	var seen *unstructured.Unstructured
	if r.justWritten {
		seen, r.justWritten = kube.Manifest(r.live), false
		if seen.Object["status"], err = runtime.DefaultUnstructuredConverter.ToUnstructured(&r.live.Status); err != nil {
			return keepWaiting, err
		}
	}
	watching, cancel := context.WithTimeout(ctx, checkInterval)
	defer cancel()
	err = r.pools.Scope.Client.UntilFrom(watching, r.workload.Ref(), seen, func(object *unstructured.Unstructured) (bool, error) {
		if object == nil {
			return false, fmt.Errorf("%s was deleted during the apply", r.workload.Ref())
		}
		live, err := kube.As[appsv1.Deployment](object)
		if err != nil {
			return false, err
		}
		ready, err := isReady(object)
		next = r.stepAt(live, wait, ready)
		r.live = live
		return next != keepWaiting, err
	})
	if err != nil && watching.Err() != nil {
		return keepWaiting, ctx.Err()
	}
	return next, err
}
