package release

import (
	helmrelease "helm.sh/helm/v3/pkg/release"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

// A state is the condition in which the holder of a release's Lease finds the release.
type state int

const (
	// absent means that there is no release.
	absent state = iota
	// foreign means that someone else made the release, and the user has not imported it.
	foreign
	// interrupted means that our own install, upgrade or uninstall is unfinished. We hold the Lease, so the run that began it has ended.
	interrupted
	// locked means that someone else's revision is pending. Its writer may still be working on it.
	locked
	// neverDeployed means that every install so far has failed.
	neverDeployed
	// failed means that the release was deployed, but its last revision is not.
	failed
	// deployed means that the last revision is in service.
	deployed
)

func (h History) classify(owner kube.Owner) state {
	if h.Gone() {
		return absent
	}
	last := h.Last()
	switch status := last.Info.Status; {
	case !owner.MayWrite(h.OwnerLabels()):
		return foreign
	case status.IsPending() && !last.Ours():
		return locked
	case status.IsPending() || status == helmrelease.StatusUninstalling:
		return interrupted
	case last.Deployed():
		return deployed
	case status == helmrelease.StatusUninstalled || status == helmrelease.StatusFailed && !h.InEffect()[0].wasDeployed():
		return neverDeployed
	}
	return failed
}

func (h History) needsInstall(owner kube.Owner) bool {
	found := h.classify(owner)
	return found == absent || found == neverDeployed
}

// CheckMayWrite returns an error if someone else made the release and the user has not imported it, or if another resource has
// taken it over from this one. Whether a create may take a release depends on its configuration, so the caller decides that.
func (r Release) CheckMayWrite(history History) error {
	switch found := history.classify(r.Owner); {
	case found == foreign:
		return kube.NotManagedError("Helm release "+r.String(), "headroom_hub", r.String())
	case found == absent || r.Owner.Creating || r.Owner.TakeOwnership || r.Owner.MayDelete(history.OwnerLabels()):
		return nil
	}
	return kube.TakenOver("Helm release " + r.String())
}
