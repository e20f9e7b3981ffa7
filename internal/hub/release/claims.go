package release

import (
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/manifest"
)

// KeptLabel marks a claim that outlived its release. The next release in the namespace that names it reuses it.
const KeptLabel = kube.KeyPrefix + "kept"

func (op *operation) markKept(claim kube.Ref) error {
	return op.patchClaim(claim, fmt.Sprintf(`{"metadata":{"labels":{%q:"true"}}}`, KeptLabel))
}

// reuseKeptClaims marks the kept claims that the manifest names as this release's. If the release was renamed, Helm would otherwise refuse them.
func (op *operation) reuseKeptClaims(objects []manifest.Object) error {
	claims, err := op.sortByScope(op.ctx, manifest.Where(objects, func(object manifest.Object) bool { return object.Ref().GroupKind == kube.ClaimKind }))
	if err != nil {
		return err
	}
	for _, claim := range claims.Namespaced {
		live, err := op.Scope.Client.Get(op.ctx, claim.Ref())
		if err == nil && live != nil && live.GetLabels()[KeptLabel] != "" {
			// The label is removed only once the revision is recorded, so that another release can still use the claim if this install is refused.
			op.reusedClaims = append(op.reusedClaims, claim.Ref())
			err = op.patchClaim(claim.Ref(), fmt.Sprintf(`{"metadata":{"annotations":{%q:%q,%q:%q}}}`,
				kube.HelmNameAnnotation, op.Name, kube.HelmNamespaceAnnotation, op.Namespace))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (op *operation) unmarkReusedClaims() error {
	for _, claim := range op.reusedClaims {
		if err := op.patchClaim(claim, fmt.Sprintf(`{"metadata":{"labels":{%q:null}}}`, KeptLabel)); err != nil {
			return err
		}
	}
	return nil
}

func (op *operation) patchClaim(ref kube.Ref, patch string) error {
	_, err := op.Scope.Client.CoreV1().PersistentVolumeClaims(ref.Namespace).Patch(op.ctx, ref.Name, types.MergePatchType, []byte(patch), metav1.PatchOptions{FieldManager: kube.Manager})
	if err != nil {
		return fmt.Errorf("marking %s: %w", ref, err)
	}
	return nil
}
