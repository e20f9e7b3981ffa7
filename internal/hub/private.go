package hub

import (
	"slices"

	"github.com/headroom-tf/terraform-provider-headroom/internal/hub/release"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/priority"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/values"
)

// PrivateState is what a hub's resource keeps in Terraform's private state. It holds no secret, and its JSON names never change.
type PrivateState struct {
	kube.Owner
	// Revision is the revision that was last applied or imported. If the release has a later one, that is drift.
	Revision int `json:"revision,omitempty"`
	// ImportedSecrets are the paths of the imported secrets that the configuration has not yet overridden.
	ImportedSecrets []values.Path `json:"carried,omitempty"`
	// PullerClass is the shared class of the hub's image pullers, which depends on the value of the users' class.
	PullerClass string `json:"puller_class,omitempty"`
	// HideURL is set while the hub's address comes from secret values.
	HideURL bool `json:"hide_url,omitempty"`
	// TookOver is set if the create took over a hub that was already installed, whose data may belong to another state.
	TookOver bool `json:"taken_up,omitempty"`
	// KeysVersion is the one last applied. It stands in for the keyring's if the keyring is deleted or gets another name.
	KeysVersion *int64 `json:"keys_version,omitempty"`
	// UserPodRules is the version of the rules by which the state's user_pod was worked out.
	UserPodRules int `json:"user_pod_rules,omitempty"`
	// Advised has digests of the advice about the values that was current at the last apply, which later plans do not repeat.
	Advised []string `json:"advised,omitempty"`
	// NoWriteOnly is set if the last apply had no write-only values, so that a plan need not look for their removal.
	NoWriteOnly bool `json:"no_write_only,omitempty"`

	Refreshed

	// Keyring and DeleteData say where a delete would leave the imported secrets, and whether it would remove them.
	// The plan of a replacement needs both, and has no state to read them from.
	Keyring    string `json:"keyring,omitempty"`
	DeleteData bool   `json:"delete_data,omitempty"`
}

// Refreshed is what the last refresh found. A plan takes it from the private state and not from the cluster, so that it finds
// the same when Terraform repeats it during the apply.
type Refreshed struct {
	Edits             []Edit                `json:"edits,omitempty"`
	LargerClaims      []release.LargerClaim `json:"larger_claims,omitempty"`
	KubernetesVersion string                `json:"kubernetes_version,omitempty"`
	Karpenter         bool                  `json:"karpenter,omitempty"`
	Protection        protection            `json:"protection,omitempty"`
	// Intact lets the next refresh skip the objects that have not changed. An apply sets it too, because a plan's refresh is not saved.
	Intact release.Intact `json:"intact,omitempty"`
	// SecretsUnkept is set while Helm's record has imported secrets that the keyring lacks.
	SecretsUnkept bool `json:"secrets_unkept,omitempty"`
	// NotRefreshed is set if the refresh could not run because the cluster was not known yet, so the plan says nothing about the hub.
	NotRefreshed bool `json:"not_refreshed,omitempty"`
}

// An Edit is an object that was changed or deleted in the cluster.
type Edit struct {
	// Object is as in "Deployment/hub".
	Object string `json:"object"`
	// Fields is empty if the object is missing.
	Fields []string `json:"fields,omitempty"`
}

func editsIn(drift release.Drift) (edits []Edit) {
	for _, edit := range drift.Edits {
		edits = append(edits, Edit{Object: edit.Ref.Kind + "/" + edit.Ref.Name, Fields: edit.Paths})
	}
	return edits
}

// Note keeps what a refresh has found for the plan that follows.
func (p *PrivateState) Note(live *Live) { p.Keyring, p.Refreshed = live.keyring, live.refreshed }

// userPodRules goes up whenever a correction or a new attribute can change the user_pod of a hub whose values stay the same.
const userPodRules = 2

// UserPodOutdated reports whether the state's user_pod was worked out under earlier rules.
func (p PrivateState) UserPodOutdated() bool { return p.UserPodRules < userPodRules }

// ConfirmUserPod notes that the state's user_pod is right under today's rules.
func (p *PrivateState) ConfirmUserPod() { p.UserPodRules = userPodRules }

// After returns the private state for the time when the spec is in effect as the given revision.
func (p PrivateState) After(spec Spec, revision int) PrivateState {
	p.Revision, p.ImportedSecrets, p.DeleteData = revision, notOverridden(p.ImportedSecrets, spec.configured()), spec.DeleteData
	p.HideURL = slices.ContainsFunc(slices.Concat(p.ImportedSecrets, values.Merge(spec.secretLayers()...).Leaves()), isAddress)
	p.NoWriteOnly, p.ImportedFrom = len(spec.WriteOnly) == 0, ""
	if spec.KeysVersion != nil {
		p.KeysVersion = spec.KeysVersion
	}
	return p
}

// ForSuccessor returns the fields that the plan of a replacement may use. The create itself starts with an empty private state.
func (p PrivateState) ForSuccessor() PrivateState {
	return PrivateState{Owner: p.Owner, ImportedSecrets: p.ImportedSecrets, Keyring: p.Keyring, DeleteData: p.DeleteData}
}

// PullersFit reports whether the class of the hub's pullers is still the right one for the users' class.
func (p PrivateState) PullersFit(users *priority.Class, cutoff int32) bool {
	if p.PullerClass == "" || users == nil {
		return true
	}
	puller, err := priority.Puller(*users, cutoff)
	return err == nil && puller.Name == p.PullerClass
}
