package release

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/headroom-tf/terraform-provider-headroom/internal/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/manifest"
)

// patcher implements helm.Patcher.
type patcher struct {
	// previous is what earlier revisions may have left in the cluster, and desired are the new revision's namespaced objects.
	previous previousObjects
	desired  []manifest.Object
	// largerClaims are the claims that have kept their size so far.
	largerClaims []LargerClaim
}

// PatchBase returns what the revisions in effect have set in the object.
func (p *patcher) PatchBase(ref kube.Ref) (*unstructured.Unstructured, error) {
	return p.previous.merged(ref)
}

// BeforePatch keeps a claim from shrinking. It leaves alone a workload that neither changes nor has drifted, because Helm's patch
// would remove what others have added to lists such as its tolerations, and so restart pods that the plan did not name.
func (p *patcher) BeforePatch(base, wanted, live *unstructured.Unstructured) bool {
	if claim, larger := largerClaim(base, wanted, live); larger {
		claim.keepIn(wanted)
		p.largerClaims = append(p.largerClaims, claim)
	}
	object, found := manifest.Find(p.desired, kube.RefOf(wanted))
	return !found || !object.IsWorkload() || p.previous.differsFrom(object) || len(kube.Differences(wanted, live)) > 0
}
