package provider

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scheduler"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/clusterscope"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/workloads"
)

type schedulerResource struct{ base }

var _ resource.ResourceWithModifyPlan = (*schedulerResource)(nil)

func newSchedulerResource() resource.Resource {
	return &schedulerResource{base{kind: "scheduler", keys: namespacedKeys}}
}

func (r *schedulerResource) ModifyPlan(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	defer r.keepOwnerOfTainted(ctx, req, resp)
	if req.Plan.Raw.IsNull() {
		return
	}
	plan := read[schedulerModel](ctx, req.Plan, &resp.Diagnostics)
	plan.effectiveModel = r.cluster.defaults.effective(ctx, plan.Labels, plan.Annotations)
	allKnown := req.Config.Raw.IsFullyKnown() && known(ctx, plan.EffectiveLabels, plan.EffectiveAnnotations)
	// An image that follows the server's version is unknown whenever the scheduler changes, because the same apply may upgrade the cluster.
	plan.Image = types.StringUnknown()
	if known(ctx, plan.Version, plan.ImageRepository) && !plan.Version.IsNull() {
		plan.Image = stringOrNull(plan.ImageRepository.ValueString() + ":" + plan.spec().Version)
	}
	if !req.State.Raw.IsNull() {
		state := read[schedulerModel](ctx, req.State, &resp.Diagnostics)
		keepSpelling(ctx, &plan.Requests, state.Requests)
		if version := plan.spec().Version; version != "" && version == state.spec().Version {
			plan.Version = state.Version
		}
		if allKnown && unchanged(plan, state) {
			plan.Image = state.Image
		}
	}
	resp.Diagnostics.Append(resp.Plan.Set(ctx, plan)...)

	if scope := r.cluster.forPlan(&resp.Diagnostics); scope != nil {
		_, err := scheduler.Image(ctx, scope.Client, plan.spec())
		warnAtPlan(&resp.Diagnostics, err)
		plan.warnOfClaim(ctx, req, scope, plan.workload(), scheduler.Configuration(scope.Client, plan.spec()), allKnown, &resp.Diagnostics)
	}
}

// unchanged reports whether the plan needs no write to the cluster. Pinning the version that is already running needs none.
func unchanged(plan, state schedulerModel) bool {
	want, have := plan.spec(), state.spec()
	if want.Version != "" && state.Image.ValueString() == want.ImageRepository+":"+want.Version {
		have.Version = want.Version
	}
	return semanticallyEqual(want, have) && !state.drifted()
}

func (r *schedulerResource) apply(ctx context.Context, verb string, limit timeout, plan schedulerModel, owner kube.Owner, to response) {
	if r.runWithTimeout(ctx, verb, limit, to.diags, func(ctx context.Context, scope *clusterscope.Scope) error {
		image, warnings, err := scheduler.Apply(ctx, scope, plan.spec(), owner, plan.CreateNamespace.ValueBool())
		addWarnings(to.diags, warnings...)
		plan.Image = stringOrNull(image)
		return err
	}) {
		r.save(ctx, to, plan, owner)
	}
}

func (r *schedulerResource) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	plan := read[schedulerModel](ctx, req.Plan, &resp.Diagnostics)
	owner := r.newOwner(ctx, req.Plan, plan.ownershipModel, &resp.Diagnostics)
	r.apply(ctx, "create", plan.Timeouts.Create, plan, owner, response{&resp.State, resp.Identity, resp.Private, &resp.Diagnostics})
}

func (r *schedulerResource) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	state := read[schedulerModel](ctx, req.State, &resp.Diagnostics)
	readWorkload(ctx, &r.base, req, resp, &state, state.Timeouts.Read, func(ctx context.Context, scope *clusterscope.Scope, applied *scheduler.Spec) (*workloads.Live[scheduler.Spec], error) {
		live, err := scheduler.Read(ctx, scope, state.workload(), applied, state.Image.ValueString())
		if live == nil || err != nil {
			return nil, err
		}
		state.refresh(live, r.cluster.defaults.metadata())
		return &live.Live, nil
	})
}

func (r *schedulerResource) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	plan, state := read[schedulerModel](ctx, req.Plan, &resp.Diagnostics), read[schedulerModel](ctx, req.State, &resp.Diagnostics)
	owner := plan.ownerFor(loadPrivateState[kube.Owner](ctx, req.Private, &resp.Diagnostics), false)
	to := response{&resp.State, resp.Identity, resp.Private, &resp.Diagnostics}
	if unchanged(plan, state) {
		plan.Image = state.Image
		r.save(ctx, to, plan, owner)
		return
	}
	r.apply(ctx, "update", plan.Timeouts.Update, plan, owner, to)
}

func (r *schedulerResource) Delete(ctx context.Context, req resource.DeleteRequest, resp *resource.DeleteResponse) {
	state := read[schedulerModel](ctx, req.State, &resp.Diagnostics)
	r.deleteShared(ctx, req, state.Timeouts.Delete, &resp.Diagnostics, func(ctx context.Context, scope *clusterscope.Scope, owner kube.Owner) error {
		return scheduler.Delete(ctx, scope, state.workload(), owner)
	})
}
