package release

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/manifest"
)

// Drift is how the cluster differs from a revision's manifest.
type Drift struct {
	// Edits are the objects that an upgrade restores.
	Edits []kube.Edit
	// Shared has a line for each shared object that lacks what the release needs.
	Shared []string
	// LargerClaims are not restored, and so do not count as drift.
	LargerClaims []LargerClaim
	// Intact are the objects that are as the manifest has them.
	Intact Intact
}

// Lines returns a line for each object that has drifted.
func (d Drift) Lines() (lines []string) {
	for _, edit := range d.Edits {
		lines = append(lines, edit.String())
	}
	return append(lines, d.Shared...)
}

// Drift compares the release's objects with the cluster. An upgrade that failed may or may not have reached an object, so
// after one, a field counts as edited only if it is as none of the revisions in effect had it. An unfinished install has no drift.
func (r Release) Drift(ctx context.Context, history History) (Drift, error) {
	return r.DriftSince(ctx, history, nil)
}

// DriftSince is Drift for a refresh. It does not read the objects that are listed in a version that is known to be intact.
func (r Release) DriftSince(ctx context.Context, history History, known Intact) (Drift, error) {
	if !history.Finished() {
		return Drift{}, nil
	}
	inEffect := history.InEffect()
	drift, err := r.driftFrom(ctx, inEffect[0], known)
	for _, failed := range inEffect[1:] {
		if err != nil || len(drift.Edits) == 0 {
			break
		}
		var later Drift
		later, err = r.driftFrom(ctx, failed, nil)
		drift.Edits = commonEdits(drift.Edits, later.Edits)
	}
	return drift, err
}

func commonEdits(some, others []kube.Edit) (common []kube.Edit) {
	for _, edit := range some {
		at := slices.IndexFunc(others, func(other kube.Edit) bool { return other.Ref == edit.Ref })
		if at < 0 {
			continue
		}
		edit.Paths = slices.DeleteFunc(edit.Paths, func(path string) bool { return !slices.Contains(others[at].Paths, path) })
		if edit.Live == nil || len(edit.Paths) > 0 {
			common = append(common, edit)
		}
	}
	return common
}

func (r Release) driftFrom(ctx context.Context, revision Revision, known Intact) (drift Drift, err error) {
	sorted, held, err := r.objectsOf(ctx, revision)
	if err != nil {
		return drift, err
	}
	// A finished Job or Pod may have been cleaned up, and creating it again would run it again.
	objects := manifest.Where(sorted.Namespaced, func(object manifest.Object) bool { return object.GetKind() != "Job" && object.GetKind() != "Pod" })
	if !revision.Ours() {
		objects = append(objects, sorted.ClusterScoped...) // An imported revision has no holders yet.
	}
	if len(known) > 0 {
		drift.Intact, objects = r.stillIntact(ctx, revision, known, objects)
	}
	for i, object := range objects {
		objects[i].Unstructured = asStored(object.Unstructured)
	}
	edits, live, err := r.Scope.Client.Edits(ctx, manifest.Unstructured(objects))
	if err != nil {
		return drift, err
	}
	drift.Intact = slices.Sorted(slices.Values(append(drift.Intact, r.intactAmong(revision, objects, live)...)))
	for _, edit := range edits {
		if wanted, _ := manifest.Find(objects, edit.Ref); edit.Live != nil {
			if claim, larger := largerClaim(nil, wanted.Unstructured, edit.Live); larger {
				drift.LargerClaims = append(drift.LargerClaims, claim)
				if edit.Paths = slices.DeleteFunc(edit.Paths, func(path string) bool { return path == requestedStorage.String() }); len(edit.Paths) == 0 {
					continue
				}
			}
		}
		drift.Edits = append(drift.Edits, edit)
	}
	if revision.Ours() {
		drift.Shared, err = r.Scope.SharedDrift(ctx, r.holderWith(nil, false), manifest.Unstructured(held))
	}
	return drift, err
}

// asStored changes a rendered object as Helm and the API server do when they store it.
func asStored(object *unstructured.Unstructured) *unstructured.Unstructured {
	unstructured.RemoveNestedField(object.Object, "metadata", "labels", kube.ManagedByLabel)
	return manifest.WithStringDataMerged(object)
}
