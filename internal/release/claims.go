package release

import (
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/headroom-tf/terraform-provider-headroom/internal/kube"
)

// KeptLabel marks a claim that outlived its release. The next release in the namespace that names it takes it up.
const KeptLabel = kube.KeyPrefix + "kept"

func (op *operation) markKept(claim *unstructured.Unstructured) error {
	return op.patchClaim(kube.RefOf(claim), fmt.Sprintf(`{"metadata":{"labels":{%q:"true"}}}`, KeptLabel))
}

// takeUpClaims makes kept claims this release's own, which Helm would refuse if the release was renamed.
func (op *operation) takeUpClaims(objects []Object) error {
	claims, err := sortByScope(op.ctx, op.Scope.Client, op.Namespace, where(objects, func(object Object) bool { return object.Ref().GroupKind == kube.ClaimKind }))
	if err != nil {
		return err
	}
	for _, claim := range claims.namespaced {
		live, err := op.Scope.Get(op.ctx, claim.Ref())
		if err == nil && live != nil && live.GetLabels()[KeptLabel] != "" {
			// The label itself goes once the revision is recorded, so a refused install leaves the claim free.
			op.takenUp = append(op.takenUp, claim.Ref())
			err = op.patchClaim(claim.Ref(), fmt.Sprintf(`{"metadata":{"annotations":{%q:%q,%q:%q}}}`,
				kube.HelmNameAnnotation, op.Name, kube.HelmNamespaceAnnotation, op.Namespace))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (op *operation) unmarkTakenUp() error {
	for _, claim := range op.takenUp {
		if err := op.patchClaim(claim, fmt.Sprintf(`{"metadata":{"labels":{%q:null}}}`, KeptLabel)); err != nil {
			return err
		}
	}
	return nil
}

func (op *operation) patchClaim(ref kube.Ref, patch string) error {
	_, err := op.Scope.CoreV1().PersistentVolumeClaims(ref.Namespace).Patch(op.ctx, ref.Name, types.MergePatchType, []byte(patch), metav1.PatchOptions{FieldManager: kube.Manager})
	if err != nil {
		return fmt.Errorf("marking %s: %w", ref, err)
	}
	return nil
}
