package release

import (
	"fmt"

	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/values"
)

var (
	requestedStorage = values.Dotted("spec.resources.requests.storage")
	providedStorage  = values.Dotted("status.capacity.storage")
)

// A LargerClaim is a volume claim that is larger in the cluster than in the manifest. Kubernetes cannot shrink it.
type LargerClaim struct {
	Name string
	// Wanted is the size as the manifest spells it, and Live is the claim's.
	Wanted, Live string
}

// largerClaim reports whether the live object is a claim that must keep its size. base is what earlier revisions set, or nil.
func largerClaim(base, wanted, live *unstructured.Unstructured) (LargerClaim, bool) {
	if kube.RefOf(wanted).GroupKind != kube.ClaimKind {
		return LargerClaim{}, false
	}
	want, have, provided := storageAt(wanted, requestedStorage), storageAt(live, requestedStorage), storageAt(live, providedStorage)
	// Kubernetes does let a request be lowered while the expansion that an earlier revision asked for has not happened.
	correctsExpansion := base != nil && have.Equal(storageAt(base, requestedStorage)) && !provided.IsZero() && want.Cmp(provided) > 0
	claim := LargerClaim{Name: live.GetName(), Wanted: fmt.Sprint(values.Values(wanted.Object).Get(requestedStorage...)), Live: have.String()}
	return claim, !want.IsZero() && have.Cmp(want) > 0 && !correctsExpansion
}

// storageAt returns zero if the field is not a quantity.
func storageAt(claim *unstructured.Unstructured, path values.Path) resource.Quantity {
	amount, _ := kube.ParseQuantity(fmt.Sprint(values.Values(claim.Object).Get(path...)))
	return amount
}

func (c LargerClaim) keepIn(wanted *unstructured.Unstructured) {
	values.Values(wanted.Object).Set(requestedStorage, c.Live)
}
