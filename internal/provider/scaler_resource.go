package provider

import (
	"context"
	"path"
	"strings"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/clusterscope"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/workloads"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

type scalerResource struct {
	base
	// defaultImage is empty in a provider that was built from source.
	defaultImage string
}

var _ resource.ResourceWithModifyPlan = (*scalerResource)(nil)

func (p *headroom) newScalerResource() resource.Resource {
	return &scalerResource{base{kind: workloads.ScalerComponent, keys: namespacedKeys}, p.scalerImage}
}

func (r *scalerResource) ModifyPlan(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	defer r.keepOwnerOfTainted(ctx, req, resp)
	if req.Plan.Raw.IsNull() {
		return
	}
	plan := read[scalerModel](ctx, req.Plan, &resp.Diagnostics)
	plan.effectiveModel = r.cluster.defaults.effective(ctx, plan.Labels, plan.Annotations)
	r.cluster.plannedScalers.Store(plan.workload(), true)
	var state scalerModel
	if !req.State.Raw.IsNull() {
		state = read[scalerModel](ctx, req.State, &resp.Diagnostics)
		keepSpelling(ctx, &plan.Requests, state.Requests)
	}
	if read[scalerModel](ctx, req.Config, &resp.Diagnostics).Image.IsNull() {
		if plan.Image = r.planDefaultImage(plan, state, req.Config.Raw.IsFullyKnown(), &resp.Diagnostics); plan.Image.IsNull() {
			return
		}
	}
	resp.Diagnostics.Append(resp.Plan.Set(ctx, plan)...)
	if scope := r.cluster.forPlan(&resp.Diagnostics); scope != nil {
		plan.warnOfClaim(ctx, req, scope, plan.workload(), scaler.Configuration(scope.Client, plan.spec()), resp.Plan.Raw.IsFullyKnown(), &resp.Diagnostics)
	}
}

// planDefaultImage returns the image of a scaler whose configuration has none. A scaler that is otherwise unchanged keeps the
// image of another release, because upgrading the provider alone must plan no change.
func (r *scalerResource) planDefaultImage(plan, state scalerModel, known bool, diags *diag.Diagnostics) types.String {
	running := state.Image.ValueString()
	plan.Image = state.Image
	switch {
	case r.defaultImage == "":
		addError(diags, "", problem.New("The scaler has no image",
			"image is not set, and this provider was built from source, so it has no default. In the provider's source, run this with a repository that your cluster can pull from, "+
				"and set image to what it prints:\n\n  make image REPOSITORY=registry.example.org/headroom-scaler").At("image"))
	case running == r.defaultImage || imageRepositoryOf(running) != imageRepositoryOf(r.defaultImage):
	case !known:
		return types.StringUnknown()
	case !state.drifted() && semanticallyEqual(plan.spec(), state.spec()):
		addWarnings(diags, problem.New("The scaler has the image of another release",
			"image is not set, so the scaler gets this release's image with its next update. To update it now, run terraform apply with -replace for this resource. "+
				"Its pools keep their size meanwhile. To keep this image, set image to %q.", running))
		return state.Image
	}
	return stringOrNull(r.defaultImage)
}

func imageRepositoryOf(image string) string {
	folder, name := path.Split(image)
	if end := strings.IndexAny(name, ":@"); end >= 0 {
		name = name[:end]
	}
	return folder + name
}

func (r *scalerResource) apply(ctx context.Context, verb string, limit timeout, plan scalerModel, owner kube.Owner, to response) {
	spec := plan.spec()
	if r.runWithTimeout(ctx, verb, limit, to.diags, func(ctx context.Context, scope *clusterscope.Scope) error {
		warnings, err := scaler.Apply(ctx, scope, spec, owner, plan.CreateNamespace.ValueBool())
		addWarnings(to.diags, warnings...)
		return err
	}) {
		r.save(ctx, to, plan, owner)
	}
}

func (r *scalerResource) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	plan := read[scalerModel](ctx, req.Plan, &resp.Diagnostics)
	r.apply(ctx, "create", plan.Timeouts.Create, plan, r.newOwner(ctx, req.Plan, plan.ownershipModel, &resp.Diagnostics),
		response{&resp.State, resp.Identity, resp.Private, &resp.Diagnostics})
}

func (r *scalerResource) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	state := read[scalerModel](ctx, req.State, &resp.Diagnostics)
	readWorkload(ctx, &r.base, req, resp, &state, state.Timeouts.Read, func(ctx context.Context, scope *clusterscope.Scope, applied *scaler.Spec) (*workloads.Live[scaler.Spec], error) {
		live, err := scaler.Read(ctx, scope, state.workload(), applied)
		if live != nil {
			state.refresh(live, r.cluster.defaults.metadata())
		}
		return live, err
	})
}

func (r *scalerResource) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	plan, state := read[scalerModel](ctx, req.Plan, &resp.Diagnostics), read[scalerModel](ctx, req.State, &resp.Diagnostics)
	owner := plan.ownerFor(loadPrivateState[kube.Owner](ctx, req.Private, &resp.Diagnostics), false)
	if to := (response{&resp.State, resp.Identity, resp.Private, &resp.Diagnostics}); semanticallyEqual(plan.spec(), state.spec()) && !state.drifted() {
		r.save(ctx, to, plan, owner)
	} else {
		r.apply(ctx, "update", plan.Timeouts.Update, plan, owner, to)
	}
}

func (r *scalerResource) Delete(ctx context.Context, req resource.DeleteRequest, resp *resource.DeleteResponse) {
	state := read[scalerModel](ctx, req.State, &resp.Diagnostics)
	r.deleteShared(ctx, req, state.Timeouts.Delete, &resp.Diagnostics, func(ctx context.Context, scope *clusterscope.Scope, owner kube.Owner) error {
		return scaler.Delete(ctx, scope, state.spec(), owner)
	})
}
