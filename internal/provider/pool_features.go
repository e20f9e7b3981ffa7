package provider

import (
	"cmp"

	"github.com/hashicorp/terraform-plugin-framework-validators/mapvalidator"
	"github.com/hashicorp/terraform-plugin-framework-validators/setvalidator"
	"github.com/hashicorp/terraform-plugin-framework-validators/stringvalidator"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"
	corev1 "k8s.io/api/core/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/pool"
)

const (
	mostZones  = 32
	mostImages = 100
)

// poolFeaturesModel has the attributes behind pool.Features.
type poolFeaturesModel struct {
	Zones              types.Set    `tfsdk:"zones"`
	WholeNode          types.Object `tfsdk:"whole_node"`
	PrepullImages      types.Set    `tfsdk:"prepull_images"`
	PrepullSleepImage  types.String `tfsdk:"prepull_sleep_image"`
	Schedule           types.Object `tfsdk:"schedule"`
	ScheduleValidUntil types.String `tfsdk:"schedule_valid_until"`
}

type wholeNodeModel struct {
	FallbackRequests types.Map `tfsdk:"fallback_requests"`
}

func wholeNodeAttribute() schema.SingleNestedAttribute {
	return schema.SingleNestedAttribute{
		Optional: true, MarkdownDescription: "Make each placeholder keep one whole node free, instead of giving `requests`. A placeholder then requests the allocatable CPU and memory " +
			"of the smallest matching node, minus DaemonSets, static pods and a margin of 5%. The size is measured whenever the pool is applied, and a plan shows an update if it no longer fits." + noneByDefault,
		Attributes: map[string]schema.Attribute{"fallback_requests": schema.MapAttribute{
			Optional: true, ElementType: types.StringType, Validators: []validator.Map{mapvalidator.SizeAtLeast(1), requestsRule{}},
			MarkdownDescription: "The placeholders' size while no node matches, for example when the node group is scaled to zero. " +
				"Once a node has been measured, the pool's record of that node is used instead, until you change this value. Resources other than `cpu` and `memory`, such as GPUs, are always requested. " +
				"Defaults to the last measured size; if there is none, the apply fails.",
		}},
	}
}

func withPoolFeatures(attributes map[string]schema.Attribute) map[string]schema.Attribute {
	set := func(most int, description string, rules ...validator.String) schema.SetAttribute {
		return schema.SetAttribute{
			Optional: true, ElementType: types.StringType, MarkdownDescription: description,
			Validators: []validator.Set{setvalidator.NoNullValues(), setvalidator.SizeAtMost(most), setvalidator.ValueStringsAre(rules...)},
		}
	}
	attributes["zones"] = set(mostZones, "Up to 32 zones, as values of the node label `"+corev1.LabelTopologyZone+"`. `replicas` and `max_pending` are divided evenly among them. "+
		"Each zone gets its own Deployment, so a zone with no nodes scales up from zero. Defaults to letting the scheduler choose the zones.", labelValue, stringvalidator.LengthAtLeast(1))
	attributes["whole_node"] = wholeNodeAttribute()
	attributes["prepull_images"] = set(mostImages, "Up to 100 images to pull onto the pool's nodes in advance, such as your hubs' `user_pod.images`. "+
		"The apply does not wait for the pulls. Defaults to none.", imageName)
	attributes["prepull_sleep_image"] = optionalString("An image with a statically linked `/bin/busybox`, which supplies the `sleep` command that the containers of `prepull_images` run. "+
		"Set it to use a registry mirror. Defaults to `"+pool.DefaultSleepImage+"`.", imageName)
	attributes["schedule"] = scheduleAttribute()
	attributes["schedule_valid_until"] = schema.StringAttribute{
		Computed: true, MarkdownDescription: "When the schedule runs out, which is 400 days after the pool was last applied. After that the pool stays at `replicas`. " +
			"In the last 30 days, a plan shows an update that extends it. Null without a schedule. With a `scaler`, only `calendar_ics` runs out, so this is null without one.",
	}
	return attributes
}

func (m poolFeaturesModel) features(poolName string) pool.Features {
	features := pool.Features{Zones: setStrings(m.Zones), Schedule: scheduleOf(m.Schedule, poolName)}
	if !m.WholeNode.IsNull() {
		features.WholeNode = &pool.WholeNode{Fallback: requestsOf(modelOf[wholeNodeModel](m.WholeNode).FallbackRequests)}
	}
	if images := setStrings(m.PrepullImages); len(images) > 0 {
		features.Prepull = &pool.Prepull{Images: images, SleepImage: cmp.Or(m.PrepullSleepImage.ValueString(), pool.DefaultSleepImage)}
	}
	return features
}

// importFeatures fills the model in from what an imported pool has recorded.
func (m *poolFeaturesModel) importFeatures(features pool.Features, poolName string) {
	m.Zones, m.Schedule = optionalSet(features.Zones), scheduleValue(features.Schedule, poolName)
	if features.WholeNode != nil {
		m.WholeNode = objectOf(wholeNodeAttribute().GetType().(types.ObjectType), wholeNodeModel{FallbackRequests: quantitiesOrNull(features.WholeNode.Fallback)})
	}
	if features.Prepull != nil {
		m.PrepullImages, m.PrepullSleepImage = optionalSet(features.Prepull.Images), nullIfDefault(features.Prepull.SleepImage, pool.DefaultSleepImage)
	}
}

func nullIfDefault(value, defaultValue string) types.String {
	if value == defaultValue {
		return types.StringNull()
	}
	return stringOrNull(value)
}

func quantitiesOrNull(list corev1.ResourceList) types.Map {
	if len(list) == 0 {
		return types.MapNull(types.StringType)
	}
	return requestsValue(list)
}
