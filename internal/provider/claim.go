package provider

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/clusterscope"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/workloads"
)

// ownershipModel is the part of every resource's model that decides whether it may take over an object.
type ownershipModel struct {
	TakeOwnership types.Bool `tfsdk:"take_ownership"`
}

// ownerFor returns the owner with take_ownership set, and marked for a create or an update.
func (m ownershipModel) ownerFor(owner kube.Owner, creating bool) kube.Owner {
	owner.Creating, owner.TakeOwnership = creating, m.TakeOwnership.ValueBool()
	return owner
}

// plannedOwner returns the owner that a plan is made for. In a replacement, it has the ID of the old instance,
// so the plan does not warn about the object that is being replaced.
func (m ownershipModel) plannedOwner(ctx context.Context, req resource.ModifyPlanRequest, diags *diag.Diagnostics) kube.Owner {
	return m.ownerFor(loadPrivateState[kube.Owner](ctx, req.Private, diags), req.State.Raw.IsNull())
}

// warnOfClaim warns during the plan of a new pool, scheduler or scaler if its Deployment already exists and belongs to someone else.
// allKnown is false while any value that goes into the configuration's digest is unknown.
func (m ownershipModel) warnOfClaim(ctx context.Context, req resource.ModifyPlanRequest, scope *clusterscope.Scope, workload workloads.Workload, configuration workloads.Configuration, allKnown bool, diags *diag.Diagnostics) {
	if !req.State.Raw.IsNull() || workload.Namespace == "" || workload.Name == "" {
		return
	}
	live, err := workloads.GetObject(ctx, scope.Client, workload)
	if err != nil {
		return
	}
	if !allKnown {
		configuration.Digest = ""
	}
	claim, err := workloads.Claim(ctx, scope.Client, workload, m.plannedOwner(ctx, req, diags), configuration, live)
	addWarnings(diags, claim.Warnings...)
	warnAtPlan(diags, err)
}
