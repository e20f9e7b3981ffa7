package pool

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/hashicorp/terraform-plugin-log/tflog"

	"github.com/headroom-tf/terraform-provider-headroom/internal/diagnose"
	"github.com/headroom-tf/terraform-provider-headroom/internal/inventory"
	"github.com/headroom-tf/terraform-provider-headroom/internal/kube/delay"
	"github.com/headroom-tf/terraform-provider-headroom/internal/kube/workloads"
	"github.com/headroom-tf/terraform-provider-headroom/internal/problem"
)

// bufferReadsPerCheck is how often a buffer is read in each checkInterval. It is polled, because its room also depends on nodes and pods.
const bufferReadsPerCheck = 3

// errUnfilled is errStalled for a buffer.
var errUnfilled = errors.New("does not have its room")

// fill is grow for a buffer. It waits until the autoscaler has acted on the buffer or, with wait, until the room is there.
func (r *rollout) fill(ctx context.Context, checker *diagnose.ScaleUpChecker, wait bool) error {
	stall := stallTimer{status: diagnose.ScaleUpInProgress}
	var last diagnose.BufferReport
	for {
		asked := time.Now()
		report, err := r.bufferReport(ctx, checker, wait)
		if err == nil {
			if last = report; report.State == diagnose.BufferFilled || report.State == diagnose.BufferFilling && !wait {
				return nil
			}
			// A refusal gets as long as silence does, because Karpenter looks at a buffer again only every 30 seconds.
			status := diagnose.ScaleUpUnknown
			if report.State == diagnose.BufferFilling || time.Since(asked) > slowAnswer {
				status = diagnose.ScaleUpInProgress
			}
			if stall.expired(status, time.Now()) {
				return r.unfilledError(ctx, last, "")
			}
			tflog.Info(ctx, fmt.Sprintf("Waiting for %s. %s", r.workload.Ref(), report.Text()))
			err = delay.Sleep(ctx, checkInterval/bufferReadsPerCheck)
		}
		if errors.Is(ctx.Err(), context.DeadlineExceeded) {
			return r.unfilledError(ctx, last, " If the autoscaler is only slow, allow more time in timeouts.")
		}
		if err != nil {
			return err
		}
	}
}

// bufferReport reads the buffer, and says how far it is from the size that is wanted now.
func (r *rollout) bufferReport(ctx context.Context, checker *diagnose.ScaleUpChecker, countRoom bool) (diagnose.BufferReport, error) {
	if r.count == 0 {
		return diagnose.BufferReport{State: diagnose.BufferFilled}, nil
	}
	live, template, err := workloads.GetBuffer(ctx, r.pools.Scope.Client, r.workload.Ref())
	if err == nil && live == nil {
		err = fmt.Errorf("%s was deleted during the apply", r.workload.Ref())
	}
	if err == nil && r.followsScaler() {
		err = r.readShare(ctx)
	}
	if err != nil {
		return diagnose.BufferReport{}, err
	}
	if r.followsScaler() && live.Size() != r.share {
		return diagnose.BufferReport{State: diagnose.BufferBlocked, Finding: diagnose.Finding{
			Message: fmt.Sprintf("It asks for room for %d pods, and its scaler wants %d.", live.Size(), r.share), Fix: "Check the scaler's log.",
		}}, nil
	}
	return checker.Buffer(ctx, inventory.Buffer{CapacityBuffer: live, Template: template}, countRoom, time.Now().Add(-checkInterval))
}

func (r *rollout) unfilledError(ctx context.Context, report diagnose.BufferReport, moreAdvice string) error {
	summary := "The buffer did not get its room"
	if report.State == diagnose.BufferIgnored {
		summary = "The autoscaler ignores the buffer"
	}
	return problem.New(summary, "%s %w. %s%s\n\n%s%s The buffer stays in the cluster.",
		r.workload.Ref(), errUnfilled, report.Text(), r.pools.describeScaler(ctx, r.desired.Spec), report.Fix, moreAdvice)
}
