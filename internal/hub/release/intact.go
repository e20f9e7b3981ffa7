package release

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/manifest"
)

// Intact has a digest for each version of an object that was compared with a manifest and did not differ. It is stored in
// a hub's private state. An outdated digest matches nothing, and so only makes a refresh slower.
type Intact []string

// digester returns the function that gives the digest of an object's version under the revision. The digest also covers the
// provider's version, because another one may compare differently. The revision's number and time stand for its manifest,
// which may have write-only secrets, because the state must hold no digest of those.
func (r Release) digester(revision Revision) func(version string) string {
	comparison := sha256.Sum256(fmt.Appendln(nil, r.Scope.Client.UserAgent, revision.Version, revision.Info.LastDeployed.UnixNano()))
	return func(version string) string {
		return fmt.Sprintf("%.8x", sha256.Sum256(append(comparison[:], version...)))
	}
}

// intactAmong compares each of the revision's objects with the live one at the same index, which may be nil.
// An object that admission has changed does not count, because that becomes drift if the webhook is removed.
func (r Release) intactAmong(revision Revision, objects []manifest.Object, live []*unstructured.Unstructured) (intact Intact) {
	digest := r.digester(revision)
	// A chart may render one object twice, and then it must agree with both.
	var differing Intact
	for i, object := range objects {
		if live[i] == nil {
			continue
		}
		if seen := digest(kube.VersionOf(object.Ref().GroupKind, live[i])); len(kube.Differences(object.Unstructured, live[i])) == 0 {
			intact = append(intact, seen)
		} else {
			differing = append(differing, seen)
		}
	}
	return slices.DeleteFunc(intact, func(seen string) bool { return slices.Contains(differing, seen) })
}

// stillIntact sorts the revision's objects into those that are listed in a known version, and those that must be read.
func (r Release) stillIntact(ctx context.Context, revision Revision, known Intact, objects []manifest.Object) (intact Intact, others []manifest.Object) {
	digest := r.digester(revision)
	for _, object := range objects {
		if listed := digest(r.Scope.Client.ListedVersion(ctx, object.Ref())); slices.Contains(known, listed) {
			intact = append(intact, listed)
		} else {
			others = append(others, object)
		}
	}
	return intact, others
}

// intact returns the objects that the operation has left as its target has them, going by the last that it saw of each.
func (op *operation) intact() Intact {
	var objects []manifest.Object
	var live []*unstructured.Unstructured
	for _, object := range op.desired {
		object.Unstructured = asStored(object.DeepCopy())
		objects, live = append(objects, object), append(live, op.lastSeen[object.Ref()])
	}
	return slices.Sorted(slices.Values(op.intactAmong(op.target, objects, live)))
}
