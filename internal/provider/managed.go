package provider

import (
	"context"
	"errors"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"

	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/clusterscope"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/workloads"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

// A managedModel is the model of a resource that a managedResource serves. M is the model's own type, which is a pointer.
type managedModel[M any] interface {
	common() *commonModel
	// stored returns the part of the model that the schema has, which for a buffer is not all of it.
	stored() any
	// hideSecrets edits the diagnostics that would make Terraform print a secret from the configuration.
	hideSecrets(diags *diag.Diagnostics)
	planEffective(ctx context.Context, defaults defaultsModel) (known bool)
	// plan fills in the computed attributes, and checks the cluster. state is nil for a create.
	plan(ctx context.Context, p planning, state M)
	// keep reports whether the plan needs no write to the cluster. If so, it copies the computed attributes from the state.
	keep(state M) bool
	// write creates or updates the object, and fills in the computed attributes.
	write(ctx context.Context, s session) ([]*problem.Problem, error)
	// read updates the model from the cluster. It returns nil if there is no object.
	read(ctx context.Context, s session) (*observation, error)
	// remove deletes the object, or returns a *kube.Kept if others still depend on it.
	remove(ctx context.Context, s session) error
}

// A session is what a model needs in order to reach its object.
type session struct {
	*cluster
	scope *clusterscope.Scope
	owner kube.Owner
}

// importing reports whether the resource was imported or moved, and has not been refreshed yet.
func (s session) importing() bool { return s.owner.Instance == "" }

// lastApplied returns the spec that was last written, or nil during an import.
func lastApplied[Spec any](s session, inState Spec) *Spec {
	if s.importing() {
		return nil
	}
	return &inState
}

// An observation is what a refresh has found of an object, beyond its attributes.
type observation struct {
	labels map[string]string
	// remains means that the main object has been deleted, and only some of its helpers are left.
	remains  bool
	warnings []*problem.Problem
}

func observationOf[Spec any](live workloads.Live[Spec]) *observation {
	return &observation{labels: live.Labels, remains: live.Spec == nil, warnings: live.Warnings}
}

// planning is the session of a plan. Its scope is nil if the cluster cannot be read yet. In a replacement, its owner has
// the ID of the old instance, so the plan does not warn about the object that is being replaced.
type planning struct {
	session
	config tfsdk.Config
	// allKnown is false while any value that goes into the configuration's digest is unknown.
	allKnown bool
	diags    *diag.Diagnostics
}

// warnOfOtherOwner warns during the plan of a new pool, scheduler or scaler if its Deployment already exists and belongs to someone else.
func (p planning) warnOfOtherOwner(ctx context.Context, workload workloads.Workload, configuration workloads.Configuration) {
	if !p.owner.Creating || workload.Namespace == "" || workload.Name == "" {
		return
	}
	live, err := workloads.GetObject(ctx, p.scope.Client, workload)
	if err != nil {
		return
	}
	if !p.allKnown {
		configuration.Digest = ""
	}
	claim, err := workloads.Claim(ctx, p.scope.Client, workload, p.owner, configuration, live)
	addWarnings(p.diags, claim.Warnings...)
	warnAtPlan(p.diags, err)
}

// A managedResource is the life cycle that all resources but a hub share. Its model does the work.
type managedResource[M managedModel[M]] struct {
	base
	schema func(context.Context) schema.Schema
	// model reads a configuration, a plan or a state. It returns nil if that is null or cannot be read.
	model func(context.Context, modelSource, *diag.Diagnostics) M
}

var _ resource.ResourceWithModifyPlan = (*managedResource[*poolModel])(nil)

func (r *managedResource[M]) Schema(ctx context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema = r.schema(ctx)
}

func (r *managedResource[M]) ModifyPlan(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	defer r.keepOwnerOfTainted(ctx, req, resp)
	diags := &resp.Diagnostics
	plan, state := r.model(ctx, req.Plan, diags), r.model(ctx, req.State, diags)
	if req.Plan.Raw.IsNull() || diags.HasError() {
		return
	}
	owner := plan.common().ownerFor(loadPrivateState[kube.Owner](ctx, req.Private, diags), req.State.Raw.IsNull())
	allKnown := plan.planEffective(ctx, r.cluster.defaults) && req.Config.Raw.IsFullyKnown()
	defer plan.hideSecrets(diags)
	plan.plan(ctx, planning{session{r.cluster, r.cluster.forPlan(diags), owner}, req.Config, allKnown, diags}, state)
	diags.Append(resp.Plan.Set(ctx, plan.stored())...)
}

func (r *managedResource[M]) apply(ctx context.Context, verb string, limit timeout, plan M, owner kube.Owner, to response) {
	defer plan.hideSecrets(to.diags)
	r.runWithTimeout(ctx, verb, limit, to.diags, func(ctx context.Context, scope *clusterscope.Scope) error {
		warnings, err := plan.write(ctx, session{r.cluster, scope, owner})
		addWarnings(to.diags, warnings...)
		return err
	})
	r.save(ctx, to, plan.stored(), owner)
}

func (r *managedResource[M]) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	plan := r.model(ctx, req.Plan, &resp.Diagnostics)
	owner := r.newOwner(ctx, req.Plan, *plan.common(), &resp.Diagnostics)
	r.apply(ctx, "create", plan.common().Timeouts.Create, plan, owner, response{&resp.State, resp.Identity, resp.Private, &resp.Diagnostics})
}

func (r *managedResource[M]) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	state := r.model(ctx, req.State, &resp.Diagnostics)
	owner := loadPrivateState[kube.Owner](ctx, req.Private, &resp.Diagnostics)
	var live *observation
	if !r.beginRead(ctx, req, resp, owner) || !r.runWithTimeout(ctx, "read", state.common().Timeouts.Read, &resp.Diagnostics, func(ctx context.Context, scope *clusterscope.Scope) (err error) {
		live, err = state.read(ctx, session{r.cluster, scope, owner})
		return err
	}) {
		return
	}
	if live == nil || live.remains && owner.Instance == "" {
		resp.State.RemoveResource(ctx)
	} else if live.remains || checkOwnership(ctx, resp, &owner, live.labels) {
		addWarnings(&resp.Diagnostics, live.warnings...)
		r.save(ctx, response{&resp.State, resp.Identity, resp.Private, &resp.Diagnostics}, state.stored(), owner)
	}
}

func (r *managedResource[M]) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	to := response{&resp.State, resp.Identity, resp.Private, &resp.Diagnostics}
	plan := r.model(ctx, req.Plan, to.diags)
	owner := plan.common().ownerFor(loadAdoptedPrivateState[kube.Owner](ctx, req.Private, to.diags), false)
	if plan.keep(r.model(ctx, req.State, to.diags)) {
		r.save(ctx, to, plan.stored(), owner)
	} else {
		r.apply(ctx, "update", plan.common().Timeouts.Update, plan, owner, to)
	}
}

// Delete may keep the object for others that depend on it. The create of a replacement in the same apply then takes it
// over, as it would have made a new one.
func (r *managedResource[M]) Delete(ctx context.Context, req resource.DeleteRequest, resp *resource.DeleteResponse) {
	diags := &resp.Diagnostics
	state, owner := r.model(ctx, req.State, diags), loadPrivateState[kube.Owner](ctx, req.Private, diags)
	r.runWithTimeout(ctx, "delete", state.common().Timeouts.Delete, diags, func(ctx context.Context, scope *clusterscope.Scope) error {
		err := state.remove(ctx, session{r.cluster, scope, owner})
		if kept, ok := errors.AsType[*kube.Kept](err); ok {
			r.cluster.kept.Store(r.objectName(ctx, req.State, diags), owner.Imported)
			addWarnings(diags, kept.Problem)
			return nil
		}
		return err
	})
}
