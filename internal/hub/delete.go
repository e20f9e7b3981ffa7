package hub

import (
	"context"
	"errors"

	"github.com/hashicorp/terraform-plugin-log/tflog"

	"github.com/headroom-tf/terraform-provider-headroom/internal/hub/release"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/lease"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/values"
)

// A Successor is the hub that replaces another. The plan of a replacement hands it to the delete, so its JSON names never change.
type Successor struct {
	// InPlace means that it has the same namespace and name, and so takes the users' servers back.
	InPlace             bool   `json:"in_place,omitempty"`
	MaxInterruptedUsers *int32 `json:"max_interrupted_users,omitempty"`
}

// PreviewDelete says what a delete does to the hub's users. successor is nil unless the hub is replaced.
// It returns nothing if the cluster cannot tell, because that must not keep a hub from being destroyed.
func (h Hubs) PreviewDelete(ctx context.Context, namespace, name string, private PrivateState, successor *Successor) (warnings []*problem.Problem) {
	r := h.release(namespace, name, private)
	history, err := r.HistorySince(ctx, private.Revision)
	if err != nil || !history.Gone() && !private.MayDelete(history.OwnerLabels()) {
		return nil
	}
	current, _ := currentHub(history)
	running := current.servers(ctx, r)
	if successor != nil && current != nil && !running.none() {
		warnings = append(warnings, running.disconnectWarning("The replacement", successor.MaxInterruptedUsers))
	}
	return append(warnings, running.leftRunningWarning(successor)...)
}

// Delete uninstalls the hub, unless another Terraform resource has taken it over. successor is nil unless the hub is replaced.
func (h Hubs) Delete(ctx context.Context, spec Spec, private PrivateState, successor *Successor) (warnings []*problem.Problem, err error) {
	r := h.release(spec.Namespace, spec.Name, private)
	deleteData := private.deletesData(spec)
	var secrets values.Secrets
	err = r.Exclusively(ctx, func(ctx context.Context, history release.History) error {
		if !history.Gone() {
			if !private.MayDelete(history.OwnerLabels()) {
				return kube.ErrSuperseded
			}
			secrets = spec.unknownIn(history.Last().Config)
			ctx = tflog.MaskMessageStrings(ctx, secrets...)
		}
		current, err := currentHub(history)
		if err != nil {
			return err
		}
		running := current.servers(ctx, r)
		if current != nil {
			if successor != nil {
				err = running.checkLimit(successor.MaxInterruptedUsers)
			}
			if err == nil {
				err = updateKeyring(ctx, r, current, private, deleteData)
			}
			if err != nil {
				return err
			}
		}
		warnings = running.leftRunningWarning(successor)
		if history.Gone() && len(private.ImportedSecrets) > 0 {
			if kept, err := anyKeyringHas(ctx, r, private.ImportedSecrets); err != nil {
				return err
			} else if !kept {
				warnings = append(warnings, secretsGoneWarning(r, private.ImportedSecrets))
			}
		}
		if spec.DeleteData && !deleteData {
			warnings = append(warnings, dataKeptWarning(r))
		}
		return r.Uninstall(ctx, history, deleteData)
	})
	if errors.Is(err, lease.ErrNoNamespace) {
		if len(private.ImportedSecrets) > 0 {
			warnings = append(warnings, secretsGoneWarning(r, private.ImportedSecrets))
		}
		return warnings, r.ReleaseShared(ctx)
	}
	return redact(secrets, warnings, err)
}
