package pool

import (
	"context"
	"fmt"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/contract"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/sizing"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/delay"
)

// boostManager is the field manager of a boost. It is not the provider's, so an apply leaves a boost alone.
const boostManager = "kubectl-headroom"

// A BoostResult is what became of a boost that was written or ended. Users' scripts read its JSON, so those names never change.
type BoostResult struct {
	Identity
	// Boost is zero if it was ended. Replaced is the one that was in force before.
	Boost    contract.Boost `json:"boost,omitzero"`
	Replaced contract.Boost `json:"replaced,omitzero"`
	// Confirmed means that the scaler has acted on it. Otherwise Cause says why not, and Wanted is nil.
	Confirmed bool   `json:"confirmed"`
	Cause     string `json:"cause,omitempty"`
	// Wanted is the pool's new size. Capped means that max_replicas cuts it off.
	Wanted *int32 `json:"wanted"`
	Capped bool   `json:"capped"`
}

// Boost replaces the pool's boost, or ends it if given the zero Boost, and waits up to patience for the scaler to confirm.
// It returns an error only if it has not written the change.
func (p Pools) Boost(ctx context.Context, found Found, boost contract.Boost, patience time.Duration) (BoostResult, error) {
	result := BoostResult{Identity: found.Identity, Boost: boost}
	if found.spec.Scaling == nil {
		return result, fmt.Errorf("%s has no scaler, and only a scaler acts on a boost; raise its replicas in Terraform, or give it a scaler", found)
	}
	value := "null"
	if boost.Replicas > 0 {
		// The annotation has whole seconds, and the scaler's answer is compared with this.
		result.Boost.Until = boost.Until.UTC().Truncate(time.Second)
		value = fmt.Sprintf("%q", boost.Annotation())
	}
	// An error here comes again while waiting.
	before, _ := p.readStatus(ctx, found.spec)
	result.Replaced = before.Boost
	endpoint, err := p.Scope.Client.Endpoint(ctx, found.spec.Workload().Ref(), "")
	if err == nil {
		patch := fmt.Appendf(nil, `{"metadata":{"annotations":{%q:%s}}}`, contract.BoostAnnotation, value)
		_, err = endpoint.Patch(ctx, found.Name, types.MergePatchType, patch, metav1.PatchOptions{FieldManager: boostManager})
	}
	if err != nil {
		return result, fmt.Errorf("writing the boost of %s: %w", found, err)
	}
	status, err := p.awaitBoost(ctx, found.spec, result.Boost, patience)
	if err != nil {
		result.Cause = err.Error()
		return result, nil
	}
	result.Confirmed, result.Wanted, result.Capped = true, &status.Size, boost.Replicas > 0 && status.Term == sizing.TermMaxReplicas
	return result, nil
}

// awaitBoost returns the first status that has the boost. It gives up at once if the scaler cannot answer.
func (p Pools) awaitBoost(ctx context.Context, spec Spec, boost contract.Boost, patience time.Duration) (contract.Status, error) {
	// The status is the better witness, so it does not matter if the scaler's own objects cannot be read.
	if outage, _ := p.scalerOutage(ctx, spec, time.Now()); outage != nil {
		return contract.Status{}, outage
	}
	for deadline := time.Now().Add(patience); ; {
		status, err := p.readStatus(ctx, spec)
		if err == nil {
			err = spec.checkAccepted(status)
		}
		// Without Nodes, the status is from a scaler that would not report a boost, so it does not show that one has ended.
		if err != nil || status.Nodes != nil && status.Boost.Replicas == boost.Replicas && status.Boost.Until.Equal(boost.Until) {
			return status, err
		}
		if !time.Now().Before(deadline) {
			return status, fmt.Errorf("scaler %s/%s has not answered in %s (one older than 0.3.0 acts without answering); read its log: %s",
				spec.Namespace, spec.Scaling.Scaler, patience, spec.scalerLogCommand())
		}
		if err := delay.Sleep(ctx, statusInterval); err != nil {
			return status, err
		}
	}
}
