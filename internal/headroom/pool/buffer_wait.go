package pool

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/hashicorp/terraform-plugin-log/tflog"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/diagnose"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/inventory"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/delay"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/workloads"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

// bufferReadsPerCheck is how often a buffer is read in each checkInterval. It is polled, because its room also depends on nodes and pods.
const bufferReadsPerCheck = 3

// errNoRoom means that a buffer was written, but that the autoscaler has not provided its room.
var errNoRoom = errors.New("does not have its room")

// await polls until the autoscaler has acted on the buffer or, with wait, until the room is there. A buffer asks for its
// whole size at once, so it is never rescaled.
func (buffers) await(ctx context.Context, w waiter) (step, error) {
	stall := newStallTimer()
	var last diagnose.BufferReport
	for {
		asked := time.Now()
		report, err := w.bufferReport(ctx)
		if err == nil {
			last = report
			if report.State == diagnose.BufferFilled || report.State == diagnose.BufferFilling && !w.wait {
				return finished, nil
			}
			// Use the same timeout for a refusal as for no response, because Karpenter looks at a buffer again only every 30 seconds.
			status := diagnose.ScaleUpUnknown
			if report.State == diagnose.BufferFilling || time.Since(asked) > slowAnswer {
				status = diagnose.ScaleUpInProgress
			}
			if stall.expired(status, time.Now()) {
				return keepWaiting, w.noRoomError(ctx, last, "")
			}
			tflog.Info(ctx, fmt.Sprintf("Waiting for %s. %s", w.workload.Ref(), report.Text()))
			err = delay.Sleep(ctx, checkInterval/bufferReadsPerCheck)
		}
		if errors.Is(ctx.Err(), context.DeadlineExceeded) {
			return keepWaiting, w.noRoomError(ctx, last, " If the autoscaler is only slow, allow more time in timeouts.")
		}
		if err != nil {
			return keepWaiting, err
		}
	}
}

// bufferReport reads the buffer, and says how far it is from the size that is wanted now.
func (w waiter) bufferReport(ctx context.Context) (diagnose.BufferReport, error) {
	if w.isEmpty() {
		return diagnose.BufferReport{State: diagnose.BufferFilled}, nil
	}
	live, template, err := workloads.GetBuffer(ctx, w.pools.Scope.Client, w.workload.Ref())
	if err == nil && live == nil {
		err = w.deletedError()
	}
	if err == nil {
		err = w.goal.update(ctx)
	}
	if err != nil {
		return diagnose.BufferReport{}, err
	}
	if lag := w.goal.lag(live.Size()); lag != "" {
		return diagnose.BufferReport{State: diagnose.BufferBlocked, Finding: diagnose.Finding{Message: lag, Fix: "Check the scaler's log."}}, nil
	}
	return w.checker.Buffer(ctx, inventory.Buffer{CapacityBuffer: live, Template: template}, w.wait, time.Now().Add(-checkInterval))
}

func (w waiter) noRoomError(ctx context.Context, report diagnose.BufferReport, moreAdvice string) error {
	summary := "The buffer did not get its room"
	if report.State == diagnose.BufferIgnored {
		summary = "The autoscaler ignores the buffer"
	}
	return problem.New(summary, "%s %w. %s%s\n\n%s%s The buffer stays in the cluster.",
		w.workload.Ref(), errNoRoom, report.Text(), w.pools.describeScaler(ctx, w.desired.Spec), report.Fix, moreAdvice)
}
