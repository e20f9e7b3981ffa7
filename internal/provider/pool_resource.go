package provider

import (
	"context"
	"time"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/pool"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/clusterscope"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/workloads"
)

// poolResource is both headroom_pool and headroom_buffer.
type poolResource struct {
	base
	variant poolVariant
}

var (
	_ resource.ResourceWithModifyPlan     = (*poolResource)(nil)
	_ resource.ResourceWithValidateConfig = (*poolResource)(nil)
)

func newPoolResource() resource.Resource {
	return &poolResource{base{kind: workloads.PoolComponent, keys: namespacedKeys}, placeholdersVariant{}}
}

func (r *poolResource) Schema(ctx context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema = r.variant.schema(ctx)
}

func (r *poolResource) pools(scope *clusterscope.Scope) pool.Pools {
	return pool.Pools{Scope: scope, Cutoff: r.cluster.cutoff}
}

func (r *poolResource) ModifyPlan(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	defer r.keepOwnerOfTainted(ctx, req, resp)
	if req.Plan.Raw.IsNull() {
		return
	}
	plan := r.variant.model(ctx, req.Plan, &resp.Diagnostics)
	plan.effectiveModel = r.cluster.defaults.effective(ctx, plan.Labels, plan.Annotations)
	defer hideCalendarURL(plan.Schedule, &resp.Diagnostics)
	plan.ScheduleValidUntil = types.StringUnknown()
	if plan.Schedule.IsNull() || known(ctx, plan.Schedule, plan.Scaler) && !plan.spec().Expires() {
		plan.ScheduleValidUntil = types.StringNull()
	}
	allKnown := req.Config.Raw.IsFullyKnown() && known(ctx, plan.EffectiveLabels, plan.EffectiveAnnotations)
	changes, newScaler := true, true
	if !req.State.Raw.IsNull() {
		state := r.variant.model(ctx, req.State, &resp.Diagnostics)
		newScaler = !plan.Scaler.Equal(state.Scaler) || !plan.Namespace.Equal(state.Namespace)
		keepSpelling(ctx, &plan.Requests, state.Requests)
		keepSpelling(ctx, &plan.Limits, state.Limits)
		if allKnown && plan.changesOnlyState(state) {
			plan.ScheduleValidUntil, changes = state.ScheduleValidUntil, false
		}
	}
	resp.Diagnostics.Append(resp.Plan.Set(ctx, plan.stored())...)
	if allKnown && changes {
		addError(&resp.Diagnostics, "", plan.spec().Check(time.Now()))
	}
	scope := r.cluster.forPlan(&resp.Diagnostics)
	if newScaler && known(ctx, plan.Scaler, plan.Namespace) && !plan.Scaler.IsNull() {
		r.checkScaler(ctx, scope, workloads.Scaler(plan.Namespace.ValueString(), plan.Scaler.ValueString()), &resp.Diagnostics)
	}
	r.variant.checkPlan(ctx, r, scope, plan, req.State.Raw.IsNull(), &resp.Diagnostics)
	if scope == nil {
		return
	}
	plan.warnOfClaim(ctx, req, scope, plan.spec().Workload(), r.pools(scope).Configuration(plan.spec()), allKnown, &resp.Diagnostics)
}

// changesOnlyState reports whether the plan differs from the state only in arguments that are not written to the cluster.
func (m poolModel) changesOnlyState(state poolModel) bool {
	want, have := m.spec(), state.spec()
	if !want.ScalesItself() {
		have.MaxPending = want.MaxPending
	}
	if want.ScaledExternally {
		have.ScaledExternally, have.Replicas = true, want.Replicas
	}
	return semanticallyEqual(want, have) && !state.drifted()
}

func (r *poolResource) apply(ctx context.Context, verb string, limit timeout, plan poolModel, owner kube.Owner, to response) {
	defer hideCalendarURL(plan.Schedule, to.diags)
	spec := plan.spec()
	if r.runWithTimeout(ctx, verb, limit, to.diags, func(ctx context.Context, scope *clusterscope.Scope) error {
		result, err := r.pools(scope).Apply(ctx, spec, owner, pool.ApplyOptions{CreateNamespace: plan.CreateNamespace.ValueBool(), Wait: plan.Wait.ValueBool()})
		addWarnings(to.diags, result.Warnings...)
		plan.setValidUntil(result.ValidUntil)
		return err
	}) {
		// If growth stalled, the state still gets the planned size. The next refresh finds the real one, and the rest is planned.
		r.save(ctx, to, plan.stored(), owner)
	}
}

func (r *poolResource) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	plan := r.variant.model(ctx, req.Plan, &resp.Diagnostics)
	owner := r.newOwner(ctx, req.Plan, plan.ownershipModel, &resp.Diagnostics)
	r.apply(ctx, "create", plan.Timeouts.Create, plan, owner, response{&resp.State, resp.Identity, resp.Private, &resp.Diagnostics})
}

func (r *poolResource) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	state := r.variant.model(ctx, req.State, &resp.Diagnostics)
	readWorkload(ctx, &r.base, req, resp, &state, state.Timeouts.Read, func(ctx context.Context, scope *clusterscope.Scope, applied *pool.Spec) (*workloads.Live[pool.Spec], error) {
		live, err := r.pools(scope).Read(ctx, state.spec().Workload(), applied)
		if live == nil || err != nil {
			return nil, err
		}
		state.refresh(live, r.cluster.defaults.metadata())
		return &live.Live, nil
	})
}

func (r *poolResource) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	plan, state := r.variant.model(ctx, req.Plan, &resp.Diagnostics), r.variant.model(ctx, req.State, &resp.Diagnostics)
	owner := plan.ownerFor(loadPrivateState[kube.Owner](ctx, req.Private, &resp.Diagnostics), false)
	to := response{&resp.State, resp.Identity, resp.Private, &resp.Diagnostics}
	if plan.changesOnlyState(state) {
		plan.ScheduleValidUntil = state.ScheduleValidUntil
		r.save(ctx, to, plan.stored(), owner)
		return
	}
	r.apply(ctx, "update", plan.Timeouts.Update, plan, owner, to)
}

func (r *poolResource) Delete(ctx context.Context, req resource.DeleteRequest, resp *resource.DeleteResponse) {
	state := r.variant.model(ctx, req.State, &resp.Diagnostics)
	owner := loadPrivateState[kube.Owner](ctx, req.Private, &resp.Diagnostics)
	r.runWithTimeout(ctx, "delete", state.Timeouts.Delete, &resp.Diagnostics, func(ctx context.Context, scope *clusterscope.Scope) error {
		return r.pools(scope).Delete(ctx, state.spec().Workload(), owner)
	})
}
