package hub

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/hashicorp/terraform-plugin-log/tflog"

	"github.com/headroom-tf/terraform-provider-headroom/internal/hub/release"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/helm"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/lease"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/transport"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/manifest"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/priority"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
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
	operation
	Applied
	approved Approved
}

// Apply installs, resumes or upgrades the hub. It makes no new revision of a hub that is already as specified.
func (h Hubs) Apply(ctx context.Context, spec Spec, private PrivateState, approved Approved) (Applied, error) {
	a := &applier{operation: h.newOperation(spec, private), approved: approved}
	a.applying = true
	ctx, serverWarnings := transport.CollectWarnings(ctx)
	err := a.run(ctx)
	if a.planned != nil && a.planned.preflight != nil {
		a.warn(a.planned.preflightWarnings(a.r, a.planned.preflight, serverWarnings())...)
	}
	a.Warnings, err = a.report(err)
	return a.Applied, err
}

func (a *applier) run(ctx context.Context) (err error) {
	if a.spec.PriorityClass != "" {
		if a.observed.usersClass, err = priority.Require(ctx, a.Scope.Client, a.spec.PriorityClass); err != nil {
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
		a.observed.history, a.observed.noNamespace = history, wasMissing && len(history) == 0
		if err := a.checkCluster(ctx); err != nil {
			return err
		}
		if err := a.admit(ctx); err != nil {
			return err
		}
		if a.tookOver {
			a.private.TookOver, a.planned.DeleteData = true, false
		}
		applied, err := a.converge(ctx)
		if err != nil {
			return err
		}
		if a.private.Creating {
			// The plan could not see a namespace that this apply has made or labelled.
			a.warn(a.planned.hub.podSecurityWarning(a.spec.Namespace, func() (map[string]string, error) { return labels, nil }))
		}
		return a.setResults(ctx, applied)
	})
}

// checkCluster makes the checks against live objects, of which a plan only warns.
func (a *applier) checkCluster(ctx context.Context) error {
	history := a.observed.history
	if err := a.r.CheckMayWrite(history); err != nil {
		return err
	}
	if history.Gone() && a.expectsRelease() {
		return staleError(a.r, "install it again")
	}
	return checkClassIsNotTheCharts(ctx, a.r, history, a.observed.usersClass)
}

// setResults fills in Applied for the revision that is now in service.
func (a *applier) setResults(ctx context.Context, applied release.Applied) error {
	p, private, revision := a.planned, a.private, applied.Revision
	private.ImportedSecrets, private.UserPodRules, private.PullerClass, private.Advised = p.importedPaths(), userPodRules, p.pullerClass, p.adviceDigests()
	private.Refreshed = Refreshed{KubernetesVersion: private.KubernetesVersion, Karpenter: a.observed.karpenter, Protection: p.protection, Intact: applied.Intact}
	a.Private, a.Users = private.After(a.spec, revision.Version), p.users
	if a.approved.KnowsURL {
		return nil
	}
	objects, err := manifest.Parse(revision.Manifest)
	if err == nil {
		a.URL, err = a.url(ctx, &recordedHub{jupyterHub: p.hub.jupyterHub, revision: revision, objects: objects}, a.Private)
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
func (a *applier) converge(ctx context.Context) (applied release.Applied, err error) {
	r, p, history := a.r, a.planned, a.observed.history
	drift, err := r.Drift(ctx, history)
	if err != nil {
		return applied, err
	}
	if p.inSync(history, a.private) && len(drift.Lines()) == 0 {
		if err := p.ring.save(ctx, r.Scope.Client); err != nil {
			return applied, err
		}
		return release.Applied{Revision: history.Last(), Intact: drift.Intact}, r.MarkOwned(ctx, history)
	}
	if history.Gone() && a.private.Revision > 0 {
		// Someone uninstalled the release with Helm, which left it listed on its shared objects.
		if err := r.ReleaseShared(ctx); err != nil {
			return applied, err
		}
	}
	// Other resources of the same apply may have changed the cluster-scoped objects, which does not make the plan stale.
	drift.Edits = slices.DeleteFunc(drift.Edits, func(edit kube.Edit) bool { return edit.Ref.Namespace == "" })
	approve := func(draft *helm.Draft) error { return a.approve(ctx, draft, editsIn(drift)) }
	if p.preflight, err = r.FinalPreflight(tflog.MaskMessageStrings(ctx, p.Secrets...), p.Spec, history, p.preflight, approve); err != nil {
		return applied, err
	}
	// The keyring is saved before the release is written, so that a hub never runs with keys or imported secrets that could be lost.
	if err := p.ring.save(ctx, r.Scope.Client); err != nil {
		return applied, err
	}
	applied, err = r.Apply(ctx, p.Spec, history, p.preflight)
	a.warn(applied.Warnings...)
	return applied, err
}

// Keep is the update of a hub whose release stays as it is. It checks that the hub is still this resource's, and copies
// its imported secrets into the keyring, where they outlive a helm uninstall.
func (h Hubs) Keep(ctx context.Context, spec Spec, private PrivateState) (PrivateState, error) {
	r := h.release(spec.Namespace, spec.Name, private)
	private = private.After(spec, private.Revision)
	history, err := r.HistorySince(ctx, private.Revision)
	if err != nil || history.Gone() {
		return private, err
	}
	// Most such updates write only the state, so they need no Lease and no permission to write.
	if !private.KeepsSecrets(spec) && r.Owner.ImportedFrom == "" && r.Owner.MayDelete(history.OwnerLabels()) {
		return private, nil
	}
	err = r.Exclusively(ctx, func(ctx context.Context, history release.History) error {
		if err := r.CheckMayWrite(history); err != nil {
			return err
		}
		current, err := currentHub(history)
		if err != nil || current == nil {
			return err
		}
		if private.KeepsSecrets(spec) {
			if err := updateKeyring(ctx, r, current, private, false); err != nil {
				return err
			}
			private.SecretsUnkept = false
		}
		return r.MarkOwned(ctx, history)
	})
	if errors.Is(err, lease.ErrNoNamespace) {
		return private, nil // The next refresh finds that the hub is gone.
	}
	return private, err
}

// KeepsSecrets reports whether the hub has imported secrets that the spec does not give and that only Helm's record holds.
func (p PrivateState) KeepsSecrets(spec Spec) bool {
	return p.SecretsUnkept && len(notOverridden(p.ImportedSecrets, spec.configured())) > 0
}

// KeptOutcome returns the outcome of Keep.
func (p PrivateState) KeptOutcome(spec Spec) *Outcome {
	if !p.KeepsSecrets(spec) {
		return &Outcome{}
	}
	_, keyring, _ := strings.Cut(p.Keyring, "/")
	return &Outcome{Changes: []string{fieldName("Secret/"+keyring, "data["+importedEntry+"]") + ": added"}}
}
