package provider

import (
	"cmp"
	"time"

	"github.com/hashicorp/terraform-plugin-framework/types"
	corev1 "k8s.io/api/core/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/pool"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

// mostPlaceholders is the largest number of pods that Kubernetes supports in a cluster.
const mostPlaceholders = 150_000

// poolModel is the model of a pool. It also holds that of a buffer, whose placeholdersModel is all null.
type poolModel struct {
	headroomModel
	placeholdersModel
	Variant poolVariant `tfsdk:"-"`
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

// stored returns the part of the model that the resource's schema has.
func (m *poolModel) stored() any { return m.Variant.stored(m) }

func (m poolModel) spec() pool.Spec {
	shape, features := m.shape(), m.features(m.Name.ValueString())
	if features.Scaling = m.scaling(); features.Scaling != nil && features.WholeNode != nil {
		features.Scaling.UserRequests = shape.Requests
	}
	if features.WholeNode != nil {
		shape.Requests = nil
	}
	return m.Variant.adapt(pool.Spec{
		Namespace: m.Namespace.ValueString(), Name: m.Name.ValueString(),
		Replicas: m.Replicas.ValueInt32(), ScaledExternally: m.ScaledExternally.ValueBool(), MaxPending: m.MaxPending.ValueInt32(),
		Shape: shape, Limits: requestsOf(m.Limits),
		PriorityClass: m.PriorityClass.ValueString(),
		Scheduler:     cmp.Or(m.Scheduler.ValueString(), corev1.DefaultSchedulerName),
		Metadata:      m.merged(),
		Image:         m.Image.ValueString(), ImagePullSecrets: listStrings(m.ImagePullSecrets), OmitUserID: m.OmitUserID.ValueBool(),
		Features: features,
	})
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
	m.ScheduleValidUntil = types.StringNull()
	if m.spec().Expires() {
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
