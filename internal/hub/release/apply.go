package release

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/hashicorp/terraform-plugin-log/tflog"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/await"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/helm"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

// MarkOwned labels a release that needs no other change with the owner's instance.
func (r Release) MarkOwned(ctx context.Context, history History) error {
	for _, revision := range []Revision{history.Last(), history.ownersRecord()} {
		if label := revision.Labels[kube.InstanceLabel]; label != r.Owner.Instance && label != "" {
			revision.Labels[kube.InstanceLabel] = r.Owner.Instance
			if err := r.Helm().UpdateRecord(ctx, revision.Release); err != nil {
				return err
			}
		}
	}
	return nil
}

// Applied is the result of Apply. Its warnings count even after an error.
type Applied struct {
	Revision Revision
	Intact   Intact
	Warnings []*problem.Problem
}

// Apply installs or upgrades the release to the revision that FinalPreflight has returned. Call it from Exclusively.
func (r Release) Apply(ctx context.Context, spec Spec, history History, preflight *Preflight) (Applied, error) {
	// A wait logs why its pods are not ready, and the cluster's reasons can quote values.
	ctx = tflog.MaskMessageStrings(ctx, spec.Secrets...)
	spec.Labels = kube.Merged(spec.Labels, map[string]string{fingerprintLabel: spec.fingerprint()})
	action, events := helm.Upgrade(preflight.Draft), upgradeEvents
	if history.needsInstall(r.Owner) {
		action, events = helm.Install(preflight.Draft), installEvents
	}
	op := r.newOperation(ctx, spec, history, preflight.previous, events)
	op.repeatDryRun = preflight.afterHooks
	if err := op.reuseKeptClaims(preflight.Objects); err != nil {
		return Applied{}, err
	}
	switch err := op.run(action); {
	case err == nil:
		return Applied{Revision: op.target, Intact: op.intact(), Warnings: op.warnings}, op.cleanUpHooks()
	case op.target.Release == nil:
		return Applied{Warnings: op.warnings}, err
	default:
		return Applied{Warnings: op.warnings}, r.afterFailure(ctx, spec, history, op.target, err)
	}
}

// afterFailure makes sure that the failed revision is not left pending, rolls back if the spec asks for it, and tells the user what remains.
func (r Release) afterFailure(ctx context.Context, spec Spec, history History, failed Revision, cause error) error {
	cleanup, cancel := kube.WithGrace(ctx)
	defer cancel()
	if failed.Info.Status.IsPending() {
		if err := r.markFailed(cleanup, failed, "Failed before its first hook"); err != nil {
			cause = errors.Join(cause, err)
		}
	}
	if history.needsInstall(r.Owner) {
		return fmt.Errorf("%w\n\nRelease %s remains as failed revision %d, and the objects that it created stay in the cluster. The next apply resumes it", cause, r, failed.Version)
	}
	good := history.InEffect()[0]
	if !spec.RollbackOnFailure || !good.wasDeployed() || errors.Is(ctx.Err(), context.Canceled) {
		return fmt.Errorf("%w\n\nRevision %d of release %s is marked failed. The next apply tries again%s", cause, failed.Version, r, r.wayBack(spec, good))
	}
	if err := r.rollback(ctx, spec, append(history, failed), good); err != nil {
		return fmt.Errorf("%w\n\nRolling release %s back to revision %d failed too: %s", cause, r, good.Version, err.Error())
	}
	var lostLog string
	if errors.Is(cause, await.ErrCrashed) {
		lostLog = ". If the rollback has replaced that pod, its log is gone too. To read it, apply with rollback_on_failure = false"
	}
	return fmt.Errorf("%w\n\nRelease %s was rolled back to revision %d. The next apply tries again%s", cause, r, good.Version, lostLog)
}

// wayBack continues an error's last sentence with how to restore the good revision, if that was ever deployed.
func (r Release) wayBack(spec Spec, good Revision) string {
	if !good.wasDeployed() {
		return ""
	}
	var automatic string
	if !spec.RollbackOnFailure {
		automatic = " With rollback_on_failure = true, a failed upgrade goes back by itself."
	}
	return fmt.Sprintf(".%s To go back now, undo the change and apply, or run:\n  helm rollback --namespace %s %s %d", automatic, r.Namespace, r.Name, good.Version)
}

// rollbackTimeout is separate from the upgrade's timeout, which a failed upgrade has usually used up.
const rollbackTimeout = 5 * time.Minute

// rollback restores the good revision. It ignores the deadline of ctx, but stops if the user cancels the run.
func (r Release) rollback(ctx context.Context, spec Spec, history History, good Revision) error {
	rolling, cancel := context.WithTimeout(context.WithoutCancel(ctx), rollbackTimeout)
	defer cancel()
	defer context.AfterFunc(ctx, func() {
		if errors.Is(ctx.Err(), context.Canceled) {
			cancel()
		}
	})()

	spec.Labels, spec.BeforeObjects = kube.Merged(good.Labels), nil
	if !good.Ours() {
		spec.Labels[fingerprintLabel] = ""
	}
	previous, err := r.previousObjects(rolling, history)
	if err != nil {
		return err
	}
	op := r.newOperation(rolling, spec, history, previous, rollbackEvents)
	if err := op.run(helm.Rollback(good.Version)); err != nil {
		return err
	}
	return op.cleanUpHooks()
}
