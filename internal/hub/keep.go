package hub

import (
	"context"
	"errors"
	"strings"

	"github.com/headroom-tf/terraform-provider-headroom/internal/hub/release"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/lease"
)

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
