package provider

import (
	"context"
	"strings"

	"github.com/hashicorp/terraform-plugin-framework-validators/stringvalidator"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringdefault"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"
	corev1 "k8s.io/api/core/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scheduler"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube/workloads"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/problem"
)

func newSchedulerResource() resource.Resource {
	return &managedResource[*schedulerModel]{base{kind: "scheduler", keys: namespacedKeys}, schedulerSchema, read[*schedulerModel]}
}

type schedulerModel struct {
	addonModel
	Version         types.String `tfsdk:"version"`
	ImageRepository types.String `tfsdk:"image_repository"`
	Strategy        types.String `tfsdk:"strategy"`
	Image           types.String `tfsdk:"image"`
}

func schedulerSchema(ctx context.Context) schema.Schema {
	notDefault := rule("Invalid name", "That is the name of the cluster's own scheduler, and both would try to place the same pods; choose another",
		func(name string) bool { return name != corev1.DefaultSchedulerName })
	return schema.Schema{
		MarkdownDescription: "A second kube-scheduler that packs pods onto few nodes, so that the autoscaler can remove the rest. It needs Kubernetes 1.25 or newer.",
		Attributes: addonAttributes(ctx, "scheduler", "places pods", "256Mi", map[string]schema.Attribute{
			"name": nameAttribute("The name that pods give as their `schedulerName`. It is also the name of the Deployment. It must be unique in the cluster.", workloadName, notDefault),
			"version": optionalString("The kube-scheduler release, such as `1.34.3`. It must be no newer than the API server, and at most one minor release older. "+
				"Defaults to the API server's version, so a cluster upgrade shows up as a planned change. "+
				"For an AKS long-term-support version such as `1.30.101`, the default is an upstream release of the same minor version.", schedulerVersion),
			"image_repository": schema.StringAttribute{
				Optional: true, Computed: true, Default: stringdefault.StaticString(scheduler.DefaultImageRepository), Validators: []validator.String{imageRepository},
				MarkdownDescription: "The image without its tag. Set it to pull from a mirror. Defaults to `" + scheduler.DefaultImageRepository + "`.",
			},
			"strategy": schema.StringAttribute{
				Optional: true, Computed: true, Default: stringdefault.StaticString(scheduler.MostAllocated),
				Validators:          []validator.String{stringvalidator.OneOf(scheduler.MostAllocated, scheduler.LeastAllocated)},
				MarkdownDescription: "`MostAllocated` packs pods, and `LeastAllocated` spreads them. Running pods are not moved. Defaults to `MostAllocated`.",
			},
			"image": schema.StringAttribute{Computed: true, MarkdownDescription: "The image that runs, with its tag."},
		}),
	}
}

func (m schedulerModel) workload() workloads.Workload {
	return scheduler.Workload(m.Namespace.ValueString(), m.Name.ValueString())
}

func (m schedulerModel) spec() scheduler.Spec {
	return scheduler.Spec{Spec: m.addonSpec(), Version: tagOf(m.Version.ValueString()), ImageRepository: m.ImageRepository.ValueString(), Strategy: m.Strategy.ValueString()}
}

// tagOf converts a version to an image tag. A string that is not a version, such as the empty string, is returned unchanged.
func tagOf(version string) string {
	if parsed, err := scheduler.ParseVersion(version); err == nil {
		return "v" + parsed.String()
	}
	return version
}

func (m *schedulerModel) stored() any { return m }

func (m *schedulerModel) plan(ctx context.Context, p planning, state *schedulerModel) {
	// An image that follows the server's version is unknown whenever the scheduler changes, because the same apply may upgrade the cluster.
	m.Image = types.StringUnknown()
	if known(ctx, m.Version, m.ImageRepository) && !m.Version.IsNull() {
		m.Image = stringOrNull(m.ImageRepository.ValueString() + ":" + m.spec().Version)
	}
	if state != nil {
		keepSpelling(ctx, &m.Requests, state.Requests)
		if version := m.spec().Version; version != "" && version == state.spec().Version {
			m.Version = state.Version
		}
		if p.allKnown {
			m.keep(state)
		}
	}
	if p.scope != nil {
		_, err := scheduler.Image(ctx, p.scope.Client, m.spec())
		warnAtPlan(p.diags, err)
		p.warnOfOtherOwner(ctx, m.workload(), scheduler.Configuration(p.scope.Client, m.spec()))
	}
}

// keep also holds for a plan that pins the version which is already running.
func (m *schedulerModel) keep(state *schedulerModel) bool {
	want, have := m.spec(), state.spec()
	if want.Version != "" && state.Image.ValueString() == want.ImageRepository+":"+want.Version {
		have.Version = want.Version
	}
	if !semanticallyEqual(want, have) || state.drifted() {
		return false
	}
	m.Image = state.Image
	return true
}

func (m *schedulerModel) write(ctx context.Context, s session) ([]*problem.Problem, error) {
	image, warnings, err := scheduler.Apply(ctx, s.scope, m.spec(), s.owner, m.CreateNamespace.ValueBool())
	m.Image = stringOrNull(image)
	return warnings, err
}

func (m *schedulerModel) remove(ctx context.Context, s session) error {
	return scheduler.Delete(ctx, s.scope, m.workload(), s.owner)
}

func (m *schedulerModel) read(ctx context.Context, s session) (*observation, error) {
	prior, importing := m.spec(), m.Image.IsNull()
	live, err := scheduler.Read(ctx, s.scope, m.workload(), lastApplied(s, prior), m.Image.ValueString())
	if live == nil || err != nil {
		return nil, err
	}
	m.refresh(live.Drift)
	if live.Spec == nil {
		return observationOf(live.Live), nil
	}
	actual := *live.Spec
	switch following := actual.Version == live.ServerTag; {
	case prior.Version != "" || importing && !following:
		refresh(&m.Version, prior.Version, actual.Version, func(tag string) types.String { return stringOrNull(strings.TrimPrefix(tag, "v")) })
	case !following:
		m.Drift = stringList(append(live.Drift, "the cluster runs "+live.ServerTag+" and the scheduler "+actual.Version))
	}
	m.Image, m.ImageRepository, m.Strategy = stringOrNull(live.Image), stringOrNull(actual.ImageRepository), stringOrNull(actual.Strategy)
	m.refreshAddon(actual.Spec, m.workload(), s.defaults.metadata(), importing)
	return observationOf(live.Live), nil
}
