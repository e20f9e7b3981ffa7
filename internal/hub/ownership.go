package hub

import (
	"context"
	"slices"

	"github.com/headroom-tf/terraform-provider-headroom/internal/hub/release"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/values"
)

// admitCreate decides what a create does about a finished release of another instance. It takes over one that has the same
// configuration, and refuses any other with a *kube.Occupied.
func (p *prepared) admitCreate(r release.Release, history release.History, private PrivateState) (tookOver bool, err error) {
	if !private.Creating || private.TakeOwnership || !history.Finished() || private.MayDelete(history.OwnerLabels()) {
		return false, nil
	}
	// What Terraform last applied counts too, since replacing a hub is one way to undo a helm upgrade.
	// That must not remove a login restriction, which the other instance may have imported from that upgrade.
	candidates := []release.Revision{history.InEffect()[0]}
	if applied, ok := history.LastApplied(); ok && !p.dropsLoginSettings() {
		candidates = append(candidates, applied)
	}
	if slices.ContainsFunc(candidates, func(revision release.Revision) bool {
		// The revision may be from before the cluster had Karpenter, or before the provider protected users from it.
		return p.matches(revision, p.Chart.Values) || p.protection == protectionAdded && p.matches(revision, p.withoutProtection)
	}) {
		return true, nil
	}
	return false, &kube.Occupied{
		What: "Helm release " + r.String(), ResourceType: "headroom_hub", ImportID: r.String(),
		Deleted: func(ctx context.Context) (bool, error) {
			history, err := r.History(ctx)
			return err == nil && !history.Finished(), err
		},
	}
}

// dropsLoginSettings reports whether the current revision has a value that may restrict logins, and the next one lacks it.
func (p *prepared) dropsLoginSettings() bool {
	return p.current != nil && slices.ContainsFunc(notOverridden(p.current.revision.Values().Leaves(), p.Chart.Values), func(path values.Path) bool {
		return mayRestrictLogins(p.current.path, path)
	})
}

// deletesData is false for a hub that a create took over from another instance, unless its user has since claimed it with
// take_ownership.
func (p PrivateState) deletesData(spec Spec) bool {
	return spec.DeleteData && (!p.TookOver || spec.TakeOwnership)
}

func tookOverWarning(r release.Release, spec Spec) *problem.Problem {
	warning := kube.SameConfigurationWarning("Helm release " + r.String())
	if !spec.DeleteData {
		return warning
	}
	return problem.New(warning.Summary, "%w\n\nIts data may not be this resource's, so delete_data has no effect unless take_ownership is set too.", warning).At(warning.Attribute)
}

// takeoverRestartsError is for a create without take_ownership, whose plan promises to restart nothing.
func takeoverRestartsError(r release.Release) error {
	return problem.New("Taking over hub "+r.String()+" would disconnect its users",
		"Another Terraform resource made the release with this configuration, but the hub has been changed since, and undoing that restarts its proxy. "+
			"So it was left as it is. To go ahead, set take_ownership = true. To see the changes first, import it:\n\n"+
			"  terraform import headroom_hub.<name> %s", r).At("name")
}

func dataKeptWarning(r release.Release) *problem.Problem {
	return problem.New("The data of hub "+r.String()+" is kept",
		"delete_data is set, but this resource took over the hub from another resource, and the data may belong to that resource. "+
			"The volume claims and the Secret with the keys remain in namespace %s. Delete them with kubectl if nobody needs them.", r.Namespace)
}
