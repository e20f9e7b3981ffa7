package pool

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/hashicorp/terraform-plugin-log/tflog"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/diagnose"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

// await watches the Deployment until there is a step to take. It fails if growth stalls.
func (deployments) await(ctx context.Context, w waiter) (step, error) {
	stall := newStallTimer()
	for {
		before := w.live
		next, err := w.watch(ctx)
		switch {
		case err != nil:
		case next == finished, next == rescale && ctx.Err() == nil:
			return next, nil
		case next == recheck:
			stall = newStallTimer()
		default:
			var status diagnose.ScaleUpStatus
			if status, err = w.scaleUpStatus(ctx, before); err == nil && stall.expired(status, time.Now()) {
				return next, w.stalledError(ctx, stall.status)
			}
		}
		if err == nil {
			err = w.goal.update(ctx)
		}
		if errors.Is(ctx.Err(), context.DeadlineExceeded) {
			return next, w.stalledError(ctx, stall.status)
		}
		if err != nil {
			return next, err
		}
	}
}

// watch follows the Deployment until there is a step to take. It returns keepWaiting if there is none within checkInterval.
func (w waiter) watch(ctx context.Context) (next step, err error) {
	var seen *unstructured.Unstructured
	if w.justWritten {
		seen, w.justWritten = w.live.object, false
	}
	watching, cancel := context.WithTimeout(ctx, checkInterval)
	defer cancel()
	err = w.pools.Scope.Client.UntilFrom(watching, w.workload.Ref(), seen, func(object *unstructured.Unstructured) (bool, error) {
		if object == nil {
			return false, w.deletedError()
		}
		live, err := w.decode(object)
		if err != nil {
			return false, err
		}
		ready, err := isReady(object)
		next = w.goal.step(w.live.counts, live.counts, w.wait, ready)
		w.live = live
		return next != keepWaiting, err
	})
	if err != nil && watching.Err() != nil {
		return keepWaiting, ctx.Err()
	}
	return next, err
}

// isReady is met when a Deployment exists and all its pods are up to date and running.
func isReady(live *unstructured.Unstructured) (bool, error) {
	if live == nil {
		return false, nil
	}
	return kube.Ready(live)(live)
}

// scaleUpStatus says whether more placeholders are going to start. before is the Deployment as it was before the last watch.
func (w waiter) scaleUpStatus(ctx context.Context, before *liveShard) (diagnose.ScaleUpStatus, error) {
	if before == w.live {
		// The watch got no response. This request retries until the API server is back, so that an outage does not count as a stall.
		_, err := w.pools.Scope.Client.ServerVersion(ctx)
		return diagnose.ScaleUpInProgress, err
	}
	if w.live.running > before.running || w.live.updated > before.updated {
		return diagnose.ScaleUpInProgress, nil
	}
	asked := time.Now()
	status, err := w.checker.Status(ctx, w.live.deployment, asked.Add(-checkInterval))
	if apierrors.IsForbidden(err) || err == nil && time.Since(asked) > slowAnswer {
		return diagnose.ScaleUpInProgress, nil // The status is not known, so only the timeout ends the wait.
	}
	tflog.Info(ctx, fmt.Sprintf("Waiting for pool %s/%s: %d of %d placeholders are running", w.workload.Namespace, w.workload.Name, w.live.running, w.live.requested))
	return status, err
}

func (w waiter) stalledError(ctx context.Context, last diagnose.ScaleUpStatus) error {
	return problem.New("The pool did not reach its size",
		"Pool %s/%s %w. %s.\n\n%s%s\n\nThe running placeholders stay. %s",
		w.workload.Namespace, w.workload.Name, errStalled, describeProgress(w.goal.target().size, w.live.counts), diagnose.Explain(ctx, w.pools.Scope.Client, w.workload.Ref()),
		w.pools.describeScaler(ctx, w.desired.Spec), stallAdvice(last))
}
