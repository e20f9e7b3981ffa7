package provider

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/pool"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/clusterscope"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/priority"
)

// A poolVariant is what differs between headroom_pool and headroom_buffer.
type poolVariant interface {
	schema(ctx context.Context) schema.Schema
	// model reads a configuration, a plan or a state, and stored returns the part of the model that the schema has.
	model(ctx context.Context, source modelSource, diags *diag.Diagnostics) poolModel
	stored(m *poolModel) any
	// adapt turns a pool's spec into the variant's.
	adapt(spec pool.Spec) pool.Spec
	// hasClock reports whether the variant can follow a schedule without a scaler.
	hasClock() bool
	// checkPlan checks what only this variant needs of the cluster. scope is nil if the cluster cannot be read yet.
	checkPlan(ctx context.Context, r *poolResource, scope *clusterscope.Scope, plan poolModel, creating bool, diags *diag.Diagnostics)
}

// placeholdersVariant is headroom_pool.
type placeholdersVariant struct{}

func (v placeholdersVariant) model(ctx context.Context, source modelSource, diags *diag.Diagnostics) poolModel {
	m := read[poolModel](ctx, source, diags)
	m.Variant = v
	return m
}

func (placeholdersVariant) stored(m *poolModel) any        { return m }
func (placeholdersVariant) adapt(spec pool.Spec) pool.Spec { return spec }
func (placeholdersVariant) hasClock() bool                 { return true }

// checkPlan checks the priority class: in the configuration if it is there, and otherwise in the cluster.
func (placeholdersVariant) checkPlan(ctx context.Context, r *poolResource, scope *clusterscope.Scope, plan poolModel, _ bool, diags *diag.Diagnostics) {
	class, planned := r.cluster.plannedClass(plan.PriorityClass.ValueString())
	if class != nil && !r.cluster.unknown {
		addError(diags, "", priority.CheckCutoff(*class, r.cluster.cutoff))
	}
	if !planned && scope != nil {
		_, err := r.pools(scope).Class(ctx, plan.PriorityClass.ValueString())
		warnAtPlan(diags, err)
	}
}
