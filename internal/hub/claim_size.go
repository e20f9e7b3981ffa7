package hub

import (
	"github.com/headroom-tf/terraform-provider-headroom/internal/hub/release"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/values"
)

// A LargerClaim is a volume claim that is larger than the values ask for.
type LargerClaim struct {
	Name string `json:"name"`
	Size string `json:"size"`
	// Value is the path of the value that gives its size, if that could be traced.
	Value string `json:"value,omitempty"`
}

// traceClaims finds the value behind each claim's size. all has the values that the templates see, defaults included.
func traceClaims(claims []release.LargerClaim, all values.Values) (traced []LargerClaim) {
	for _, claim := range claims {
		traced = append(traced, LargerClaim{Name: claim.Name, Size: claim.Live, Value: problem.List(all.Trace("storage", claim.Wanted), " or ")})
	}
	return traced
}

// LargerClaimWarnings tell the user which value to raise for each claim of the hub.
func LargerClaimWarnings(namespace, name string, claims []LargerClaim) (warnings []*problem.Problem) {
	for _, claim := range claims {
		value := claim.Value
		if value == "" {
			value = "its size in the values"
		}
		warnings = append(warnings, problem.New("Claim "+claim.Name+" of hub "+namespace+"/"+name+" is larger than the values say",
			"The claim keeps its %s, because Kubernetes cannot shrink a claim. Set %s to %[1]s.", claim.Size, value))
	}
	return warnings
}
