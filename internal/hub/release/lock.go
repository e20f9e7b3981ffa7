package release

import (
	"context"
	"fmt"
	"time"

	"github.com/hashicorp/terraform-plugin-log/tflog"
	helmrelease "helm.sh/helm/v3/pkg/release"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/diagnose"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/delay"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

// LeaseName returns the name of the Lease that the release's writer holds.
func (r Release) LeaseName() string { return "headroom-release-" + r.Name }

// Exclusively runs work as the release's only writer, once no revision is pending.
func (r Release) Exclusively(ctx context.Context, work func(context.Context, History) error) error {
	return r.Scope.Client.WithLease(ctx, r.Namespace, r.LeaseName(), func(ctx context.Context) error {
		history, err := r.awaitUnlocked(ctx)
		if err != nil {
			return err
		}
		return work(ctx, history)
	})
}

// timeToReport is the part of the timeout that is kept back, so that the user gets lockedError and not a bare timeout.
const timeToReport = 3 * time.Second

// awaitUnlocked returns the history once no revision is pending. It marks our own pending revision as failed, and waits for anyone else's.
func (r Release) awaitUnlocked(ctx context.Context) (History, error) {
	deadline, limited := ctx.Deadline()
	timeout := time.Until(deadline)
	for {
		history, err := r.History(ctx)
		if err != nil {
			return nil, err
		}
		switch history.classify(r.Owner) {
		case interrupted:
			return history, r.markFailed(ctx, history.Last(), "Interrupted")
		case locked:
			last := history.Last()
			tflog.Info(ctx, fmt.Sprintf("Waiting for revision %d of release %s, which is %s", last.Version, r, last.Info.Status))
			tooLong := limited && (time.Since(last.Info.LastDeployed.Time) > timeout || time.Until(deadline) < timeToReport)
			if tooLong || delay.Sleep(ctx, time.Second) != nil {
				return nil, r.lockedError(history)
			}
		default:
			return history, nil
		}
	}
}

// markFailed unlocks a release without uninstalling anything.
func (r Release) markFailed(ctx context.Context, revision Revision, description string) error {
	revision.SetStatus(helmrelease.StatusFailed, description)
	return r.Helm().UpdateRecord(ctx, revision.Release)
}

func (r Release) lockedError(history History) error {
	last := history.Last()
	good := 0
	if earliest := history.InEffect()[0]; earliest.wasDeployed() {
		good = earliest.Version
	}
	unlock := diagnose.UnlockCommand(r.Namespace, r.Name, last.Version, good)
	return problem.New("The release is locked",
		"Revision %d of release %s has been %s since %s, and this provider did not start it. If nothing is still working on it, unlock it:\n\n  %s",
		last.Version, r, last.Info.Status, last.Info.LastDeployed.UTC().Format(time.RFC3339), unlock)
}
