package hub

import (
	"context"
	"slices"

	"github.com/hashicorp/terraform-plugin-log/tflog"

	"github.com/headroom-tf/terraform-provider-headroom/internal/helm"
	"github.com/headroom-tf/terraform-provider-headroom/internal/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/kube/transport"
	"github.com/headroom-tf/terraform-provider-headroom/internal/manifest"
	"github.com/headroom-tf/terraform-provider-headroom/internal/priority"
	"github.com/headroom-tf/terraform-provider-headroom/internal/problem"
	"github.com/headroom-tf/terraform-provider-headroom/internal/release"
)

// Applied is the result of Apply.
type Applied struct {
	Private PrivateState
	Users   Users
	// URL and Outcome are set only if the plan did not know them.
	URL      string
	Outcome  Outcome
	Warnings []*problem.Problem
}

// Approved is what the plan of an apply said.
type Approved struct {
	// Prior is empty for a create.
	Prior Prior
	// Outcome is nil if the plan could not tell.
	Outcome  *Outcome
	KnowsURL bool
}

// An applier is one call of Apply.
type applier struct {
	Hubs
	Applied
	r        release.Release
	spec     Spec
	approved Approved
	found    surroundings
	// planned is set once the hub is prepared.
	planned *plannedRevision
}

// Apply installs, resumes or upgrades the hub. It makes no new revision of a hub that is already as specified.
func (h Hubs) Apply(ctx context.Context, spec Spec, private PrivateState, approved Approved) (Applied, error) {
	a := &applier{Hubs: h, Applied: Applied{Private: private}, r: h.release(spec.Namespace, spec.Name, private), spec: spec, approved: approved}
	ctx, serverWarnings := transport.CollectWarnings(ctx)
	err := a.run(ctx)
	secrets := spec.Secrets()
	if a.planned != nil {
		secrets = a.planned.Secrets.With(a.r.ReplacedSecrets(a.planned.Spec, a.found.history))
	}
	if a.planned != nil && a.planned.flight != nil {
		a.Warnings = append(a.Warnings, a.planned.flightWarnings(a.r, a.planned.flight, serverWarnings())...)
	}
	a.Warnings, err = redact(secrets, naming(a.r, a.Warnings), err)
	return a.Applied, err
}

func (a *applier) run(ctx context.Context) (err error) {
	if a.spec.PriorityClass != "" {
		if a.found.usersClass, err = priority.Require(ctx, a.Scope.Client, a.spec.PriorityClass); err != nil {
			return err
		}
	}
	labels, wasMissing, err := a.Scope.GetOrCreateNamespace(ctx, a.spec.Namespace, a.spec.CreateNamespace && !a.expectsRelease())
	if wasMissing && a.expectsRelease() {
		return staleError(a.r, "install it again, in a new namespace")
	}
	if err != nil {
		return err
	}
	return a.r.Exclusively(ctx, func(ctx context.Context, history release.History) error {
		a.found.history, a.found.noNamespace = history, wasMissing && len(history) == 0
		if err := a.admit(ctx); err != nil {
			return err
		}
		revision, err := a.converge(ctx)
		if err != nil {
			return err
		}
		p := a.planned
		if a.Private.Creating {
			// The plan could not see a namespace that this apply has made or labelled.
			if warning := p.hub.podSecurityWarning(a.spec.Namespace, func() namespaceStatus { return statusOf(labels) }); warning != nil {
				a.Warnings = append(a.Warnings, warning)
			}
		}
		a.Private.ImportedSecrets, a.Private.UserPodRules, a.Private.PullerClass = p.importedPaths(), userPodRules, p.pullerClass
		a.Private.Advised, a.Private.Edits, a.Private.LargerClaims = p.adviceDigests(), nil, nil
		a.Private.Karpenter, a.Private.Protection, a.Private.SecretsUnkept, a.Private.NotRefreshed = a.found.karpenter, p.protection, false, false
		a.Private, a.Users = a.Private.After(a.spec, revision.Version), p.users
		if a.approved.KnowsURL {
			return nil
		}
		objects, err := manifest.Parse(revision.Manifest)
		if err == nil {
			a.URL, err = a.url(ctx, &recordedHub{jupyterHub: p.hub.jupyterHub, revision: revision, objects: objects}, a.Private)
		}
		return err
	})
}

// admit prepares the hub, unless the plan has just done that, and checks that this resource may write it.
func (a *applier) admit(ctx context.Context) (err error) {
	r, history := a.r, a.found.history
	if err := r.CheckMayWrite(history); err != nil {
		return err
	}
	if history.Gone() && a.expectsRelease() {
		return staleError(r, "install it again")
	}
	if err := checkClassIsNotTheCharts(ctx, r, history, a.found.usersClass); err != nil {
		return err
	}
	if a.found.karpenter, err = a.hasKarpenter(ctx, a.Private, history, true); err != nil {
		return err
	}
	if a.planned, err = a.Plans.take(ctx, r, inputsOf(a.spec, a.Private, a.found)); err != nil {
		return err
	}
	isChecked := a.planned != nil
	if !isChecked {
		prepared, err := a.prepare(ctx, r, a.spec, a.Private, a.found)
		if err != nil {
			return err
		}
		a.planned = &plannedRevision{prepared: prepared}
	}
	if _, err := a.planned.hub.admitChart(a.Private); err != nil {
		return err
	}
	if tookOver, err := a.planned.admitCreate(r, history, a.Private); err != nil {
		return err
	} else if tookOver {
		a.Private.TookOver, a.planned.DeleteData = true, false
		a.Warnings = append(a.Warnings, tookOverWarning(r, a.spec))
	}
	if !isChecked {
		a.planned.checked, err = a.planned.check(r, a.spec)
	}
	return err
}

// checkClassIsNotTheCharts refuses a users' class that the hub's own chart made. Setting priority_class switches the chart's
// classes off, so the upgrade would delete the very class that it names.
func checkClassIsNotTheCharts(ctx context.Context, r release.Release, history release.History, usersClass *priority.Class) error {
	if usersClass == nil || usersClass.Labels[kube.InstanceLabel] != "" {
		return nil
	}
	own, err := r.Makes(ctx, history, kube.Ref{GroupKind: kube.PriorityClassKind, Name: usersClass.Name})
	if !own {
		return err
	}
	return problem.New("The class belongs to the hub's own chart",
		"Release %s makes priority class %q, and would delete it on switching to priority_class. "+
			"Import it as a headroom_priority_class, or give the hub another class.", r, usersClass.Name).At("priority_class")
}

// converge installs or upgrades the release, unless it is already as prepared and has not drifted.
func (a *applier) converge(ctx context.Context) (revision release.Revision, err error) {
	r, p, history := a.r, a.planned, a.found.history
	var drift release.Drift
	if history.Finished() {
		if drift, err = r.Drift(ctx, history); err != nil {
			return revision, err
		}
	}
	if p.inSync(history, a.Private) && len(drift.Lines()) == 0 {
		if err := p.ring.save(ctx, r.Scope.Client); err != nil {
			return revision, err
		}
		return history.Last(), r.MarkOwned(ctx, history.Last())
	}
	if history.Gone() && a.Private.Revision > 0 {
		// Someone uninstalled the release with Helm, which left it listed on its shared objects.
		if err := r.ReleaseShared(ctx); err != nil {
			return revision, err
		}
	}
	// Other resources of the same apply may have changed the cluster-scoped objects, which does not make the plan stale.
	drift.Edits = slices.DeleteFunc(drift.Edits, func(edit kube.Edit) bool { return edit.Ref.Namespace == "" })
	approve := func(draft *helm.Draft) error { return a.approve(ctx, draft, editsIn(drift)) }
	if p.flight, err = r.Clear(tflog.MaskMessageStrings(ctx, p.Secrets...), p.Spec, history, p.flight, approve); err != nil {
		return revision, err
	}
	// The keyring is saved before the release is written, so that a hub never runs with keys or imported secrets that could be lost.
	if err := p.ring.save(ctx, r.Scope.Client); err != nil {
		return revision, err
	}
	revision, warnings, err := r.Apply(ctx, p.Spec, history, p.flight)
	a.Warnings = slices.Concat(a.Warnings, warnings)
	return revision, err
}
