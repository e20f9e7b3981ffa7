package hub

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/headroom-tf/terraform-provider-headroom/internal/hub/release"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/priority"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/values"
)

// Deployed is the status of a release in service.
const Deployed = "deployed"

// Live is a hub as the cluster has it.
type Live struct {
	// Revision is zero if the release is gone but shared objects still list it, or it had imported secrets.
	Revision    int
	Status, URL string
	// Labels say which resource the release belongs to.
	Labels map[string]string
	// Drift has a line for each way in which the hub differs from the revision that was last applied.
	Drift []string

	// keyring names the Secret in which a delete would leave the imported secrets. It is empty unless the release has them all.
	keyring   string
	refreshed Refreshed
	current   *recordedHub
}

// UsersShownBy returns the pods that the running hub's users can start, as far as the non-sensitive values show them.
// It returns nil if there is no hub, or its values describe pods that could not start.
func (l *Live) UsersShownBy(shown []values.Values) *Users {
	if l.current == nil {
		return nil
	}
	nonSensitive, all := values.Merge(shown...), l.current.revision.Values()
	return l.current.usersWithout(slices.DeleteFunc(all.Leaves(), func(path values.Path) bool {
		value, present := nonSensitive.Lookup(path)
		return present && reflect.DeepEqual(value, all.Get(path...))
	}))
}

// Read returns the hub as the cluster has it, or nil if nothing of it exists.
func (h Hubs) Read(ctx context.Context, namespace, name string, private PrivateState) (*Live, error) {
	r := h.release(namespace, name, private)
	defer h.Scope.Client.ClearDeadLease(ctx, namespace, r.LeaseName())()
	history, err := r.HistorySince(ctx, private.Revision)
	if err != nil {
		return nil, err
	}
	if history.Gone() {
		// Only the state knows that the hub had imported secrets. If it left the state, the next apply would bring it back without them.
		if len(private.ImportedSecrets) == 0 {
			if holds, err := r.StillHolds(ctx); !holds {
				return nil, err
			}
		}
		return &Live{Status: "uninstalled", Drift: []string{"release " + r.String() + " is missing"}}, nil
	}
	last := history.Last()
	live := &Live{Revision: last.Version, Status: last.Info.Status.String(), Labels: history.OwnerLabels()}
	api, err := h.Scope.Client.API(ctx, time.Time{})
	if err != nil {
		return nil, err
	}
	live.refreshed.KubernetesVersion, live.refreshed.Karpenter = api.Version.GitVersion, api.HasKarpenter()
	drift, err := r.DriftSince(ctx, history, private.Intact)
	if err != nil {
		return nil, err
	}
	live.refreshed.Edits, live.refreshed.Intact = editsIn(drift), drift.Intact
	switch {
	case !last.Deployed():
		live.Drift = []string{fmt.Sprintf("revision %d is %s", last.Version, live.Status)}
	case last.Version != private.Revision:
		live.Drift = describeNewerRevision(history, private)
	default:
		live.Drift = drift.Lines()
	}
	current, err := currentHub(history)
	if err != nil || current == nil {
		return live, err
	}
	live.current, live.refreshed.Protection = current, current.protection()
	if len(drift.LargerClaims) > 0 {
		live.refreshed.LargerClaims = traceClaims(drift.LargerClaims, current.allValues())
	}
	if imported := private.importedIn(current); len(imported) > 0 && len(imported.Leaves()) == len(private.ImportedSecrets) {
		ring, err := openKeyring(ctx, r, current.jupyterHub)
		if err != nil {
			return nil, err
		}
		live.keyring, live.refreshed.SecretsUnkept = ring.String(), !values.Equal(imported, ring.lookUp(private.ImportedSecrets, nil).Values)
	}
	if private.PullerClass != "" {
		users, err := priority.Read(ctx, h.Scope.Client, current.values.StringAt(classSetting.trait...))
		if err != nil && !apierrors.IsForbidden(err) {
			return nil, err
		}
		if !private.PullersFit(users, h.Cutoff) {
			live.Drift = append(live.Drift, "the pullers' priority no longer fits class "+users.Name)
		}
	}
	live.URL, err = h.url(ctx, current, private)
	return live, err
}

// describeNewerRevision describes a revision that the state does not know. It names keys and never values, which may be secret.
func describeNewerRevision(history release.History, private PrivateState) []string {
	last, applied := history.Last(), private.Revision
	lines := []string{fmt.Sprintf("revision %d was made outside this resource, which last applied revision %d", last.Version, applied)}
	if last.Ours() && last.Labels[kube.InstanceLabel] == private.Instance {
		if target, isRollback := last.RollbackTarget(); isRollback {
			return []string{fmt.Sprintf("this resource rolled back to revision %d after an upgrade failed, which made revision %d", target, last.Version)}
		}
		lines[0] = fmt.Sprintf("revision %d was made by this resource, but the state is from revision %d", last.Version, applied)
	}
	ours, ok := history.Find(applied)
	if !ok {
		return lines
	}
	if version := last.Chart.Metadata.Version; version != ours.Chart.Metadata.Version {
		lines = append(lines, "the chart's version is "+version)
	}
	if keys := slices.Concat(values.Compare(ours.Values(), last.Values())); len(keys) > 0 {
		lines = append(lines, "its values differ in "+problem.List(keys, ", "))
	}
	return lines
}
