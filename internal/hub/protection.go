package hub

import (
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/values"
)

// protectionLabel is a label on Helm's record. It says whether we added Karpenter's annotation to the values.
const protectionLabel = kube.KeyPrefix + "protect-users"

// A protection says who has set the annotation that keeps Karpenter from evicting a hub's users. It is stored in the private state.
// The Cluster Autoscaler needs no annotation, because it never evicts a pod that has no controller.
type protection string

const (
	protectionUnset protection = ""
	protectionAdded protection = "added"
	// protectionGiven means that the hub's own values set the annotation, whatever they set it to.
	protectionGiven protection = "given"
)

// protectionPath returns where the annotation takes effect in JupyterHub's values. KubeSpawner's own setting replaces the chart's.
func (j jupyterHub) protectionPath() values.Path {
	if own := values.Dotted("hub.config.KubeSpawner.extra_annotations"); j.values.MapAt(own...) != nil {
		return own.Join(kube.DoNotDisruptAnnotation)
	}
	return chartsProtectionPath
}

var chartsProtectionPath = values.Path{"singleuser", "extraAnnotations", kube.DoNotDisruptAnnotation}

func (j jupyterHub) setsProtection() bool {
	_, set := j.values.Lookup(j.protectionPath())
	return set
}

// protect returns the values that add the annotation, if the hub is to have it and its own values do not set it.
func (j jupyterHub) protect(wanted bool) (protection, values.Values) {
	switch {
	case j.setsProtection():
		return protectionGiven, nil
	case !wanted:
		return protectionUnset, nil
	}
	// If the values set it where KubeSpawner's own setting replaces it, that still says what their author wants.
	setting, given := j.values.Lookup(chartsProtectionPath)
	if !given {
		setting = "true"
	}
	added := values.Values{}
	added.Set(j.path.Join(j.protectionPath()...), setting)
	if j.before(3) {
		j.protectProfiles(setting, added)
	}
	return protectionAdded, added
}

// protectProfiles adds the annotation to the profiles that have annotations of their own. Before chart 3.0, those replace the hub's.
func (j jupyterHub) protectProfiles(setting any, added values.Values) {
	for _, list := range []values.Path{values.Dotted("singleuser.profileList"), values.Dotted("hub.config.KubeSpawner.profile_list")} {
		profiles := values.Merge(j.values).Get(list...)
		for _, profile := range tables(profiles) {
			annotations := profile.MapAt("kubespawner_override", "extra_annotations")
			if _, set := annotations[kube.DoNotDisruptAnnotation]; annotations != nil && !set {
				annotations[kube.DoNotDisruptAnnotation] = setting
				added.Set(j.path.Join(list...), profiles)
			}
		}
	}
}

func (s *recordedHub) protection() protection {
	switch {
	case !s.setsProtection():
		return protectionUnset
	case s.revision.Labels[protectionLabel] == "true":
		return protectionAdded
	}
	return protectionGiven
}

// ProtectionChanges reports whether the release needs an upgrade to agree with protect_users, as of the last refresh.
func (r Refreshed) ProtectionChanges(protectUsers bool) bool {
	if protectUsers {
		return r.Karpenter && r.Protection == protectionUnset
	}
	return r.Protection == protectionAdded
}
