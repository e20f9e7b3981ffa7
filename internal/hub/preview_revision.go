package hub

import (
	"fmt"
	"slices"

	"github.com/headroom-tf/terraform-provider-headroom/internal/helm"
	"github.com/headroom-tf/terraform-provider-headroom/internal/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/kube/transport"
	"github.com/headroom-tf/terraform-provider-headroom/internal/problem"
	"github.com/headroom-tf/terraform-provider-headroom/internal/release"
)

// previewRevision renders and checks the next revision, and adds to the preview what it would do.
func (p *planner) previewRevision(planned *plannedRevision) error {
	r, history := p.r, p.found.history
	if err := r.Helm().CheckKubernetesVersion(p.ctx, p.spec.Chart); err != nil {
		p.mayFail(err)
		return nil
	}
	p.secrets = p.secrets.With(r.ReplacedSecrets(planned.Spec, history))
	ctx, serverWarnings := transport.CollectWarnings(p.ctx)
	// The cluster may be upgraded between the plan and its repetition during the apply, so both use the version of the last refresh.
	draft, err := r.Render(ctx, planned.Spec, history, p.private.KubernetesVersion)
	if err == nil {
		planned.flight, err = r.Preflight(ctx, planned.Spec, history, draft)
	}
	readsCluster := planned.hub.dependsOnCluster(planned.hub.root)
	if err != nil && readsCluster {
		p.mayFail(fmt.Errorf("%w\n\nThe chart reads from the cluster, so this error may be gone by the time of the apply", err))
		return nil
	}
	if err != nil {
		return err
	}
	p.warn(planned.flightWarnings(r, planned.flight, serverWarnings())...)
	p.warn(unusedExclusions(r, p.spec.WaitExclude, draft.Objects)...)
	if err := p.warnOfRefusals(planned); err != nil {
		return err
	}
	if p.prior != nil && p.prior.Revision > 0 && (history.Gone() || history.Last().Version != p.prior.Revision) {
		p.warn(problem.New("Hub "+r.String()+" has changed since its last refresh",
			"Helm no longer has revision %d, so the plan cannot tell what the upgrade restarts or changes. Plan again, with a refresh.", p.prior.Revision))
	}
	if p.prior != nil && planned.current != nil {
		if err := p.previewUpgrade(planned, draft); err != nil {
			return err
		}
	}
	// After a refresh this process only plans. A refusal is worth another try, and a lookup may find what the apply makes first.
	if (p.prior == nil || !p.prior.Refreshed) && len(planned.flight.Refusals) == 0 && !readsCluster {
		p.Plans.keep(r, planned)
	}
	return nil
}

// flightWarnings returns the warnings of a preflight, and those that the API server has given since it began.
func (p *prepared) flightWarnings(r release.Release, flight *release.Preflight, fromServer []transport.Warning) []*problem.Problem {
	return slices.Concat(flight.Warnings, LargerClaimWarnings(r.Namespace, r.Name, traceClaims(flight.LargerClaims, p.Chart.Effective)),
		kube.ServerWarnings(flight.NewIn(fromServer)))
}

func (p *planner) warnOfRefusals(planned *plannedRevision) error {
	refusals := slices.DeleteFunc(slices.Clone(planned.flight.Refusals), func(refused release.Refusal) bool { return refused.NoPermission })
	if p.NoDryRun = len(refusals) < len(planned.flight.Refusals); len(refusals) == 0 {
		return nil
	}
	unless := "Unless that has changed by then, the apply fails."
	hasHooks, err := planned.flight.HooksMayClearTheWay(planned.Spec)
	if hasHooks {
		unless = "Unless the chart's hooks or something else changes that first, the apply fails."
	}
	p.warn(problem.New("The API server would refuse hub "+p.r.String(), "%s\n\n%s", release.ListCauses(refusals), unless))
	return err
}

// previewUpgrade adds the outcome of an upgrade, if the plan that Terraform repeats during the apply is sure to find the same.
func (p *planner) previewUpgrade(planned *plannedRevision, draft *helm.Draft) error {
	history, prior := p.found.history, *p.prior
	outcome, err := planned.outcome(p.spec, prior, p.private, history, draft)
	if err != nil {
		return err
	}
	p.warn(planned.decisions(p.r, prior, draft.Objects, outcome.Restarts)...)
	if history.Last().Version != prior.Revision || history.Last().Info.Status.IsPending() {
		return nil
	}
	p.URL = planned.nextURL(prior, p.private.After(p.spec, prior.Revision), draft.Objects)
	if p.guessesClass || prior.NewWriteOnlyVersion || !planned.hub.rendersRepeatably(planned.Chart.Values) {
		return nil
	}
	recorded := planned.current.revision.Values()
	if !p.spec.writeOnlyDiffersFrom(recorded) {
		p.Outcome = &outcome
		return nil
	}
	if prior.Refreshed {
		return nil // A write-only value that has changed may be ephemeral, and change again before the apply.
	}
	// This may be the plan during the apply, after one that saw the release's own write-only values. It must find what that one did.
	p.warn(problem.New("values_wo of hub "+p.r.String()+" has changed, and values_wo_version has not",
		"The upgrade sends the new values, but restarts and changes do not show their effect. Change values_wo_version together with values_wo.").At("values_wo_version"))
	spec := p.spec.withWriteOnlyFrom(recorded)
	unchanged, err := p.prepare(p.ctx, p.r, spec, p.private, p.found)
	if err == nil {
		draft, err = p.r.Render(p.ctx, unchanged.Spec, history, p.private.KubernetesVersion)
	}
	if err == nil {
		outcome, err = unchanged.outcome(spec, prior, p.private, history, draft)
	}
	// If the old values no longer work, no earlier plan can have had them.
	if err == nil {
		p.Outcome = &outcome
	}
	return nil
}
