package provider

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/clusterscope"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/workloads"
)

// readWorkload implements Read for a pool, a scheduler or a scaler. refresh receives the spec that was last written, or nil during an
// import. It must update the model that state points to, and return the live workload, or nil if there is none.
func readWorkload[Spec any](ctx context.Context, b *base, req resource.ReadRequest, resp *resource.ReadResponse, state interface{ spec() Spec }, limit timeout,
	refresh func(ctx context.Context, scope *clusterscope.Scope, applied *Spec) (*workloads.Live[Spec], error),
) {
	owner := loadPrivateState[kube.Owner](ctx, req.Private, &resp.Diagnostics)
	var applied *Spec
	if owner.Instance != "" {
		applied = new(state.spec())
	}
	var live *workloads.Live[Spec]
	if !b.beginRead(ctx, req, resp, owner) || !b.runWithTimeout(ctx, "read", limit, &resp.Diagnostics, func(ctx context.Context, scope *clusterscope.Scope) (err error) {
		live, err = refresh(ctx, scope, applied)
		return err
	}) {
		return
	}
	if live == nil || live.Spec == nil && applied == nil {
		resp.State.RemoveResource(ctx)
	} else if live.Spec == nil || checkOwnership(ctx, resp, &owner, live.Labels) {
		addWarnings(&resp.Diagnostics, live.Warnings...)
		var model any = state
		if partly, ok := model.(interface{ stored() any }); ok {
			model = partly.stored()
		}
		b.save(ctx, response{&resp.State, resp.Identity, resp.Private, &resp.Diagnostics}, model, owner)
	}
}
