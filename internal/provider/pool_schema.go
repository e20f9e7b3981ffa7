package provider

import (
	"context"
	"slices"

	"github.com/hashicorp/terraform-plugin-framework-validators/float64validator"
	"github.com/hashicorp/terraform-plugin-framework-validators/int32validator"
	"github.com/hashicorp/terraform-plugin-framework-validators/listvalidator"
	"github.com/hashicorp/terraform-plugin-framework-validators/mapvalidator"
	"github.com/hashicorp/terraform-plugin-framework-validators/setvalidator"
	"github.com/hashicorp/terraform-plugin-framework-validators/stringvalidator"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/int32default"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringdefault"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"
	corev1 "k8s.io/api/core/v1"

	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/pool"
	"github.com/headroom-tf/terraform-provider-headroom/internal/headroom/scaler/contract"
	"github.com/headroom-tf/terraform-provider-headroom/internal/shared/kube"
)

const (
	// mostPlaceholders is the largest number of pods that Kubernetes supports in a cluster.
	mostPlaceholders = 150_000
	// mostPercent allows room for ten times the running users.
	mostPercent = 1000
	mostZones   = 32
	mostImages  = 100
)

// poolDescriptions has the descriptions of those attributes that mean something else for a buffer than for a pool.
type poolDescriptions struct {
	name, replicas, scaledExternally, wait            string
	requests, limits, nodeSelector, zones             string
	labels, annotations                               string
	scaler, maxReplicas, schedule, scheduleValidUntil string
}

// headroomAttributes returns the attributes that a pool and a buffer share.
func headroomAttributes(ctx context.Context, text poolDescriptions) map[string]schema.Attribute {
	limitable := rule("Invalid limit", "Only cpu, memory and ephemeral-storage can be given. Any other resource, such as a GPU, always gets a limit equal to its request; remove it",
		func(name string) bool { return slices.Contains(pool.LimitedResources, corev1.ResourceName(name)) })
	attributes := map[string]schema.Attribute{
		"name": nameAttribute(text.name, workloadName),
		"replicas": schema.Int32Attribute{
			Required: true, MarkdownDescription: text.replicas,
			Validators: []validator.Int32{int32validator.Between(0, mostPlaceholders)},
		},
		"scaled_externally":  boolAttribute(false, text.scaledExternally),
		"requests":           requestsAttribute(text.requests, mapvalidator.SizeAtLeast(1), mapvalidator.ConflictsWith(path.MatchRoot("whole_node"))),
		"limits":             requestsAttribute(text.limits, mapvalidator.KeysAre(limitable)),
		"user_pod":           userPodArgument(" With `whole_node`, its requests only tell a `scaler` how many users fit on a node. To pull its images in advance, add them to `prepull_images`."),
		"node_selector":      labelsAttribute(text.nodeSelector),
		"node_affinity":      affinityAttribute(),
		"tolerations":        tolerationsAttribute(),
		"labels":             labelsAttribute(text.labels, unreservedKey, notSelector("pool")),
		"annotations":        annotationsAttribute(text.annotations),
		"image_pull_secrets": pullSecretsAttribute(),
		"omit_user_id":       omitUserIDAttribute(),
		"wait":               boolAttribute(false, text.wait),
	}
	addFeatureAttributes(attributes, text)
	addScalingAttributes(attributes, text)
	return namespaced(ctx, withEffective(attributes))
}

func (placeholdersVariant) schema(ctx context.Context) schema.Schema {
	attributes := headroomAttributes(ctx, placeholderDescriptions)
	attributes["max_pending"] = schema.Int32Attribute{
		Optional: true, Computed: true, Default: int32default.StaticInt32(pool.DefaultMaxPending), Validators: []validator.Int32{int32validator.Between(1, mostPlaceholders)},
		MarkdownDescription: "The largest number of placeholders to leave pending while the pool grows. More are added as others start, " +
			"so an apply that grows a pool without a `scaler` by more than this lasts until the last of them exist. Defaults to 50.",
	}
	attributes["priority_class"] = optionalString("The placeholders' priority class, whose value must not be below the provider's `priority_cutoff`. Defaults to a shared class at the cutoff, or up to four above it for larger seats.", objectName)
	attributes["scheduler"] = optionalString("The scheduler that places the placeholders. Use the one that places the users. Defaults to that of `user_pod`, or else the cluster's default scheduler.", objectName)
	attributes["image"] = schema.StringAttribute{
		Optional: true, Computed: true, Default: stringdefault.StaticString(pool.DefaultImage), Validators: []validator.String{imageName},
		MarkdownDescription: "The placeholders' image. Set it to use a registry mirror. Defaults to `" + pool.DefaultImage + "`.",
	}
	return schema.Schema{
		MarkdownDescription: "Low-priority placeholder pods that reserve room for users. A user's pod evicts one and starts at once, and the autoscaler then adds a node for the evicted placeholder.",
		Attributes:          attributes,
	}
}

var placeholderDescriptions = poolDescriptions{
	name:             "The name of the pool and of its Deployment.",
	replicas:         "How many placeholders to run, from 0 to 150,000. With a `schedule` or a `scaler`, this is the minimum.",
	scaledExternally: "Let something else, such as a CronJob, set the replica count. `replicas` is then only the size at creation. It cannot be combined with `zones`, `schedule` or `scaler`.",
	requests: "The resource requests of one placeholder, GPUs included. " +
		"Defaults to those of `user_pod`; without `user_pod`, give this or `whole_node`.",
	limits: "The limits of one placeholder for `cpu`, `memory` or `ephemeral-storage`, for a namespace whose LimitRange or quota needs them. " +
		"Each must be at least the request, and none changes the room that is reserved. The image puller and the schedule's pod get small limits for the same resources." + noneByDefault,
	nodeSelector: "Labels that the placeholders' nodes must have.",
	zones: "Up to 32 zones, as values of the node label `" + corev1.LabelTopologyZone + "`. `replicas` and `max_pending` are divided evenly among them, and a remainder goes to the first in alphabetical order. " +
		"Each zone gets its own Deployment, so a zone with no nodes scales up from zero. Defaults to letting the scheduler choose the zones.",
	labels: "Labels for every object and pod of the pool, including its image puller, its schedule's pod and its shared priority classes. A change replaces the pods. " +
		"The pool selects its pods by `" + kube.ComponentLabel + "` and `" + kube.NameLabel + "`, so those keys are refused." + reservedKeys,
	annotations: "Annotations for the same objects and pods as `labels`. A change replaces the pods. " +
		"The placeholders are marked as safe to evict for the Cluster Autoscaler, unless you override that annotation here." + reservedKeys,
	scaler: "The name of a `headroom_scaler` in the same namespace. That scaler then sets the number of placeholders, and a different number is not drift. " +
		"Adding or removing it replaces no placeholder. Refer to the scaler's `name` attribute, so that Terraform creates it first." + noneByDefault,
	maxReplicas: "The most placeholders that the pool may have, whatever its schedule, its calendar or a boost asks for. It needs a `scaler`. Defaults to no limit.",
	schedule: "The times at which the pool should be larger. Its size is the largest of `replicas` and the sizes of all active windows and events. " +
		"Between applies, a small pod called the clock scales the pool. A pool with a `scaler` has no clock, and ignores `image`, `node_selector` and `tolerations` here." + noneByDefault,
	scheduleValidUntil: "When the schedule runs out, which is 400 days after the pool was last applied. After that the pool stays at `replicas`. " +
		"In the last 30 days, a plan shows an update that extends it. Null without a schedule. With a `scaler`, only `calendar_ics` runs out, so this is null without one.",
	wait: "Wait until every placeholder is running on a usable node that has the users' image, at the size that is wanted at that time. Growth that stalls is then an error instead of a warning.",
}

func wholeNodeAttribute() schema.SingleNestedAttribute {
	return schema.SingleNestedAttribute{
		Optional: true, MarkdownDescription: "Make each placeholder keep one whole node free, instead of giving `requests`. A placeholder then requests the allocatable CPU and memory " +
			"of the smallest matching node, minus DaemonSets, static pods and a margin of 5%. The size is measured whenever the pool is applied, and a plan shows an update if it no longer fits." + noneByDefault,
		Attributes: map[string]schema.Attribute{"fallback_requests": schema.MapAttribute{
			Optional: true, ElementType: quantityType{}, Validators: []validator.Map{mapvalidator.SizeAtLeast(1), requestsRule{}},
			MarkdownDescription: "The placeholders' size while no node matches, for example when the node group is scaled to zero. " +
				"Once a node has been measured, the pool's record of that node is used instead, until you change this value. Resources other than `cpu` and `memory`, such as GPUs, are always requested. " +
				"Defaults to the last measured size; if there is none, the apply fails.",
		}},
	}
}

// addFeatureAttributes adds the attributes of poolFeaturesModel to a schema.
func addFeatureAttributes(attributes map[string]schema.Attribute, text poolDescriptions) {
	attributes["zones"] = schema.SetAttribute{
		Optional: true, ElementType: types.StringType, MarkdownDescription: text.zones,
		Validators: []validator.Set{setvalidator.NoNullValues(), setvalidator.SizeAtMost(mostZones), setvalidator.ValueStringsAre(labelValue, stringvalidator.LengthAtLeast(1))},
	}
	attributes["whole_node"] = wholeNodeAttribute()
	attributes["prepull_images"] = schema.ListAttribute{
		Optional: true, ElementType: types.StringType, Validators: []validator.List{listvalidator.NoNullValues(), listvalidator.ValueStringsAre(imageName)},
		MarkdownDescription: "Up to 100 images to pull onto the pool's nodes in advance, such as your hubs' `user_pod.images`. They are pulled in this order, and a slow pull holds up the others, so put the most used first. " +
			"A repeated image counts once. The apply waits for the pulls only with `wait`. Defaults to the images of `user_pods`, if that is set, and otherwise to none.",
	}
	attributes["prepull_sleep_image"] = optionalString("An image with a statically linked `/bin/busybox`, such as `public.ecr.aws/docker/library/busybox:1.37.0-musl`. "+
		"Set it if one of `prepull_images` has no `sleep` command. Defaults to none, so that each image runs its own.", imageName)
	schedule := scheduleAttribute()
	schedule.MarkdownDescription = text.schedule
	attributes["schedule"] = schedule
	attributes["schedule_valid_until"] = schema.StringAttribute{Computed: true, MarkdownDescription: text.scheduleValidUntil}
}

// addScalingAttributes adds the attributes of scalingModel to a schema.
func addScalingAttributes(attributes map[string]schema.Attribute, text poolDescriptions) {
	attributes["scaler"] = optionalString(text.scaler, workloadName)
	attributes["max_replicas"] = schema.Int32Attribute{
		Optional: true, Validators: []validator.Int32{int32validator.Between(0, mostPlaceholders)},
		MarkdownDescription: text.maxReplicas,
	}
	attributes["percent"] = schema.Float64Attribute{
		Optional: true, Validators: []validator.Float64{float64validator.Between(0, mostPercent)},
		MarkdownDescription: "Keep room for this share of the seats that running users take, from 0 to 1,000. `10` means a tenth, and the result is rounded up. It needs a `scaler`. Defaults to 0.",
	}
	attributes["demand"], attributes["user_pods"] = demandAttribute(), userPodsAttribute()
	selector := labelsAttribute("")
	selector.Validators = append(selector.Validators, mapvalidator.SizeAtLeast(1))
	selector.MarkdownDescription = "The labels that a pod must have to count as one of the pool's users. It must also be on a node that suits the pool. Of the pools that match a pod, it counts for the one with the smallest seat that holds it. " +
		"It needs a `scaler`. Defaults to `" + contract.DefaultUserSelector + "`, which JupyterHub's users have."
	attributes["user_selector"] = selector
}
