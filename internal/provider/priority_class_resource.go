package provider

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"

	"github.com/headroom-tf/terraform-provider-headroom/internal/clusterscope"
	"github.com/headroom-tf/terraform-provider-headroom/internal/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/pool"
	"github.com/headroom-tf/terraform-provider-headroom/internal/priority"
	"github.com/headroom-tf/terraform-provider-headroom/internal/problem"
)

type priorityClassResource struct{ base }

var _ resource.ResourceWithModifyPlan = (*priorityClassResource)(nil)

func newPriorityClassResource() resource.Resource {
	return &priorityClassResource{base{kind: "priority_class", keys: []string{"name"}}}
}

func (r *priorityClassResource) ModifyPlan(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	if req.Plan.Raw.IsNull() {
		return
	}
	plan := read[priorityClassModel](ctx, req.Plan, &resp.Diagnostics)
	class := plan.class()
	if plan.Value.IsUnknown() {
		r.cluster.plannedClasses.Store(class.Name, nil)
	} else {
		r.cluster.plannedClasses.Store(class.Name, &class)
	}
	scope := r.cluster.forPlan(&resp.Diagnostics)
	if scope == nil || plan.Name.IsUnknown() || req.Plan.Raw.Equal(req.State.Raw) {
		return
	}
	warnAtPlan(&resp.Diagnostics, priority.CheckSoleDefault(ctx, scope.Client, class))
	if !req.State.Raw.IsNull() {
		return
	}
	if live, err := priority.Read(ctx, scope.Client, class.Name); err == nil && live != nil {
		warnAtPlan(&resp.Diagnostics, priority.Admit(class.Name, live.Labels, recall[kube.Owner](ctx, req.Private, &resp.Diagnostics)))
	}
}

func (r *priorityClassResource) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	plan := read[priorityClassModel](ctx, req.Plan, &resp.Diagnostics)
	owner := r.newOwner(ctx, req.Plan, &resp.Diagnostics)
	if r.within(ctx, "create", plan.Timeouts.Create, &resp.Diagnostics, func(ctx context.Context, scope *clusterscope.Scope) error {
		if err := priority.Apply(ctx, scope, plan.class(), owner); err != nil {
			return err
		}
		// Only a warning: the class is made, and each pool's own plan says what is left to do.
		if err := (pool.Pools{Scope: scope, Cutoff: r.cluster.cutoff}).Roll(ctx, plan.class()); err != nil {
			addWarnings(&resp.Diagnostics, problem.New("Placeholders keep their old priority", "%w", err))
		}
		return nil
	}) {
		r.save(ctx, stored{&resp.State, resp.Identity, resp.Private, &resp.Diagnostics}, plan, owner)
	}
}

func (r *priorityClassResource) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	state := read[priorityClassModel](ctx, req.State, &resp.Diagnostics)
	owner := recall[kube.Owner](ctx, req.Private, &resp.Diagnostics)
	var live *priority.Class
	if !r.beginRead(ctx, req, resp, owner) || !r.within(ctx, "read", state.Timeouts.Read, &resp.Diagnostics, func(ctx context.Context, scope *clusterscope.Scope) (err error) {
		if live, err = priority.Read(ctx, scope.Client, state.Name.ValueString()); live != nil && owner.Instance == "" {
			return priority.Admit(live.Name, live.Labels, kube.Importer(live.Labels))
		}
		return err
	}) {
		return
	}
	if live == nil {
		resp.State.RemoveResource(ctx)
		return
	}
	state.refresh(*live, state.Value.IsNull())
	if stillOurs(ctx, resp, &owner, live.Labels) {
		r.save(ctx, stored{&resp.State, resp.Identity, resp.Private, &resp.Diagnostics}, state, owner)
	}
}

func (r *priorityClassResource) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	plan, state := read[priorityClassModel](ctx, req.Plan, &resp.Diagnostics), read[priorityClassModel](ctx, req.State, &resp.Diagnostics)
	owner := recallAdopted[kube.Owner](ctx, req.Private, &resp.Diagnostics)
	if same(plan.class(), state.class()) && plan.Drift.Equal(state.Drift) || r.within(ctx, "update", plan.Timeouts.Update, &resp.Diagnostics, func(ctx context.Context, scope *clusterscope.Scope) error {
		return priority.Apply(ctx, scope, plan.class(), owner)
	}) {
		r.save(ctx, stored{&resp.State, resp.Identity, resp.Private, &resp.Diagnostics}, plan, owner)
	}
}

func (r *priorityClassResource) Delete(ctx context.Context, req resource.DeleteRequest, resp *resource.DeleteResponse) {
	state := read[priorityClassModel](ctx, req.State, &resp.Diagnostics)
	owner := recall[kube.Owner](ctx, req.Private, &resp.Diagnostics)
	r.within(ctx, "delete", state.Timeouts.Delete, &resp.Diagnostics, func(ctx context.Context, scope *clusterscope.Scope) error {
		return priority.Delete(ctx, scope, state.Name.ValueString(), owner)
	})
}
