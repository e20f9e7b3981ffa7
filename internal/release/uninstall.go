package release

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"helm.sh/helm/v3/pkg/action"
	helmrelease "helm.sh/helm/v3/pkg/release"
	"helm.sh/helm/v3/pkg/storage/driver"

	"github.com/headroom-tf/terraform-provider-headroom/internal/diagnose"
	"github.com/headroom-tf/terraform-provider-headroom/internal/kube"
)

// uninstallDescription tells an uninstall of ours that has not finished from a helm uninstall --keep-history.
const uninstallDescription = "Being removed by " + kube.Manager

// Uninstall removes the release, all but its data. Call it from Exclusively.
// The records go last, so an interrupted uninstall can be repeated.
func (r Release) Uninstall(ctx context.Context, history History, deleteData bool) error {
	if history.Gone() {
		return r.Abandon(ctx)
	}
	_, err := r.run(ctx, Spec{DeleteData: deleteData}, history, uninstallEvents, func(op *operation, configuration *action.Configuration) error {
		hooks, err := op.clusterScopedHooks(history.Last())
		if err != nil {
			return err
		}
		if history.Last().Info.Status != helmrelease.StatusUninstalled {
			if err := op.join(hooks); err != nil {
				return err
			}
			uninstall := action.NewUninstall(configuration)
			uninstall.KeepHistory, uninstall.Description = true, uninstallDescription
			if _, err := uninstall.Run(r.Name); err != nil {
				return err
			}
		}
		if err := op.removeRest(hooks); err != nil {
			return err
		}
		for _, revision := range history {
			if _, err := configuration.Releases.Delete(r.Name, revision.Version); err != nil && !errors.Is(err, driver.ErrReleaseNotFound) {
				return fmt.Errorf("deleting revision %d of release %s: %w", revision.Version, r, err)
			}
		}
		return nil
	})
	return err
}

func (op *operation) removeRest(hooks []Object) error {
	if err := op.pruneAll(); err != nil {
		return err
	}
	if err := op.sweepHooks(); err != nil {
		return err
	}
	// A load balancer that is still being removed would collide with the hub's successor.
	for _, ref := range op.deleting {
		if err := diagnose.Wait(op.ctx, op.Scope.Client, ref, kube.Gone); err != nil {
			return err
		}
	}
	return op.leave(slices.Concat(op.before.clusterScoped, hooks))
}

// pruneAll deletes the release's namespaced objects, once. Helm asks for it only if its last manifest has some.
func (op *operation) pruneAll() error {
	objects := op.before.namespaced
	op.before.namespaced = nil
	return op.prune(objects)
}
