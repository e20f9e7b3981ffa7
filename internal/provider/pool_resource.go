package provider

import (
	"context"
	"errors"
	"time"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/pool"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/workloads"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/priority"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

// poolResource is both headroom_pool and headroom_buffer.
type poolResource struct{ managedResource[*poolModel] }

var _ resource.ResourceWithValidateConfig = (*poolResource)(nil)

func newPoolResource() resource.Resource {
	return resourceFor(workloads.PoolComponent, placeholdersVariant{})
}

func resourceFor(kind string, variant poolVariant) *poolResource {
	return &poolResource{managedResource[*poolModel]{base{kind: kind, keys: namespacedKeys}, variant.schema, variant.model}}
}

func (s session) pools() pool.Pools { return pool.Pools{Scope: s.scope, Cutoff: s.cutoff} }

func (m *poolModel) plan(ctx context.Context, p planning, state *poolModel) {
	m.ScheduleValidUntil = types.StringUnknown()
	if m.Schedule.IsNull() || known(ctx, m.Schedule, m.Scaler) && !m.spec().Expires() {
		m.ScheduleValidUntil = types.StringNull()
	}
	if state != nil {
		keepSpelling(ctx, &m.Requests, state.Requests)
		keepSpelling(ctx, &m.Limits, state.Limits)
	}
	if p.allKnown && (state == nil || !m.keep(state)) {
		addError(p.diags, "", m.spec().Check(time.Now()))
		addWarnings(p.diags, m.spec().Prepull.Warnings()...)
	}
	// Only the plan that brings a calendar mentions its past, so that nobody is reminded of it for ever.
	if state == nil || !modelOf[scheduleModel](m.Schedule).CalendarICS.Equal(modelOf[scheduleModel](state.Schedule).CalendarICS) {
		warnOfPastEvents(ctx, m.Schedule, m.Name, p.diags)
	}
	newScaler := state == nil || !m.Scaler.Equal(state.Scaler) || !m.Namespace.Equal(state.Namespace)
	if newScaler && known(ctx, m.Scaler, m.Namespace) && !m.Scaler.IsNull() {
		p.checkScaler(ctx, workloads.Scaler(m.Namespace.ValueString(), m.Scaler.ValueString()))
	}
	m.Variant.checkPlan(ctx, p, m)
	if p.scope != nil {
		p.warnOfOtherOwner(ctx, m.spec().Workload(), p.pools().Configuration(m.spec()))
	}
}

// keep holds if the plan differs from the state only in arguments that are not written to the cluster.
func (m *poolModel) keep(state *poolModel) bool {
	want, have := m.spec(), state.spec()
	if !want.ScalesItself() {
		have.MaxPending = want.MaxPending
	}
	if want.ScaledExternally {
		have.ScaledExternally, have.Replicas = true, want.Replicas
	}
	if !semanticallyEqual(want, have) || state.drifted() {
		return false
	}
	m.ScheduleValidUntil = state.ScheduleValidUntil
	return true
}

// write leaves the planned size in the model even if growth stalled. The next refresh finds the real one, and the rest is planned.
func (m *poolModel) write(ctx context.Context, s session) ([]*problem.Problem, error) {
	result, err := s.pools().Apply(ctx, m.spec(), s.owner, pool.ApplyOptions{CreateNamespace: m.CreateNamespace.ValueBool(), Wait: m.Wait.ValueBool()})
	m.setValidUntil(result.ValidUntil)
	return result.Warnings, err
}

func (m *poolModel) read(ctx context.Context, s session) (*observation, error) {
	live, err := s.pools().Read(ctx, m.spec().Workload(), lastApplied(s, m.spec()))
	if live == nil || err != nil {
		return nil, err
	}
	m.refresh(live, s.defaults.metadata())
	return observationOf(live.Live), nil
}

func (m *poolModel) remove(ctx context.Context, s session) error {
	return s.pools().Delete(ctx, m.spec().Workload(), s.owner)
}

// A poolVariant is what differs between headroom_pool and headroom_buffer.
type poolVariant interface {
	schema(ctx context.Context) schema.Schema
	// model reads a configuration, a plan or a state, and stored returns the part of the model that the schema has.
	model(ctx context.Context, source modelSource, diags *diag.Diagnostics) *poolModel
	stored(m *poolModel) any
	// adapt turns a pool's spec into the variant's.
	adapt(spec pool.Spec) pool.Spec
	// hasClock reports whether the variant can follow a schedule without a scaler.
	hasClock() bool
	// checkPlan checks what only this variant needs of the cluster.
	checkPlan(ctx context.Context, p planning, m *poolModel)
}

// placeholdersVariant is headroom_pool.
type placeholdersVariant struct{}

func (v placeholdersVariant) model(ctx context.Context, source modelSource, diags *diag.Diagnostics) *poolModel {
	m := read[*poolModel](ctx, source, diags)
	if m != nil {
		m.Variant = v
	}
	return m
}

func (placeholdersVariant) stored(m *poolModel) any        { return m }
func (placeholdersVariant) adapt(spec pool.Spec) pool.Spec { return spec }
func (placeholdersVariant) hasClock() bool                 { return true }

// checkPlan checks the priority class: in the configuration if it is there, and otherwise in the cluster.
func (placeholdersVariant) checkPlan(ctx context.Context, p planning, m *poolModel) {
	class, planned := p.plannedClass(m.PriorityClass.ValueString())
	if class != nil && !p.unknown {
		addError(p.diags, "", priority.CheckCutoff(*class, p.cutoff))
	}
	if !planned && p.scope != nil {
		_, err := p.pools().Class(ctx, pool.Spec{PriorityClass: m.PriorityClass.ValueString()})
		warnAtPlan(p.diags, err)
	}
}

// checkScaler checks during a plan that a pool's namespace will have its scaler.
//
// Terraform plans a scaler before the pools that refer to it, so one that the same apply creates is known here. A scaler
// that is in no namespace at all is only a warning, because another state may create it before the apply.
func (p planning) checkScaler(ctx context.Context, wanted workloads.Workload) {
	planned, elsewhere := p.plannedScaler(wanted)
	if planned {
		return
	}
	var err error
	if p.scope != nil {
		if err = p.pools().CheckScaler(ctx, wanted); err == nil {
			return
		}
	}
	if elsewhere != "" {
		err = pool.ScalerElsewhere(wanted, elsewhere)
	}
	if errors.Is(err, pool.ErrScalerElsewhere) {
		addError(p.diags, "", err)
	} else {
		warnAtPlan(p.diags, err)
	}
}
