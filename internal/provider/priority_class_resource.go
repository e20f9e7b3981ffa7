package provider

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/pool"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/clusterscope"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/priority"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

type priorityClassResource struct{ base }

var _ resource.ResourceWithModifyPlan = (*priorityClassResource)(nil)

func newPriorityClassResource() resource.Resource {
	return &priorityClassResource{base{kind: "priority_class", keys: []string{"name"}}}
}

func (r *priorityClassResource) ModifyPlan(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	defer r.keepOwnerOfTainted(ctx, req, resp)
	if req.Plan.Raw.IsNull() {
		return
	}
	plan := read[priorityClassModel](ctx, req.Plan, &resp.Diagnostics)
	plan.effectiveModel = r.cluster.defaults.effective(ctx, plan.Labels, plan.Annotations)
	resp.Diagnostics.Append(resp.Plan.Set(ctx, plan)...)
	class := plan.class()
	if plan.Value.IsUnknown() {
		r.cluster.plannedClasses.Store(class.Name, nil)
	} else {
		r.cluster.plannedClasses.Store(class.Name, &class)
	}
	scope := r.cluster.forPlan(&resp.Diagnostics)
	if scope == nil || plan.Name.IsUnknown() || resp.Plan.Raw.Equal(req.State.Raw) {
		return
	}
	warnAtPlan(&resp.Diagnostics, priority.CheckSoleDefault(ctx, scope.Client, class))
	if !req.State.Raw.IsNull() {
		return
	}
	if live, err := priority.Read(ctx, scope.Client, class.Name); err == nil && live != nil {
		var digest string
		if resp.Plan.Raw.IsFullyKnown() {
			digest = kube.Digest(class)
		}
		claim, err := priority.Claim(scope.Client, class, digest, live, plan.plannedOwner(ctx, req, &resp.Diagnostics))
		addWarnings(&resp.Diagnostics, claim.Warnings...)
		warnAtPlan(&resp.Diagnostics, err)
	}
}

// apply writes the planned class, and replaces the placeholders that have another priority.
func (r *priorityClassResource) apply(ctx context.Context, verb string, limit timeout, plan priorityClassModel, owner kube.Owner, to response) {
	class := plan.class()
	if r.runWithTimeout(ctx, verb, limit, to.diags, func(ctx context.Context, scope *clusterscope.Scope) error {
		warnings, err := priority.Apply(ctx, scope, class, owner)
		if addWarnings(to.diags, warnings...); err != nil {
			return err
		}
		// A failure here is only a warning, because the class exists and the next plan of each pool replaces its placeholders.
		if err := (pool.Pools{Scope: scope, Cutoff: r.cluster.cutoff}).Roll(ctx, class); err != nil {
			addWarnings(to.diags, problem.New("Placeholders keep their old priority", "%w", err))
		}
		return nil
	}) {
		r.save(ctx, to, plan, owner)
	}
}

func (r *priorityClassResource) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	plan := read[priorityClassModel](ctx, req.Plan, &resp.Diagnostics)
	owner := r.newOwner(ctx, req.Plan, plan.ownershipModel, &resp.Diagnostics)
	r.apply(ctx, "create", plan.Timeouts.Create, plan, owner, response{&resp.State, resp.Identity, resp.Private, &resp.Diagnostics})
}

func (r *priorityClassResource) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	state := read[priorityClassModel](ctx, req.State, &resp.Diagnostics)
	owner := loadPrivateState[kube.Owner](ctx, req.Private, &resp.Diagnostics)
	var live *priority.Class
	if !r.beginRead(ctx, req, resp, owner) || !r.runWithTimeout(ctx, "read", state.Timeouts.Read, &resp.Diagnostics, func(ctx context.Context, scope *clusterscope.Scope) (err error) {
		if live, err = priority.Read(ctx, scope.Client, state.Name.ValueString()); live != nil && owner.Instance == "" {
			return priority.CheckWritable(live.Name, live.Labels, kube.Importer(live.Labels))
		}
		return err
	}) {
		return
	}
	if live == nil {
		resp.State.RemoveResource(ctx)
		return
	}
	state.refresh(*live, r.cluster.defaults.metadata(), owner.Instance != "" && !owner.MayDelete(live.Labels))
	if checkOwnership(ctx, resp, &owner, live.Labels) {
		r.save(ctx, response{&resp.State, resp.Identity, resp.Private, &resp.Diagnostics}, state, owner)
	}
}

func (r *priorityClassResource) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	plan, state := read[priorityClassModel](ctx, req.Plan, &resp.Diagnostics), read[priorityClassModel](ctx, req.State, &resp.Diagnostics)
	owner := plan.ownerFor(loadAdoptedPrivateState[kube.Owner](ctx, req.Private, &resp.Diagnostics), false)
	if to := (response{&resp.State, resp.Identity, resp.Private, &resp.Diagnostics}); semanticallyEqual(plan.class(), state.class()) && plan.Drift.Equal(state.Drift) {
		r.save(ctx, to, plan, owner)
	} else {
		r.apply(ctx, "update", plan.Timeouts.Update, plan, owner, to)
	}
}

func (r *priorityClassResource) Delete(ctx context.Context, req resource.DeleteRequest, resp *resource.DeleteResponse) {
	state := read[priorityClassModel](ctx, req.State, &resp.Diagnostics)
	r.deleteShared(ctx, req, state.Timeouts.Delete, &resp.Diagnostics, func(ctx context.Context, scope *clusterscope.Scope, owner kube.Owner) error {
		return priority.Delete(ctx, scope, state.Name.ValueString(), owner)
	})
}
