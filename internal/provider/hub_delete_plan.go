package provider

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"

	"github.com/headroom-tf/terraform-provider-headroom/internal/hub"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

// successorKey is the key in a hub's planned private state that holds a hub.Successor. Terraform passes that state to the
// delete of a replacement, which could not otherwise tell itself from a destroy.
const successorKey = "successor"

// planDelete warns of what the delete of the hub in the state does to its users. successor is nil for a destroy.
func (r *hubResource) planDelete(ctx context.Context, state hubModel, successor *hub.Successor, resp *resource.ModifyPlanResponse) {
	savePrivateKey(ctx, resp.Private, successorKey, successor, &resp.Diagnostics)
	private := loadPrivateState[hub.PrivateState](ctx, resp.Private, &resp.Diagnostics)
	if scope, err := r.cluster.connect(); err == nil {
		addWarnings(&resp.Diagnostics, r.hubs(scope).PreviewDelete(ctx, state.Namespace.ValueString(), state.Name.ValueString(), private, successor)...)
	}
}

// planReplacement is for the plan of a create. If that has the private state of a predecessor, it replaces that hub.
// A replacement with another name or namespace has been through planDelete already, while Terraform still showed the old state.
// Terraform shows the warnings of this plan only for a tainted hub, and not with -replace.
func (r *hubResource) planReplacement(ctx context.Context, plan hubModel, resp *resource.ModifyPlanResponse) {
	diags := &resp.Diagnostics
	earlier := loadPrivateKey[*hub.Successor](ctx, resp.Private, successorKey, diags)
	if loadPrivateState[kube.Owner](ctx, resp.Private, diags).Instance != "" && (earlier == nil || earlier.InPlace) {
		r.planDelete(ctx, plan, &hub.Successor{InPlace: true, MaxInterruptedUsers: plan.MaxInterruptedUsers.ValueInt32Pointer()}, resp)
	}
}
