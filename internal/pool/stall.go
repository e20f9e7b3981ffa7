package pool

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/hashicorp/terraform-plugin-log/tflog"
	appsv1 "k8s.io/api/apps/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/headroom-tf/terraform-provider-headroom/internal/diagnose"
	"github.com/headroom-tf/terraform-provider-headroom/internal/problem"
)

// stallTimeouts say how long a scale-up status may last, with no placeholder starting, before growth counts as stalled.
// While nodes are being added, or a running autoscaler has yet to respond, only the resource's timeout ends the wait.
var stallTimeouts = map[diagnose.ScaleUpStatus]time.Duration{
	// A refusal can be out of date until the autoscaler's next scan, for example when its limit has just been raised.
	diagnose.ScaleUpBlocked: 15 * time.Second,
	// No Cluster Autoscaler is running, and Karpenter reacts within 10 seconds.
	diagnose.ScaleUpUnknown: 45 * time.Second,
}

// slowAnswer is how long reading the scale-up status may take before the answer is too old to trust.
const slowAnswer = 9 * time.Second

// errStalled means that the pool was written, but did not reach its size.
var errStalled = errors.New("stopped growing")

// A stallTimer measures how long the scale-up status has stayed the same.
type stallTimer struct {
	status diagnose.ScaleUpStatus
	since  time.Time
}

// expired records the current status, and reports whether it has lasted longer than its timeout.
func (t *stallTimer) expired(status diagnose.ScaleUpStatus, now time.Time) bool {
	if status != t.status {
		t.status, t.since = status, now
	}
	timeout, limited := stallTimeouts[status]
	return limited && now.Sub(t.since) >= timeout
}

// scaleUpStatus says whether more placeholders are going to start. before is the Deployment as it was before the last watch.
func (r *rollout) scaleUpStatus(ctx context.Context, checker *diagnose.ScaleUpChecker, before *appsv1.Deployment) (diagnose.ScaleUpStatus, error) {
	live := r.live
	if before == live {
		// The watch got no response. This request retries until the API server is back, so that an outage does not count as a
		// stall.
		_, err := r.pools.Scope.Client.ServerVersion(ctx)
		return diagnose.ScaleUpInProgress, err
	}
	if live.Status.AvailableReplicas > before.Status.AvailableReplicas || live.Status.UpdatedReplicas > before.Status.UpdatedReplicas {
		return diagnose.ScaleUpInProgress, nil
	}
	asked := time.Now()
	status, err := checker.Status(ctx, live, asked.Add(-checkInterval))
	if apierrors.IsForbidden(err) || err == nil && time.Since(asked) > slowAnswer {
		return diagnose.ScaleUpInProgress, nil // The status is not known, so only the timeout ends the wait.
	}
	tflog.Info(ctx, fmt.Sprintf("Waiting for pool %s/%s: %d of %d placeholders are running", live.Namespace, live.Name, live.Status.AvailableReplicas, *live.Spec.Replicas))
	return status, err
}

func (r *rollout) stalledError(ctx context.Context, last diagnose.ScaleUpStatus) error {
	return problem.New("The pool did not reach its size",
		"Pool %s/%s %w. %s.\n\n%s%s\n\nThe running placeholders stay. %s",
		r.workload.Namespace, r.workload.Name, errStalled, describeProgress(r.target().size, r.live), diagnose.Explain(ctx, r.pools.Scope.Client, r.workload.Ref()),
		r.pools.describeScaler(ctx, r.desired.Spec), stallAdvice(last))
}

// stallAdvice says what to do about growth that ended with this status. It advises a longer timeout only where that can help.
func stallAdvice(last diagnose.ScaleUpStatus) string {
	switch last {
	case diagnose.ScaleUpBlocked:
		return "Remove that cause, and apply again."
	case diagnose.ScaleUpUnknown:
		return "No autoscaler has responded. Check that one is running, or add nodes, and apply again. " +
			"If you run the Cluster Autoscaler outside kube-system, permit the provider to list its ConfigMap cluster-autoscaler-status, so that an apply waits for it."
	case diagnose.ScaleUpExpected:
		return "The Cluster Autoscaler, if the cluster has one, has not responded yet. " + diagnose.SilentAutoscalerCauses + " If it is only slow, allow more time in timeouts, and apply again."
	default:
		return "Remove that cause, or allow more time in timeouts, and apply again."
	}
}

// describeProgress says how many of a shard's placeholders are in each state. Only a pod that exists can be pending.
func describeProgress(size int32, live *appsv1.Deployment) string {
	requested, existing, running := *live.Spec.Replicas, live.Status.Replicas, live.Status.AvailableReplicas
	text := fmt.Sprintf("Of %d placeholders: %d running", size, running)
	add := func(count int32, state string) {
		if count > 0 {
			text += fmt.Sprintf(", %d %s", count, state)
		}
	}
	add(existing-running, "pending")
	if diagnose.Refused(live) {
		add(requested-existing, "refused")
	} else {
		add(requested-existing, "not yet created")
	}
	add(size-requested, "not yet requested")
	return text
}
