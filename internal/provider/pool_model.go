package provider

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/hashicorp/terraform-plugin-framework-validators/int32validator"
	"github.com/hashicorp/terraform-plugin-framework-validators/mapvalidator"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/int32default"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringdefault"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"
	corev1 "k8s.io/api/core/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/kube"
	"github.com/headroom-tf/terraform-provider-headroom/internal/kube/workloads"
	"github.com/headroom-tf/terraform-provider-headroom/internal/pool"
)

// mostPlaceholders is the largest number of pods that Kubernetes supports in a cluster.
const mostPlaceholders = 150_000

// poolModel is the model of a pool. It also holds that of a buffer, whose placeholdersModel is all null.
type poolModel struct {
	headroomModel
	placeholdersModel
	Buffer bool `tfsdk:"-"`
}

// placeholdersModel has the attributes that only real pods need.
type placeholdersModel struct {
	MaxPending    types.Int32  `tfsdk:"max_pending"`
	PriorityClass types.String `tfsdk:"priority_class"`
	Scheduler     types.String `tfsdk:"scheduler"`
	Image         types.String `tfsdk:"image"`
}

// headroomModel has the attributes that a pool and a buffer share.
type headroomModel struct {
	namespacedModel
	Replicas         types.Int32 `tfsdk:"replicas"`
	ScaledExternally types.Bool  `tfsdk:"scaled_externally"`
	Limits           types.Map   `tfsdk:"limits"`
	OmitUserID       types.Bool  `tfsdk:"omit_user_id"`
	ImagePullSecrets types.List  `tfsdk:"image_pull_secrets"`
	Wait             types.Bool  `tfsdk:"wait"`
	shapeModel
	ownMetadataModel
	poolFeaturesModel
	scalingModel
}

func (r *poolResource) Schema(ctx context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	notSelector := rule("Reserved key", "The pool selects its pods by that label; choose another key",
		func(key string) bool { return key != kube.ComponentLabel && key != kube.NameLabel })
	limitable := rule("Invalid limit", "Only cpu, memory and ephemeral-storage can be given. Any other resource, such as a GPU, always gets a limit equal to its request; remove it",
		func(name string) bool { return slices.Contains(pool.LimitedResources, corev1.ResourceName(name)) })
	resp.Schema = schema.Schema{
		MarkdownDescription: "Low-priority placeholder pods that reserve room for users. A user's pod evicts one and starts at once, and the autoscaler then adds a node for the evicted placeholder.",
		Attributes: namespaced(ctx, withEffective(withPoolFeatures(withScaling(map[string]schema.Attribute{
			"name": nameAttribute("The name of the pool and of its Deployment.", workloadName),
			"replicas": schema.Int32Attribute{
				Required: true, MarkdownDescription: "How many placeholders to run, from 0 to 150,000. With a `schedule` or a `scaler`, this is the minimum.",
				Validators: []validator.Int32{int32validator.Between(0, mostPlaceholders)},
			},
			"scaled_externally": boolAttribute(false, "Let something else, such as a CronJob, set the replica count. `replicas` is then only the size at creation. It cannot be combined with `zones`, `schedule` or `scaler`."),
			"max_pending": schema.Int32Attribute{
				Optional: true, Computed: true, Default: int32default.StaticInt32(pool.DefaultMaxPending), Validators: []validator.Int32{int32validator.Between(1, mostPlaceholders)},
				MarkdownDescription: "The largest number of placeholders to leave pending while the pool grows. More are added as others start, " +
					"so an apply that grows a pool without a `scaler` by more than this lasts until the last of them exist. Defaults to 50.",
			},
			"requests": schema.MapAttribute{
				Optional: true, ElementType: types.StringType,
				Validators: []validator.Map{mapvalidator.SizeAtLeast(1), requestsRule{}, mapvalidator.ConflictsWith(path.MatchRoot("whole_node"))},
				MarkdownDescription: "The resource requests of one placeholder, GPUs included. " +
					"Defaults to those of `user_pod`; without `user_pod`, give this or `whole_node`.",
			},
			"limits": schema.MapAttribute{
				Optional: true, ElementType: types.StringType, Validators: []validator.Map{mapvalidator.KeysAre(limitable), requestsRule{}},
				MarkdownDescription: "The limits of one placeholder for `cpu`, `memory` or `ephemeral-storage`, for a namespace whose LimitRange or quota needs them. " +
					"Each must be at least the request. The image puller and the schedule's pod get small limits for the same resources." + noneByDefault,
			},
			"user_pod":       userPodArgument(" With `whole_node`, its requests only tell a `scaler` how many users fit on a node. To pull its images in advance, add them to `prepull_images`."),
			"priority_class": optionalString("The placeholders' priority class, whose value must not be below the provider's `priority_cutoff`. Defaults to a shared class at the cutoff.", objectName),
			"scheduler":      optionalString("The scheduler that places the placeholders. Use the one that places the users. Defaults to the cluster's default scheduler.", objectName),
			"node_selector":  labelsAttribute("Labels that the placeholders' nodes must have."),
			"node_affinity":  affinityAttribute(),
			"tolerations":    tolerationsAttribute(),
			"labels": labelsAttribute("Labels for every object and pod of the pool, including its image puller, its schedule's pod and its shared priority classes. A change replaces the pods. "+
				"The pool selects its pods by `"+kube.ComponentLabel+"` and `"+kube.NameLabel+"`, so those keys are refused."+reservedKeys, unreservedKey, notSelector),
			"annotations": annotationsAttribute("Annotations for the same objects and pods as `labels`. A change replaces the pods. " +
				"The placeholders are marked as safe to evict for the Cluster Autoscaler, unless you override that annotation here." + reservedKeys),
			"image": schema.StringAttribute{
				Optional: true, Computed: true, Default: stringdefault.StaticString(pool.DefaultImage), Validators: []validator.String{imageName},
				MarkdownDescription: "The placeholders' image. Set it to use a registry mirror. Defaults to `" + pool.DefaultImage + "`.",
			},
			"image_pull_secrets": pullSecretsAttribute(),
			"omit_user_id":       omitUserIDAttribute(),
			"wait":               boolAttribute(false, "Wait until every placeholder is running, at the size that is wanted at that time. Growth that stalls is then an error instead of a warning."),
		})))),
	}
	if r.isBuffer() {
		resp.Schema = bufferSchema(resp.Schema)
	}
}

func (m poolModel) workload() workloads.Workload {
	return m.spec().Workload()
}

func (m poolModel) spec() pool.Spec {
	shape, features := m.shape(), m.features(m.Name.ValueString())
	if features.Scaling = m.scaling(); features.Scaling != nil && features.WholeNode != nil {
		features.Scaling.UserRequests = shape.Requests
	}
	if features.WholeNode != nil {
		shape.Requests = nil
	}
	spec := pool.Spec{
		Namespace: m.Namespace.ValueString(), Name: m.Name.ValueString(),
		Replicas: m.Replicas.ValueInt32(), ScaledExternally: m.ScaledExternally.ValueBool(), MaxPending: m.MaxPending.ValueInt32(),
		Shape: shape, Limits: requestsOf(m.Limits),
		PriorityClass: m.PriorityClass.ValueString(),
		Scheduler:     cmp.Or(m.Scheduler.ValueString(), corev1.DefaultSchedulerName),
		Metadata:      m.merged(),
		Image:         m.Image.ValueString(), ImagePullSecrets: listStrings(m.ImagePullSecrets), OmitUserID: m.OmitUserID.ValueBool(),
		Features: features,
	}
	if m.Buffer {
		return spec.AsBuffer()
	}
	return spec
}

// refresh updates the model from the live pool. defaults are the provider's labels and annotations.
func (m *poolModel) refresh(live *pool.Live, defaults kube.Metadata) {
	was, importing := m.spec(), m.Replicas.IsNull()
	m.namespacedModel.refresh(live.Drift)
	m.Wait, m.ScaledExternally = orDefault(m.Wait, false), orDefault(m.ScaledExternally, false)
	if live.Spec == nil {
		return
	}
	is := *live.Spec
	if importing {
		m.importSettings(is, defaults)
	} else {
		m.track(is.Metadata)
	}
	// The live count differs from replicas by design if a schedule, a scaler or something else scales the pool.
	if !is.ScalesItself() && !was.ScaledExternally {
		m.Replicas = types.Int32Value(live.Status.Replicas)
	}
	if is.WholeNode != nil {
		is.Requests = m.shape().Requests // A measured size is not an argument, so the requests stay as they are.
	}
	m.refreshShape(is.Shape)
	m.setValidUntil(live.Status.ValidUntil)
	refresh(&m.Limits, was.Limits, is.Limits, quantitiesOrNull)
	refresh(&m.PriorityClass, was.PriorityClass, is.PriorityClass, stringOrNull)
	refresh(&m.Scheduler, was.Scheduler, is.Scheduler, stringOrNull)
	refresh(&m.Image, was.Image, is.Image, stringOrNull)
	refresh(&m.ImagePullSecrets, was.ImagePullSecrets, is.ImagePullSecrets, optionalList)
}

func (m *poolModel) setValidUntil(until time.Time) {
	if m.ScheduleValidUntil = types.StringNull(); m.spec().Expires() {
		m.ScheduleValidUntil = stringOrNull(until.UTC().Format(time.RFC3339))
	}
}

// importSettings sets the attributes that only an import takes from the cluster.
func (m *poolModel) importSettings(spec pool.Spec, defaults kube.Metadata) {
	m.Replicas, m.MaxPending = types.Int32Value(spec.Replicas), types.Int32Value(spec.MaxPending)
	if spec.WholeNode == nil {
		m.Requests = requestsValue(spec.Requests)
	}
	refresh(&m.OmitUserID, false, spec.OmitUserID, types.BoolValue)
	m.importFeatures(spec.Features, spec.Name)
	m.importScaling(spec.Scaling)
	m.adopt(spec.Metadata, defaults)
}
